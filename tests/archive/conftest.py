import pytest

from tests.doctor.conftest import cli  # noqa: F401
from tests.rig import Rig


@pytest.fixture
def rig(tmp_path):
    """Its config is in the folder in which `cli` runs."""
    rig = Rig(tmp_path, subfolder="forum")
    (tmp_path / "forum-host.yaml").write_text(f"forum: {{url: '{rig.url}', username: hostbot}}")
    yield rig
    rig.close()
