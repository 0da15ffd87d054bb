from tests.hosting.conftest import game, make_rig, rig  # noqa: F401
