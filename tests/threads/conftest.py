import pytest

from tests.hosting.conftest import cast, game, make_rig, rig  # noqa: F401


@pytest.fixture
def staff(rig):  # noqa: F811
    """An admin, a moderator and a level-4 member, none of them in the game."""
    rig.forum.add_user("rita", admin=True)
    rig.forum.add_user("mona", moderator=True)
    rig.forum.add_user("lea", trust_level=4)
