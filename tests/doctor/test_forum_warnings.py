"""The daemon's own warnings, which are the doctor's too."""

from datetime import UTC, datetime, timedelta

import pytest

from forum_host.discourse.records import User
from forum_host.hosting.course.threads.forum_warnings import ForumWarner, about_people
from tests.rig import PLAYERS, Rig

NOW = datetime(2030, 1, 1, tzinfo=UTC)
TODAY, LAST_YEAR = NOW - timedelta(hours=2), NOW - timedelta(days=365)


@pytest.mark.parametrize(
    ("profile", "troubles"),
    [
        ({}, ["newcomer"]),
        ({"last_posted_at": TODAY, "created_at": TODAY}, ["newcomer"]),
        ({"last_posted_at": TODAY, "post_count": 1}, ["newcomer"]),
        ({"last_posted_at": TODAY, "post_count": 80}, []),
        ({"last_posted_at": LAST_YEAR, "post_count": 1}, []),
        ({"trust_level": 2}, []),
        ({"trust_level": 0, "last_posted_at": LAST_YEAR}, ["level_zero"]),
        ({"trust_level": 0, "moderator": True}, []),
        ({"trust_level": 2, "silenced_till": NOW + timedelta(days=1)}, ["silenced"]),
        ({"trust_level": 0, "profile_hidden": True}, ["profile_hidden"]),
    ],
)
def test_who_will_meet_a_limit(profile, troubles):
    user = User(**{"id": 1, "username": "ann", "trust_level": 1, "created_at": LAST_YEAR} | profile)
    keys = [warning.key for warning in about_people([user], None, NOW)]
    assert keys == [f"alerts.forum_warning.{trouble}" for trouble in troubles]


def test_the_hosts_are_warned_once_of_each_thing(tmp_path):
    rig = Rig(tmp_path)
    rig.forum.add_user("nina", new=True)
    rig.forum.change_user("sam", trust_level=0)
    rig.forum.change_category(1, replies_need_approval=True)
    game = rig.start(players=["nina", *PLAYERS[1:]])

    def warnings():
        warner = ForumWarner(rig.bot.games, rig.bot.forum)
        while warner.look(rig.bot.forum.account()):
            pass
        rig.poll()
        return [text for text in game.said(game.status["control_pm"]) if "Ask the admin" in text]

    (first,) = warnings()
    assert "nina" in first and "approval" in first
    game.host("/replace boris with sam")
    _, second = warnings()
    assert "sam" in second and "nina" not in second and "approval" not in second
    rig.close()
