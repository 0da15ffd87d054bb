"""Market Mafia on the daemon."""

import json
from datetime import timedelta
from itertools import pairwise

import pytest

from forum_host.bundled_files import bundled
from forum_host.files.game_file import read_game_file
from forum_host.render.filters import date
from forum_host.rules.market.events import Traded
from tests.notices import including, notice
from tests.rig import CASE, KEY, MARKET, PLAYERS

NINE = [*PLAYERS, "pia", "rosa"]


@pytest.fixture
def rig(make_rig):
    return make_rig(NINE, poll_seconds=10)


@pytest.fixture
def market(rig):
    """On Day 1, with two mafia."""
    game = rig.start(MARKET, players=NINE)
    game.finish_phase()
    return game


def chat(game, kind):
    threads = game.rig.bot.store.threads.of_game(game.name)
    (found,) = [thread for thread in threads if thread.key.partition(":")[0] == kind]
    return found.topic_id


def bought(shares, target):
    return notice("trade_receipt", trade={"shares": 100 * shares, "share": "yes", "target": target})


def execute(game, name):
    buyer = next(other for other in game.named(alive=True) if other != name)
    game.order(buyer, f"/buy $30 yes {name}")
    game.finish_phase()


def test_the_draft_follows_the_sign_up_sheet(rig):
    rows = [f"2030-02-01,{name.title()},{score} / 10" for score, name in enumerate(NINE)]
    (rig.folder / "form.csv").write_text("\r\n".join(["Timestamp,Forum name,Score", *rows]))
    game = rig.start(MARKET, players=NINE, draft_scores="form.csv")
    assert notice("market/board", view={"draft_order": NINE[::-1]}) in game.board
    assert game.is_closed

    first = game.answer(game.order("rosa", "/pick gunsmith"))
    assert notice("pick_receipt.first") in first
    game.order("ann", "/pick gunsmith")
    game.order("boris", "pick weak doctor")
    early = game.answer(game.order("pia", "/buy 5 yes ann"))
    assert notice("trade_refused.market_closed") in early and notice("closed.draft") in early
    game.finish_phase()
    roles = {name: player["role"] for name, player in game.status["players"].items()}
    assert roles == dict.fromkeys(NINE) | {"rosa": "gunsmith", "boris": "doctor"}
    assert "/inspect" in game.last(game.role_pm("rosa"))
    outbid = game.last(game.role_pm("ann"))
    assert notice("card", view={"pick": {"name": "gunsmith"}, "role": None}) in outbid
    assert "rosa" not in outbid or {"ann", "rosa"} == set(game.named(side="mafia"))
    assert not game.is_closed


def test_the_board_is_edited_only_on_a_change_and_at_most_once_a_minute(rig):
    market = rig.start(MARKET, players=NINE, day="1h")
    market.finish_phase()
    rig.run(70)
    board = market.forum.posts("ann", market.status["topic_id"])[0]
    edits = [board.updated_at]
    for number in range(1, 37):
        if number < 16:
            market.order("ann", f"/buy {number} yes otto")
        rig.poll()
        if board.updated_at != edits[-1]:
            edits.append(board.updated_at)
    assert len(edits[1:]) in (3, 4)
    assert all(later - earlier >= timedelta(minutes=1) for earlier, later in pairwise(edits))
    latest = {"seat": "ann", "share": "yes", "shares": 1500}
    shown = notice("market/board", view={"leaders": ["otto"], "trades": including(latest)})
    assert shown in market.board


def test_a_trade_is_final(market):
    trade = market.order("ann", "/buy 20 yes otto")
    assert bought(20, "otto") in market.answer(trade)
    market.edit("ann", trade, "/buy 20 no otto")
    assert notice("edit_ignored.final") in market.answer(trade)
    market.delete("ann", trade)
    assert notice("edit_ignored.deleted") in market.answer(trade)

    typo = market.order("boris", "/buy 20 yes otot")
    assert notice("trade_receipt") not in market.answer(typo)
    market.edit("boris", typo, "/buy 20 yes otto")
    assert bought(20, "otto") in market.answer(typo)

    # First seen already edited, so it fills after one that was sent between the two.
    edited = market.order("cyril", "/buy 1 yes gina")
    market.order("dina", "/buy 10 yes gina")
    market.edit("cyril", edited, "/buy 10 yes gina")
    market.rig.poll()
    costs = [
        market.last(market.role_pm(name)).the("trade_receipt")["trade"].cost
        for name in ("dina", "cyril")
    ]
    assert costs[0] < costs[1]

    market.host("/pause the game")
    assert notice("paused_order") in market.answer(market.order("ann", "/buy 5 yes otto"))


def test_the_topic_and_the_market_close_on_time_and_the_day_gets_a_chart(market):
    victim = market.named(side="town")[0]
    market.order("ann", f"/buy $10 yes {victim}")
    market.skip_to(-2)
    market.rig.work()
    assert not market.is_closed
    market.rig.run(3, step=1)
    assert market.is_closed
    late = market.order("boris", "/buy all yes rosa")
    assert notice("late_order") in market.answer(late)

    market.finish_phase()
    assert not market.is_closed and market.named(alive=False) == [victim]
    url = market.topic.the("hosting/chart", label="D1")["url"]
    assert url.startswith("upload://") and url.endswith(".png") and f"]({url})" in market.topic
    market.to_draft()
    assert not market.is_closed  # night talk goes on while the hosts read the draft


def test_a_secret_close_refuses_trades_before_the_deadline(rig):
    game = rig.start(MARKET, players=NINE, close_window="5m")
    game.finish_phase()
    filled = []
    for left in (305, 240, 180, 120, 60, 11):
        game.skip_to(-left)
        answer = game.answer(game.order("ann", f"/buy 1 yes otto -- {left}"))
        filled.append(bought(1, "otto") in answer)
    assert filled[0] and not filled[-1] and filled == sorted(filled, reverse=True)
    assert not game.is_closed
    before = game.topic
    game.finish_phase()
    closed = date(game.topic.the("dusk")["report"]["closed"])
    assert closed in game.topic and closed not in before


def test_chats_open_at_dawn_and_lose_their_dead(rig):
    game = rig.start(MARKET, players=NINE)
    (boss, doomed), town = game.named(side="mafia"), game.named(side="town")
    founder, talker, recruit, guest, victim, scapegoat, _ = town
    mafia = chat(game, "mafia")
    assert game.members(mafia) == {"hostbot", "hana", boss, doomed}
    game.order(founder, "/pick neighborizer")
    game.order(talker, "/pick conversationalist")
    game.finish_phase()
    execute(game, doomed)
    assert game.members(mafia) == {"hostbot", "hana", boss}

    kill = game.write(boss, mafia, f"Alone at last.\n/kill {victim}")
    assert notice("kill_order", kill={"target": victim}) in game.answer(kill)
    trade = game.write(boss, mafia, f"/buy 5 yes {guest}")
    assert notice("misplaced.in_chat") in game.told(boss, trade)
    game.order(founder, f"/neighborize {recruit}")
    game.order(talker, f"/chat {guest} -- hello")
    game.finish_phase()
    assert set(game.named(alive=False)) == {doomed, victim}
    neighbourhood, pair = chat(game, "neighbourhood"), chat(game, "day-chat")
    assert game.members(neighbourhood) == {"hostbot", "hana", founder, recruit}
    assert game.members(pair) == {"hostbot", "hana", talker, guest}

    execute(game, founder)
    assert game.members(neighbourhood) == {"hostbot", "hana", recruit}
    assert game.forum.topic("hana", pair).closed and scapegoat in game.named(alive=True)


def test_a_replacement_gets_results_orders_money_and_chats(rig):
    game = rig.start(MARKET, players=NINE)
    (old, partner), (suspect, executed, *_) = game.named(side="mafia"), game.named(side="town")
    game.order(old, "/pick cop -- first")
    game.finish_phase()
    game.order(old, f"/buy $25 no {partner}\n/check {suspect}")
    execute(game, executed)
    game.finish_phase()
    game.order(old, f"/check {partner}")
    game.host(f"/replace {old} sam")

    assert game.members(chat(game, "mafia")) == {"hostbot", "hana", "sam", partner}
    assert old not in game.members(game.role_pm("sam"))
    welcome = game.last(game.role_pm("sam"))
    assert notice("card", view={"role": "cop"}) in welcome
    assert notice("standing.report", night=1) in welcome
    assert notice("your_order", order={"facts": {"verb": "check", "target": suspect}}) in welcome
    assert (
        notice("standing.order", orders=[{"facts": {"verb": "check", "target": partner}}])
        in welcome
    )
    assert notice("portfolio", portfolio={"cash": 7500}) in welcome
    assert bought(5, "sam") in game.answer(game.order(suspect, f"/buy 5 yes {old}"))


def test_conduct_is_reported_with_the_earlier_text(market):
    (mafioso, _), (dead, editor, deleter, *_) = (
        market.named(side="mafia"),
        market.named(side="town"),
    )
    execute(market, dead)
    topic = market.status["topic_id"]
    edited = market.write(editor, topic, f"I am the cop. {CASE}")
    deleted = market.write(deleter, topic, f"I am the doctor. {CASE}")
    in_chat = market.write(mafioso, chat(market, "mafia"), "Let us lie low.")
    market.rig.run(30)
    assert notice("conduct") not in market.control

    market.edit(editor, edited, f"I am nobody. {CASE}")
    market.delete(deleter, deleted)
    market.edit(mafioso, in_chat, "Let us be loud.")
    market.write(dead, topic, f"From beyond. {CASE}")
    market.write("zoe", topic, f"Just passing. {CASE}")
    market.write("hana", topic, f"A host's word. {CASE}")
    market.write(editor, topic, f"{CASE}\n/buy 20 yes {mafioso}")
    market.rig.run(30)
    assert all(text in market.control for text in ("I am the cop", "I am the doctor", "lie low"))
    assert market.control.count(notice("conduct")) == 5
    for who, what in [
        (editor, "edited"),
        (deleter, "deleted"),
        (mafioso, "edited"),
        (dead, "dead"),
        ("zoe", "outsider"),
    ]:
        assert notice(f"conduct.{what}", who=who) in market.control
    assert len(market.named(alive=True)) == 8
    assert notice("misplaced.in_topic") in market.last(market.role_pm(editor))


def test_a_rush_of_500_trades_fills_in_order_and_does_not_hold_up_the_draft(make_rig):
    names = [f"trader{letter}" for letter in "abcdefghijklmnopqrstuvwx"]
    rig = make_rig(names, rate_limits=True, poll_seconds=10)
    game = rig.start(MARKET, players=names, day="30m")
    game.finish_phase()
    rig.run(180)
    role_pms = {name: game.role_pm(name) for name in names}
    deadline = game.deadline
    game.skip_to(-120)

    # Each player trades every 5.7 seconds, as the forum allows one post in 5. Two wagons take
    # turns in the lead, so that the last trade decides.
    sent = []
    with rig.wire.session() as browser:
        for number in range(500):
            name, target = names[number % 24], names[number % 2]
            shares = 1 if number == 0 else 2
            reply = browser.post(
                f"{rig.url}/posts.json",
                headers={"Api-Key": KEY, "Api-Username": name},
                json={"topic_id": role_pms[name], "raw": f"/buy {shares} yes {target} -- {number}"},
                timeout=10,
            )
            assert reply.status_code == 200, reply.text
            sent.append((number % 24, number % 2, reply.json()["created_at"][:19]))
            rig.run(0.238)
    assert rig.clock.now() < deadline

    rig.run_until(lambda: notice("hosts/draft", label="D1") in game.control, step=1)
    assert rig.clock.now() - deadline <= timedelta(seconds=20)
    assert rig.bot.store.outbox.unsent(), "receipts are still queued"
    rows = rig.bot.store.journal.after(game.name, 0)
    trades = [json.loads(data) for _, kind, data in rows if kind == Traded.kind]
    assert [(one["seat"], one["target"], one["at"][:19]) for one in trades] == sent

    game.finish_phase()
    assert game.named(alive=False) == [names[1]]
    rig.run_until(lambda: not rig.bot.store.outbox.unsent())
    assert sum(game.thread(pm).count(notice("trade_receipt")) for pm in role_pms.values()) == 500


def test_an_extension_reopens_the_topic_and_the_market_but_fills_no_late_trade(market):
    market.to_draft()
    late = market.order("ann", "/buy all yes otto")
    assert notice("late_order") in market.answer(late)
    assert notice("commands.refused.no_sealed_posts") in market.host("/accept ann")
    market.host("/extend 10m")
    assert not market.is_closed and market.status["draft"] is None
    trade = market.order("ann", "/buy $10 yes otto")
    assert notice("trade_receipt", cash=9000) in market.answer(trade)


def test_a_late_order_that_a_host_entered_is_not_also_held_for_the_next_night(rig):
    game = rig.start(MARKET, players=NINE)
    jailer, executed, target, *_ = game.named(side="town")
    game.order(jailer, "/pick jailer")
    game.finish_phase()
    execute(game, executed)
    game.to_draft()
    game.order(jailer, f"/jail {target} -- late")
    game.host(f"/order {jailer} /jail {target}")
    game.finish_phase()
    status = game.answer(game.order(jailer, "/status please"))
    assert notice("standing.order", orders=[{"key": "night.none"}]) in status


@pytest.mark.parametrize("outage", [False, True])
def test_overtime_goes_by_the_forums_timestamps(rig, outage):
    game = rig.start(MARKET, players=NINE, day="1h", overtime="10m")
    game.finish_phase()
    wait, scheduled = rig.clock.sleep if outage else rig.run, game.deadline
    game.order("ann", "/buy 10 yes otto")
    game.skip_to(-60)
    game.write("otto", game.role_pm("otto"), "/buy 20 yes pia")
    wait(5 * 60)
    answer = game.write("pia", game.role_pm("pia"), "/buy 30 yes rosa")
    wait(11 * 60)
    late = game.write("rosa", game.role_pm("rosa"), "/buy 90 yes ann")
    if outage:
        rig.restart()
    rig.run(120)
    assert scheduled < answer.created_at
    assert game.deadline == answer.created_at + timedelta(minutes=10)
    assert notice("overtime", closes=game.deadline) in game.topic
    assert notice("late_order") in game.thread(late.topic_id)
    game.finish_phase()
    assert game.named(alive=False) == ["rosa"]


def test_a_sheets_column_of_scores_can_be_named(rig):
    rows = [f"{name},{age},{-age}" for age, name in enumerate(NINE)]
    (rig.folder / "form.csv").write_text("\n".join(["Name,Age,Quiz", *rows]))
    game = rig.start(MARKET, players=NINE, draft_scores="form.csv", score_column="Quiz")
    assert notice("market/board", view={"draft_order": NINE}) in game.board


def test_the_topic_stays_open_through_overtime(rig):
    game = rig.start(MARKET, overtime="2m")
    game.finish_phase()
    topic = game.forum.topic("ann", game.status["topic_id"])
    game.rig.run((game.deadline - rig.clock.now()).total_seconds() - 1, step=1)
    scheduled, before = game.deadline, len(topic.posts)
    trade = game.order("ann", "/buy $20 yes boris")
    rig.forum.hide_until(trade.id, scheduled + timedelta(seconds=2))
    rig.run(60, step=1)
    assert game.deadline > scheduled and not game.is_closed
    assert not any(post.action_code for post in topic.posts[before:])
    game.to_draft()
    assert game.is_closed


def test_the_ready_game_is_the_designers_and_has_no_overtime():
    _, rules = read_game_file(bundled("games") / "market-24.yaml")
    assert rules.settings.overtime is None
