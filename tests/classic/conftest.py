from tests.hosting.conftest import make_rig

__all__ = ["make_rig"]
