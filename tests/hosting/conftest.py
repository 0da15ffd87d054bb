import pytest

from tests.rig import Rig


@pytest.fixture
def make_rig(tmp_path, caplog):
    rigs = []

    def make(*args, **options):
        folder = tmp_path / str(len(rigs))
        folder.mkdir()
        rigs.append(Rig(folder, *args, **options))
        return rigs[-1]

    yield make
    for rig in reversed(rigs):
        rig.close()
    # The daemon outlives its own bugs, so a test must look for them.
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.fixture
def rig(make_rig):
    return make_rig()


@pytest.fixture
def game(rig):
    """A Correspondence game in its first phase."""
    return rig.start()


@pytest.fixture
def cast(game):
    """That game's Godfather, its Goon, and its five townies."""
    return [name for role in ("godfather", "goon", "townie") for name in game.named(role=role)]
