"""From the sign-up topic to the deal."""

import pytest

from tests.notices import notice
from tests.rig import MARKET, PLAYERS

IN, OUT = "/in -- count me in, please", "/out -- sorry, not this time"


@pytest.fixture
def game(rig):
    return rig.start(players=None)


def reply(game, name, text):
    return game.write(name, game.status["signup_topic"], text)


def listed(game):
    game.rig.run(60)
    first = game.said(game.status["signup_topic"])[0]
    waiting = [name for one in first.all("signup.replacements") for name in one["names"]]
    return [*first.the("signup.list")["players"], *waiting]


def test_the_list_follows_ins_outs_edits_and_deletions(game):
    reply(game, "ann", f"This looks like fun!\n\n{IN}")
    double = reply(game, "ann", "/IN -- in case you missed it")
    reply(game, "boris", IN)
    edited, deleted = reply(game, "cyril", IN), reply(game, "dina", IN)
    mended = reply(game, "edgar", "I would like to play, how do I join?")
    reply(game, "gina", f"> {IN}\n\nHave fun, you all.")
    assert listed(game) == ["ann", "boris", "cyril", "dina"]

    reply(game, "boris", OUT)
    game.edit("cyril", edited, "Something has come up, sorry.")
    game.delete("dina", deleted)
    game.delete("ann", double)
    game.edit("edgar", mended, IN)
    assert listed(game) == ["ann", "edgar"]
    assert (
        "15 players, not 2"
        in game.host("/begin the game").the("commands.refused.cannot_begin")["problem"]
    )
    assert notice("commands.refused.not_begun") in game.host("/pause the game")
    assert notice("commands.status.signed_up", names=["ann", "edgar"]) in game.host(
        "/status please"
    )


def test_those_past_the_last_seat_wait_as_replacements(game):
    for name in [*PLAYERS, "sam", "zoe"]:
        reply(game, name, IN)
    assert listed(game) == [*PLAYERS, "sam", "zoe"]
    assert notice("alerts.full", seats=7) in game.control
    assert game.status["topic_id"] is None

    assert notice("commands.begin.done") in game.host("/start the game")
    game.rig.run_until(lambda: game.status["phase"])
    assert list(game.status["players"]) == PLAYERS and game.status["signups"] == ["sam", "zoe"]
    assert notice("commands.replace.done", seat="sam", old="ann") in game.host("/replace ann")
    assert listed(game) == ["sam", *PLAYERS[1:], "zoe"]
    assert notice("signup.list", has_begun=True) in game.said(game.status["signup_topic"])[0]

    reply(game, "boris", OUT)
    reply(game, "ivo", IN)
    game.rig.run_until(lambda: notice("alerts.wants_out", who="boris") in game.control)
    assert game.status["signups"] == ["zoe", "ivo"]


def test_a_game_can_begin_short_where_its_rules_allow(rig):
    game = rig.start(MARKET, players=None, seats=12)
    assert notice("commands.refused.nobody_in") in game.host("/begin the game")
    for name in PLAYERS[:5]:
        reply(game, name, IN)
    listed(game)
    assert game.command("begin").done
    rig.run_until(lambda: game.status["phase"] == "draft")
    assert len(game.named(side="town")) == 4


def test_a_game_can_be_called_off(game):
    game.host("/announce We need more people for this one.")
    game.confirm("/end the game")
    first, announcement, last = game.said(game.status["signup_topic"])
    assert notice("signup.list", is_called_off=True, has_begun=False) in first
    assert "more people" in announcement and notice("news.called_off") in last
    assert game.status["over"] and "/withdraw post" not in first and "/in" not in first


def test_replacements_and_watchers_take_no_seat_and_the_doubtful_are_asked(game):
    reply(game, "ann", "Sounds like fun, so /join it is")
    reply(game, "boris", "/in as a backup, if you need one")
    reply(game, "zoe", "/spectate please, I have no time")
    reply(game, "cyril", "I would /in but I may be away")
    assert listed(game) == ["ann", "boris"]
    first = game.said(game.status["signup_topic"])[0]
    assert notice("signup.list", players=["ann"]) in first
    assert notice("signup.replacements", names=["boris"]) in first
    assert notice("signup.watching", names=["zoe"]) in first
    assert notice("wants_to_watch", who="zoe") in game.control
    assert not [topic for topic in game.forum.topics("zoe") if topic.is_pm]

    (pm,) = [topic for topic in game.forum.topics("cyril") if topic.is_pm]
    assert notice("signup.unsure", listed={"key": "hosting.signup.out"}) in game.last(pm.id)
    assert notice("signup.in") in game.answer(game.write("cyril", pm.id, IN))
    reply(game, "boris", IN)
    assert listed(game) == ["ann", "cyril", "boris"]


def test_the_hosts_own_words_stand_in_the_first_posts(rig):
    game = rig.start(players=None, intro="It was a **dark** night.", house_rules=["Be kind."])
    first = game.said(game.status["signup_topic"])[0]
    assert "It was a **dark** night." in first and "- Be kind." in first
    game.host(f"/add {', '.join(PLAYERS)}\n/begin the game")
    rig.run_until(lambda: game.status["phase"])
    game.host("/house_rules\nNo pictures.\n/intro none")
    assert (
        "No pictures." in game.board and "Be kind." not in game.board and "dark" not in game.board
    )
