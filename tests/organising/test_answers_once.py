"""An answer belongs to no game, and goes through the outbox like any other post."""

import pytest

from forum_host.discourse.errors import NoAnswer, Queued, TooOften
from forum_host.hosting.course import recovery
from forum_host.hosting.daemon import health
from forum_host.hosting.organising import requests
from forum_host.hosting.organising.new_game import NewGame
from forum_host.store import backups
from forum_host.store.inbox import Change, Item, Status
from tests.notices import notice
from tests.organising.test_new_games import READY, games
from tests.rig import CASE


def fail_next_reply(rig, error, *, arrives=False):
    forum = rig.bot.forum

    def fail(topic_id, raw):
        del forum.reply
        if arrives:
            forum.reply(topic_id, raw)
        raise error

    forum.reply = fail


@pytest.mark.parametrize(
    ("error", "arrives"),
    [(NoAnswer(), True), (NoAnswer(), False), (TooOften("a daily limit", 600), False)],
)
def test_answers_come_once_and_in_order_after_a_failed_send(rig, error, arrives):
    desk = rig.desk("hana")
    desk.ask("/new game please")
    fail_next_reply(rig, error, arrives=arrives)
    desk.write(READY)
    desk.write("/confirm game")
    rig.run(900)
    _, preview, too_soon = map(rig.recorder.said, desk.answers)
    assert notice("organising.preview") in preview and notice("read_first") in too_soon
    assert not rig.bot.store.outbox.unsent()


def test_an_answer_in_the_review_queue_is_not_sent_again_and_holds_up_nothing(rig):
    desk = rig.desk("hana")
    fail_next_reply(rig, Queued())
    desk.write(READY)
    rig.run(300)
    assert not desk.answers
    assert notice("organising.preview") in desk.ask(f"{READY} again")


def test_a_game_whose_preview_the_forum_refuses_cannot_be_confirmed(rig):
    rig.forum.change_user("hostbot", moderator=False, trust_level=4)
    desk = rig.desk("hana")
    desk.write(f"{READY}\nintro: A zebra!")
    rig.forum.block_words("zebra")
    rig.poll()
    assert notice("organising.answer_refused") in rig.recorder.said(*desk.answers)
    assert notice("organising.state.nothing_to_confirm") in desk.ask("/confirm game")
    assert not games(rig)


def test_an_answer_to_a_pm_that_is_gone_is_given_up(rig):
    desk = rig.desk("hana")
    desk.write(READY)
    fail_next_reply(rig, TooOften("too fast", 100))
    rig.poll()
    rig.forum.remove("hostbot", desk.topic_id, "hostbot")
    rig.run(300)
    assert not rig.bot.store.outbox.unsent()


def test_a_fault_is_answered_and_starts_nothing(rig, monkeypatch, caplog):
    desk, start = rig.desk("hana"), NewGame.start
    desk.ask(READY)
    monkeypatch.setattr(NewGame, "start", lambda *args: start(*args) or 1 / 0)
    assert notice("organising.fault") in desk.ask("/confirm game") and not games(rig)
    assert "could not be answered" in caplog.text
    caplog.clear()


def test_a_restore_repeats_no_answer(rig):
    rig.start()
    backup = backups.back_up(rig.bot.store.db, rig.clock.now())
    desks = rig.desk("hana"), rig.desk("zoe")
    for desk in desks:
        desk.ask(READY)
    rig.bot.store.db.close()
    rig.clock.sleep(300)  # past the forum's own memory of repeated requests
    recovery.restore(backup, rig.config.database, rig.clock.now())
    rig.restart()
    rig.run(300)
    assert [len(desk.answers) for desk in desks] == [1, 1]


def test_a_damaged_row_of_no_game_stops_nothing_else(rig):
    game = rig.start()
    rig.desk("hana").ask(READY)
    rig.bot.store.db.run("UPDATE outbox SET status = 'ready', write = '{' WHERE game IS NULL")
    assert notice("organising.preview") in rig.desk("hana").ask(f"{READY} again")
    assert notice("post_receipt") in game.answer(game.post("ann", CASE))
    problems = health.problems(rig.config, rig.bot.store, rig.clock.now())
    assert problems == ["the daemon is not running"]


def test_a_message_that_waits_for_its_game_is_not_taken_for_a_later_request(rig):
    def item(post_id, text):
        now = rig.clock.now()
        who = (post_id, 7, post_id, 3, "ann", "", now, None)
        return Item(post_id, Change.NEW, Status.UNREAD, now, *who, text, "", "", "")

    earlier, request, later = item(1, CASE), item(2, READY), item(3, CASE)
    taken = [requests.take(rig.bot.games, one) for one in (earlier, request, later, earlier)]
    assert taken == [False, True, True, False]
