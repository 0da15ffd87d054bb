from tests.doctor.conftest import cli
from tests.hosting.conftest import cast, game, make_rig, rig

__all__ = ["cast", "cli", "game", "make_rig", "rig"]
