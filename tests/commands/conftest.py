from tests.hosting.conftest import cast, game, make_rig, rig

__all__ = ["cast", "game", "make_rig", "rig"]
