"""A finished game still answers."""

import pytest

from tests.notices import notice
from tests.rig import CASE


@pytest.fixture
def game(rig):
    game = rig.start()
    game.own = game.own_pm("ann", "My post for today", CASE)
    game.confirm("/end the game town")
    rig.run(120)
    assert rig.bot.store.journal.games() == []
    rig.restart()
    return game


def test_its_hosts(game):
    assert notice("commands.status.over") in game.host("/status please")
    assert notice("commands.record.done", name="ann") in game.host("/record ann")
    assert notice("commands.refused.over") in game.host("/extend 1h")
    assert notice("commands.announce.done") in game.host("/announce Thanks for playing!")
    assert "Thanks for playing!" in game.topic
    assert game.rig.bot.store.journal.games() == []


def test_an_announcement_from_the_terminal_goes_out(game):
    assert game.command("announce", "Thanks for playing!").done
    game.rig.poll()
    assert "Thanks for playing!" in game.topic


def test_each_message_of_a_player(game):
    for topic_id in (game.role_pm("ann"), game.posting_pm("ann"), game.own.topic_id):
        for text in ("/status please", "Who won, then?"):
            post = game.write("ann", topic_id, f"{text} -- in {topic_id}")
            assert notice("game_over", link=bool) in game.answer(post)


def test_but_not_talk_that_a_host_has_joined(game):
    game.write("hana", game.role_pm("ann"), "Well played, Ann.")
    assert game.answer(game.order("ann", "Thank you for hosting!")) == ""
    assert notice("game_over") in game.answer(game.order("ann", "/status please"))


def test_a_message_from_behind_a_page_of_others_while_the_daemon_was_down(game):
    control = game.status["control_pm"]
    game.write("hana", control, "/record ann")
    for number in range(60):
        game.write("hana", control, f"A host's chatter, number {number}")
    game.rig.clock.sleep(3600)
    game.rig.restart()
    game.rig.poll()
    assert notice("commands.record.done") in game.control
