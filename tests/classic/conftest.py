from tests.doctor.conftest import cli
from tests.hosting.conftest import make_rig

__all__ = ["cli", "make_rig"]
