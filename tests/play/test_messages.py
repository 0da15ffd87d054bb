from dataclasses import replace

from forum_host.rules.protocol import EVERYONE, Place
from tests.play.conftest import ANN, BEA, CASE, CLOCK, GINA, after, at, templates, view, written


def test_an_edit_counts_only_for_the_part_that_changed(letters):
    both = f"{CASE}\n\n/kill Ann"
    table = after(letters, written(letters, GINA, both, 30))
    edit = written(table, GINA, both.replace("Ann", "Bea"), 35, was=both, sent_at=30)
    assert templates(edit.decide(table, CLOCK)) == ["order_receipt.kill"]
    assert view(after(table, edit), GINA)["kill"] == (BEA,)


def test_deleting_a_message_withdraws_what_it_set_and_revives_nothing(letters):
    kills = [written(letters, GINA, "/kill Ann", 30), written(letters, GINA, "/kill Bea", 31)]
    deletion = written(letters, GINA, "", 32, was="/kill Bea", sent_at=31)
    assert view(after(letters, *kills, deletion), GINA)["kill"] == ()


def test_an_edit_mends_a_refused_trade_and_never_changes_a_fill(market):
    def edit_of(was):
        table = after(market, written(market, ANN, was, 30, place=Place.ROLE_PM))
        edit = written(table, ANN, "/buy 5 yes Bea", 31, was=was, sent_at=30, place=Place.ROLE_PM)
        return templates(edit.decide(table, CLOCK))

    assert edit_of("/buy 5 yes Xerxes")[0] == "trade_receipt.buy"
    assert edit_of("/buy 5 yes Gina") == ["edit_ignored.final"]


def test_a_pause_stops_trades_and_not_orders(market):
    one = written(market, ANN, "/buy 5 yes Gina\n/check Gina", 40, place=Place.ROLE_PM)
    decision = one.decide(market, replace(CLOCK, paused_at=at(30)))
    assert templates(decision) == ["paused_order", "order_receipt.action"]


def test_the_mafia_chat_takes_the_kill_and_the_topic_takes_nothing(market):
    def sifted(thread):
        one = written(market, GINA, "/kill Ann", 30, place=Place.CHAT, thread=thread)
        return one.in_its_place(market, CLOCK), one.misplaced(market, CLOCK)

    taken, answer = sifted("mafia")
    assert ([order.verb for order in taken.new.orders], templates(answer)) == (["kill"], [])
    taken, answer = sifted(EVERYONE)
    assert taken.is_empty and templates(answer) == ["misplaced.in_topic"]
