from dataclasses import replace

import pytest

from forum_host.play.doubts import Doubt
from forum_host.play.lateness import Fate, Reading, can_be_overruled, read_again, rule_on
from forum_host.play.submission import Act
from forum_host.rules.protocol import Place
from tests.play.conftest import ANN, BEA, CASE, CLOCK, GINA, after, at, templates, view, written


def first(table, one, clock=CLOCK):
    return rule_on(table, clock, one, Reading.FIRST)


@pytest.mark.parametrize(
    ("minute", "fate", "answer"),
    [
        (10, Fate.MISSED, "missed"),
        (15, Fate.TAKEN, "late_post"),
        (20, Fate.TAKEN, "post_receipt.new"),
        (60, Fate.TAKEN, "post_receipt.new"),
        (61, Fate.LATE, "late_post"),
    ],
)
def test_a_post_is_judged_by_its_timestamp(letters, minute, fate, answer):
    ruling = first(letters, written(letters, ANN, CASE, minute))
    assert (ruling.fate, templates(ruling.decision)) == (fate, [answer])
    stands = view(letters.after(ruling.decision.events), ANN)["count"] is not None
    assert stands == (answer == "post_receipt.new")


def test_nothing_is_late_while_a_pause_has_stopped_the_clock(letters):
    one = written(letters, ANN, CASE, 90)
    assert first(letters, one, replace(CLOCK, paused_at=at(50))).fate is Fate.TAKEN
    assert first(letters, one, replace(CLOCK, paused_at=at(70))).fate is Fate.LATE


def test_hosts_are_offered_only_a_late_post_that_would_have_been_taken(letters):
    assert first(letters, written(letters, ANN, CASE, 61)).can_be_accepted
    assert not first(letters, written(letters, ANN, CASE * 50, 61)).can_be_accepted


def test_a_late_order_is_held_for_the_next_phase_and_its_post_is_not(letters):
    one = written(letters, GINA, f"{CASE}\n\n/kill Ann", 15)
    ruling = rule_on(letters, CLOCK, one, Reading.CARRIED)
    seen = view(letters.after(ruling.decision.events), GINA)
    assert (seen["kill"], seen["count"]) == ((ANN,), None)
    assert templates(ruling.decision) == ["order_receipt.kill"]


def test_a_reopened_phase_takes_a_late_order_but_no_refused_trade(market):
    one = written(market, ANN, "/buy 5 yes Gina\n/check Gina", 55, place=Place.ROLE_PM)
    assert templates(rule_on(market, CLOCK, one, Reading.REOPENED).decision) == [
        "order_receipt.action"
    ]


def test_a_post_that_a_host_accepted_is_not_taken_again(letters):
    one = written(letters, ANN, CASE, 55)
    assert rule_on(letters, CLOCK, one, Reading.REOPENED, accepted=True).fate is Fate.IGNORED


def test_a_text_that_may_have_been_overwritten_is_for_the_hosts(letters):
    unseen = written(letters, ANN, CASE, 50, edited_at=at(61))
    assert first(letters, unseen).doubt is Doubt.OVERWRITTEN
    deleted = written(letters, ANN, "", 61, sent_at=50, act=Act.DELETED_UNREAD)
    assert first(letters, deleted).doubt is Doubt.DELETED_UNREAD
    table = after(letters, written(letters, ANN, CASE, 50))
    edit = first(table, written(table, ANN, f"No. {CASE}", 61, was=CASE, sent_at=50))
    assert (edit.fate, edit.doubt, edit.decision.events) == (Fate.LATE, Doubt.CHANGED_LATE, ())


def test_a_trade_first_seen_edited_fills_at_its_edit_and_a_post_keeps_its_place(letters, market):
    trade = written(market, ANN, "/buy 5 yes Gina", 30, place=Place.ROLE_PM, edited_at=at(40))
    assert first(market, trade).fate is Fate.AT_ITS_EDIT
    assert first(letters, written(letters, ANN, CASE, 30, edited_at=at(40))).fate is Fate.TAKEN
    assert not can_be_overruled(market, trade)


def test_later_messages_still_win_over_one_that_the_forum_showed_late(letters):
    later, straggler = (
        written(letters, GINA, f"/kill {name}", minute)
        for name, minute in (("Bea", 40), ("Ann", 30))
    )
    table = after(letters, later, straggler)
    assert view(table, GINA)["kill"] == (ANN,)
    assert view(table.after(read_again(table, CLOCK, straggler, [later])), GINA)["kill"] == (BEA,)
