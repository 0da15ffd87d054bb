"""Going on from a backup: paused at first, with nothing lost and nothing posted again."""

from collections import Counter

import pytest

from forum_host.hosting.course import recovery
from forum_host.hosting.game.references import references_in, unmarked
from forum_host.store import backups
from tests.notices import notice
from tests.rig import CASE, MARKET, PLAYERS


def back_up(rig):
    return backups.back_up(rig.bot.store.db, rig.clock.now())


def restore(rig, backup):
    rig.bot.store.db.close()
    rig.clock.sleep(300)  # past the forum's own memory of repeated requests
    recovery.restore(backup, rig.config.database, rig.clock.now())
    rig.restart()
    rig.run(90)


def all_posts(rig):
    posts = rig.forum.tables.posts.values()
    return [post for post in posts if post.author is rig.forum.bot and not post.action_code]


def assert_nothing_twice(rig):
    marks = Counter(mark for post in all_posts(rig) for mark in references_in(post.raw))
    assert max(marks.values()) == 1


@pytest.mark.parametrize("made", ["before the opening post", "in the first phase"])
def test_a_backup_from_phases_ago_catches_up(rig, made):
    game = rig.start(phase="1h", wait=made != "before the opening post")
    backup = back_up(rig)
    rig.run_until(lambda: game.status["phase"])
    (godfather,), town = game.named(role="godfather"), game.named(side="town")
    game.order(godfather, f"/kill {town[1]} -- today")
    game.post(town[0], CASE)
    game.command("approve", game.to_draft())  # this approval is in no PM
    rig.run_until(lambda: game.status["phase"] == "D1P2")
    game.vote_out(town[0])
    game.answer(game.post(town[2], f"Sent before the restore. {CASE}"))
    status, posts = game.status, len(all_posts(rig))

    restore(rig, backup)
    assert game.status == status | {"paused": True}
    (only,) = all_posts(rig)[posts:]
    assert notice("restored", label="D2P1") in rig.recorder.said(only.raw)

    assert game.answer(game.post(town[3], f"Sent while paused. {CASE}")) == ""
    game.host("/resume the game")
    assert notice("post_receipt") in game.last(game.posting_pm(town[3]))
    game.finish_phase()
    assert game.topic.count("Sent before the restore.") == 1
    assert game.topic.count("Sent while paused.") == 1
    assert_nothing_twice(rig)


def test_a_market_comes_back_with_its_money_and_chats(rig):
    game = rig.start(MARKET, day="1h", night="1h")
    backup = back_up(rig)
    talker, other, victim = game.named(side="town")[:3]
    game.order(talker, "/pick conversationalist")
    game.finish_phase()
    game.order(talker, f"/buy $30 yes {victim}\n/chat {other}")
    game.finish_phase()
    game.finish_phase()
    game.answer(game.order(other, f"/buy $5 no {talker}"))
    rig.run(120)
    state, posts = rig.bot.games.get(game.name).table.state, len(all_posts(rig))

    restore(rig, backup)
    game.host("/resume the game")
    rig.run(120)
    assert rig.bot.games.get(game.name).table.state == state
    assert {post.topic_id for post in all_posts(rig)[posts:]} == {game.status["control_pm"]}
    assert len(all_posts(rig)) == posts + 2  # the notice, and the answer to /resume


@pytest.mark.parametrize("is_dealt", [False, True])
def test_a_chat_that_opened_by_day_comes_back_in_its_pm(rig, is_dealt):
    deal = dict.fromkeys(PLAYERS, "townie") | {"ann": "town day neighborizer", "otto": "goon"}
    keys = {"rules": "classic", "day": "1h", "night": "1h"}
    game = rig.start(keys, players=PLAYERS, setup=[*deal.values()], deal=deal, wait=is_dealt)
    backup = back_up(rig)
    rig.run_until(lambda: game.status["phase"])
    game.order("ann", "/neighborize boris")
    rig.run(120)
    chat, posts = rig.bot.store.threads.current(game.name, "neighbourhood:0"), len(all_posts(rig))

    restore(rig, backup)
    game.host("/resume the game")
    rig.run(120)
    assert rig.bot.store.threads.history(game.name, "neighbourhood:0") == [chat]
    assert {post.topic_id for post in all_posts(rig)[posts:]} == {game.status["control_pm"]}


def test_a_ruling_that_the_backup_lacks_is_not_papered_over(rig):
    game = rig.start(phase="1h", approval="auto")
    backup = back_up(rig)
    for name in PLAYERS[:2]:
        game.post(name, f"From {name}. {CASE}")
    rig.poll()
    game.command("strike", PLAYERS[0])
    game.skip_to(0)
    rig.run_until(lambda: game.status["phase"] == "D1P2")
    topic = [unmarked(raw) for raw in game.said(game.status["topic_id"])[1:]]

    restore(rig, backup)
    game.host("/resume the game")
    rig.run(120)
    assert game.status["phase"] == "D1P1"
    assert notice("doubt.published_otherwise") in game.control
    game.host(f"/strike {PLAYERS[0]}")
    game.host(f"/approve {game.status['draft']}")
    assert game.status["phase"] == "D1P2"
    assert [unmarked(raw) for raw in game.said(game.status["topic_id"])[1:]] == topic


def test_a_backup_is_made_with_each_phase(rig, game):
    before = backups.backups_of(rig.config.database)
    game.finish_phase()
    assert len(backups.backups_of(rig.config.database)) > len(before) > 0
