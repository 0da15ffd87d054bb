from tests.hosting.conftest import game, make_rig, rig

__all__ = ["game", "make_rig", "rig"]
