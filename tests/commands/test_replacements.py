"""Who is told when a seat changes hands."""

import pytest

from tests.daemon.classic import CLASSIC
from tests.notices import notice
from tests.rig import CORRESPONDENCE, MARKET

REPLACED = notice("hosting.replaced_out", new="zoe")


def pms_of(game, name):
    topics = game.forum.tables.topics.values()
    return [x.id for x in topics if name in {user.username for user in x.members}]


@pytest.mark.parametrize("kind", [CLASSIC, CORRESPONDENCE, MARKET], ids=lambda one: one["rules"])
def test_the_player_and_the_topic_are_told(rig, kind):
    game = rig.start(kind)
    game.host("/replace gina zoe")
    rig.run(60)
    (pm,) = pms_of(game, "gina")
    assert game.thread(pm).count(REPLACED) == 1 and "hana" in game.members(pm)
    assert notice("hosting.title.replaced") in game.title(pm)
    assert notice("hosting.news.replaced", old="gina") in game.topic


def test_a_farewell_that_the_forum_refuses_holds_nothing_up(rig):
    rig.forum.change_user("hostbot", moderator=False, trust_level=2)
    game = rig.start(CLASSIC, wording={"hosting.replaced_out": "Toodle-oo, and thank you."})
    rig.forum.block_words("toodle-oo")
    game.host("/replace gina zoe")
    rig.run(120)
    assert notice("alerts.replaced_untold") in game.control
    assert not rig.bot.store.outbox.unsent()


def test_nobody_is_told_which_pen_name_has_changed_hands(rig):
    game = rig.start(CORRESPONDENCE, pen_names=True)
    pen_names = rig.bot.games.get(game.name).table.known_roster.names
    game.host("/replace gina zoe")
    rig.run(60)
    news, (pm,) = game.last(game.status["topic_id"]), pms_of(game, "gina")
    assert notice("commands.replace.unnamed", old="gina", new="zoe") in news
    assert REPLACED in game.thread(pm)
    assert not any(name in news or name in game.thread(pm) for name in pen_names)
