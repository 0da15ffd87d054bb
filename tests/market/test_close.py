"""Overtime, prices in the topic, quotes and warnings."""

from datetime import timedelta

import pytest
from pydantic import ValidationError

from forum_host.play import messages
from forum_host.play.turn import Turn
from forum_host.reading.cooking import cook
from forum_host.rules.protocol import Place, Sent
from tests.market.playing import Game, why

MINUTE = timedelta(minutes=1)


def public(decision):
    return [notice.key for notice in decision.notices if notice.to == "topic"]


def typed(game, raw):
    """A whole message from Ann, as the daemon reads it."""
    message = messages.read(game.table, raw, cook(raw), Place.ROLE_PM)
    sent = Sent(0, next(game.ids), Place.ROLE_PM)
    return game.take(Turn(game.table, sent, game.scene).receive(message))


def late_in_the_day(**settings):
    game = Game(**settings)
    game.send("Ann: /buy 10 yes Mal")
    game.now = game.deadline - 3 * MINUTE
    return game


def test_a_late_change_of_lead_moves_the_close_and_tells_the_topic():
    game = late_in_the_day(overtime="10m")
    assert game.send("Ann: /buy 5 yes Mal").closes_at is None
    assert game.send("Ann: /buy 15 yes Bea").closes_at is None  # a tie stays with the older price
    snipe = game.send("Mal: /buy 1 yes Bea")
    assert (snipe.closes_at, public(snipe)) == (
        game.now + 10 * MINUTE,
        ["market.overtime.extended"],
    )
    assert "Bea would be executed" in game.read(snipe, "topic")
    game.now += 9 * MINUTE
    game.play("Cal: /buy 30 yes Mal")
    assert game.dead == ["Mal"]


def test_the_close_stays_without_overtime_and_for_an_early_change():
    assert late_in_the_day().send("Mal: /buy 20 yes Bea").closes_at is None
    assert late_in_the_day(overtime="3m").send("Mal: /buy 20 yes Bea").closes_at is None


def test_selling_the_leader_down_is_a_change_too():
    game = late_in_the_day(overtime="10m")
    assert game.send("Mal: /buy 20 no Mal").closes_at == game.now + 10 * MINUTE


def fight(game, rounds):
    for turn in range(rounds):
        answer = game.send(f"{game.names[turn]}: /buy 30 yes {game.names[turn % 2]}")
        answer += game.send(f"{game.names[turn]}: /buy {turn + 1} yes {game.names[turn % 2]}")
        game.now = game.deadline - MINUTE
        yield answer


def test_overtime_stops_at_its_limit_and_starts_afresh_from_a_deadline_that_hosts_set():
    game = late_in_the_day(overtime="10m", overtime_limit="20m")
    scheduled = game.deadline
    answers = list(fight(game, 4))
    moves = [answer.closes_at and (answer.closes_at - scheduled) / MINUTE for answer in answers]
    assert moves == [7, 16, 20, None]
    assert "any further" in game.read(answers[2], "topic")
    game.deadline += 60 * MINUTE
    game.now = game.deadline - MINUTE
    assert game.send("Ned: /buy all yes Fay").closes_at == game.now + 10 * MINUTE


def test_two_changes_in_one_message_move_the_close_once():
    game = late_in_the_day(overtime="10m")
    answer = typed(game, "/buy 20 yes Bea\n/buy 30 yes Cal")
    assert public(answer) == ["market.overtime.extended"]


def test_overtime_and_a_secret_close_exclude_each_other():
    with pytest.raises(ValidationError, match="not both"):
        Game(overtime="10m", close_window="1h")


def test_a_new_lead_is_posted_at_most_every_fifteen_minutes():
    game = Game()
    assert not public(game.send("Ann: /buy 10 no Eve"))
    assert public(game.send("Ann: /buy 10 yes Mal")) == ["market.new_leader"]
    game.now += 14 * MINUTE
    assert not public(game.send("Ann: /buy 20 yes Bea"))
    game.now += MINUTE
    assert "Bea would be executed" in game.read(game.send("Ann: /buy 1 no Cal"), "topic")
    game.now += 60 * MINUTE
    assert not public(game.send("Ann: /buy 20 yes Bea"))


@pytest.mark.parametrize("words", ["buy $10 yes Bea", "$10 yes Bea", "/buy $10 yes Bea"])
def test_a_quote_gives_the_price_and_changes_nothing(words):
    game = Game()
    answer = typed(game, f"/quote {words}")
    assert not answer.events
    assert "35.11 YES on Bea would cost **$10.00**" in game.read(answer)


def test_a_quote_of_a_sale_is_what_the_sale_brings():
    game = Game()
    game.send("Ann: /buy $10 yes Bea")
    quoted = game.send("Ann: /quote sell all yes Bea").notices[0].facts["trade"]
    assert quoted == game.send("Ann: /sell all yes Bea").events[0]
    refusal = game.send("Ann: /quote sell all yes Bea")
    assert why(refusal) == "not_held" and "> **No trade:**" in game.read(refusal)


def test_a_quote_does_not_reveal_a_secret_close():
    game = Game(close_window="1h")
    game.now = game.deadline
    assert why(game.send("Ann: /buy 1 yes Bea")) == "market_closed"
    assert not game.send("Ann: /quote buy 1 yes Bea").refused


@pytest.mark.parametrize("tag", ["[quote]", '[quote="hostbot, post:2, topic:3"]'])
def test_a_quoted_post_is_no_order_for_a_quote(tag):
    answer = typed(Game(), f"{tag}\nbuy $10 yes Bea\n[/quote]\n\n/portfolio")
    assert [notice.key for notice in answer.notices] == ["market.portfolio"]


def test_a_receipt_warns_of_a_move_of_over_twenty_points():
    game = Game()
    assert "⚠" not in game.read(game.send("Ann: /buy all yes Bea max 45"))
    assert "by 25.0 points**, from 25.0%" in game.read(game.send("Ann: /buy all yes Cal max 50"))


def test_a_receipt_calls_no_price_the_top_while_the_untraded_are_above_it():
    game = Game()
    assert "Top" not in game.read(game.send("Ann: /buy 5 no Bea"))


def test_the_board_gives_the_time_of_its_prices_to_the_second():
    game = Game()
    game.now += timedelta(seconds=42)
    game.send("Ann: /buy 5 no Bea")
    assert 'time=05:00:42 timezone="UTC" format="ll LTS"' in game.page("board")


def test_anyone_may_ask_for_the_prices():
    game = Game()
    game.send("Bea: /buy $10 yes Cal")
    game.modkill("Ann")
    text = game.read(typed(game, "/prices please"), "role:0")
    assert "| **Cal** | 32.1% | ▲ 7.1 |" in text and text.count("25.0%") == 6
