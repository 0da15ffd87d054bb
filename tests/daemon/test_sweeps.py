"""What a close and an idle minute cost, and what the message bus brings forward."""

from datetime import timedelta

import pytest

from forum_host.discourse import bus
from tests.notices import notice
from tests.rig import CASE, MARKET, PLAYERS


def count_feed_pages(rig, monkeypatch):
    pages, read = [], rig.bot.forum.private_posts
    monkeypatch.setattr(rig.bot.forum, "private_posts", lambda at: pages.append(at) or read(at))
    return pages


def trade(game, times):
    for number in range(times):
        game.rig.clock.sleep(0.5)
        game.order(PLAYERS[number % 7], f"/buy 0.1 yes ann -- number {number}")
    game.rig.poll()


@pytest.fixture
def day(rig):
    game = rig.start(MARKET, day="9h", night="9h")
    game.order("ann", "/pick cop -- please")
    game.finish_phase()
    return game


def test_a_close_pages_back_over_no_trades(day, monkeypatch):
    trade(day, 160)
    pages = count_feed_pages(day.rig, monkeypatch)
    day.to_draft()
    assert set(pages) == {None}


def test_an_edit_to_a_night_order_that_the_days_sweep_left_out_still_counts(day):
    targets = [name for name in PLAYERS if name != "ann"]
    order = day.order("ann", f"/check {targets[0]} -- tonight")
    for number in range(60):
        day.write("hana", day.status["control_pm"], f"A host's chatter, number {number}")
    day.order("boris", f"/buy 20 yes {targets[2]}")
    day.rig.poll()
    day.edit("ann", order, f"/check {targets[1]} -- tonight")
    day.finish_phase()
    day.finish_phase()
    assert targets[1] in day.last(day.role_pm("ann"))
    assert notice("alerts.missed") not in day.control


def test_the_bus_brings_a_message_and_an_old_edit_at_once(make_rig):
    rig = make_rig(bus=True, poll_seconds=600)
    game = rig.start(phase="9h")
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    rig.run(1, step=0.5)
    assert notice("post_receipt", vote="boris") in game.last(post.topic_id)
    for number in range(60):
        game.write("hana", game.status["control_pm"], f"A host's chatter, number {number}")
    rig.run(60, step=5)
    game.edit("ann", post, f"{CASE} [vote]cyril[/vote]")
    rig.run(1, step=0.5)
    assert notice("post_receipt", vote="cyril") in game.last(post.topic_id)


def test_a_bus_that_fails_costs_only_time(make_rig):
    rig = make_rig(bus=True, poll_seconds=10)
    game = rig.start()
    rig.forum.settings.message_bus = False
    rig.run(30, step=5)
    assert notice("post_receipt") in game.answer(game.post("ann", CASE))


def test_a_bus_that_keeps_quiet_is_found_out_by_the_slow_poll(make_rig, monkeypatch):
    rig = make_rig(bus=True, poll_seconds=10)
    game = rig.start(phase="9h")
    rig.run(60, step=5)
    monkeypatch.setattr(bus.Doorbell, "rings", lambda self: [])
    post = game.post("ann", CASE)
    rig.run(120, step=5)
    assert notice("post_receipt") in game.last(post.topic_id)
    assert notice("post_receipt") in game.answer(game.post("boris", CASE))


@pytest.mark.parametrize("is_last", [True, False])
def test_a_message_that_is_shown_late_and_behind_a_page_of_others_is_found(game, is_last):
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    game.forum.hide_until(post.id, game.deadline - timedelta(seconds=100))
    if not is_last:
        game.post("ann", "/status please")
    for number in range(60):
        game.write("hana", game.status["control_pm"], f"A host's chatter, number {number}")
    game.rig.run(90)
    game.finish_phase()
    assert notice("vote_count", wagons=[("boris", ["ann"])]) in game.topic


def test_a_message_that_staff_deleted_before_it_was_read_stands(game):
    game.forum.add_user("rita", admin=True)
    game.delete("rita", game.post("ann", f"{CASE} [vote]boris[/vote]"))
    game.post("ann", "/status please")
    game.finish_phase()
    assert notice("vote_count", wagons=[("boris", ["ann"])]) in game.topic


def test_an_edit_mends_a_refused_post_though_a_later_refusal_is_read_first(game):
    post = game.post("ann", f"{CASE} [vote]boris[/vote] [kill]")
    for number in range(60):
        game.write("hana", game.status["control_pm"], f"A host's chatter, number {number}")
    game.rig.run(90)
    game.edit("ann", post, f"{CASE} [vote]boris[/vote]")
    assert notice("post_refused") in game.answer(game.post("ann", f"No. {CASE} [kill]"))
    game.finish_phase()
    assert notice("vote_count", wagons=[("boris", ["ann"])]) in game.topic


def test_a_night_order_that_was_edited_off_the_executed_is_not_void(day):
    executed, target = [name for name in PLAYERS if name != "ann"][-2:]
    order = day.order("ann", f"/check {executed} -- tonight")
    for number in range(60):
        day.write("hana", day.status["control_pm"], f"A host's chatter, number {number}")
    day.order("boris", f"/buy 20 yes {executed}")
    day.rig.poll()
    day.edit("ann", order, f"/check {target} -- tonight")
    day.to_draft()
    day.rig.poll()
    day.finish_phase()
    assert notice("action_void") not in day.thread(day.role_pm("ann"))
