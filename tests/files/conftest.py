import pytest


@pytest.fixture(scope="session")
def save(tmp_path_factory):
    """Write text or bytes to a file and give its path. One file serves every example."""
    path = tmp_path_factory.mktemp("files") / "saved.txt"

    def write(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
