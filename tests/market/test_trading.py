"""The trade grammar, the maker's prices, and the market's hours."""

import math
from datetime import timedelta

import pytest

from forum_host.rules.market.exchange.lmsr import Maker
from tests.market.playing import MORNING, Game, why

ODD_NAMES = dict.fromkeys(["007", "1e3", "max", "all", "yes", "no", "by", "20"], "town")


def fill(game, words):
    trade = game.send(f"Ann: /{words}").events[0]
    return game.names[trade.target], trade.share, trade.shares, trade.cost


@pytest.mark.parametrize(
    "words",
    [
        "$10 yes Bea",
        "10$ YES @bea",
        "Bea yes $10.00",
        "yes Bea $ 10",
        "10 dollars of yes on Bea.",
        "max 80% $10 Bea yes",
        "$10 yes Bea, max=80",
        "$10 yes Bea max 80 %",
        "$10 yes Bea max 100",
    ],
)
def test_ways_to_spend_ten_dollars(words):
    assert fill(Game(), f"buy {words}") == ("Bea", "yes", 3511, 1000)


def test_thousands_and_fractions():
    game = Game(cash="$2000")
    assert fill(game, "buy $1,000 no Bea")[3] == 100_000
    assert fill(game, "buy .5 shares yes Cal")[2] == 50


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_may_look_like_any_other_word(name):
    game = Game(ODD_NAMES)
    assert fill(game, f"buy 20 yes {name} max 90")[:3] == (name, "yes", 2000)
    assert fill(game, f"buy @{name} no 5")[:3] == (name, "no", 500)
    assert fill(game, f"sell all yes {name}")[:3] == (name, "yes", -2000)


def test_an_order_with_two_readings_is_refused():
    assert why(Game(ODD_NAMES).send("Ann: /buy yes no 5")) == "two_readings"


def test_a_keyword_is_not_short_for_a_name():
    game = Game({"Maxine": "town", "Allan": "town"})
    assert why(game.send("Ann: /buy 10 yes max")) == "no_name"
    assert why(game.send("Ann: /buy all yes")) == "no_name"
    assert fill(game, "buy 10 yes maxi")[0] == "Maxine"


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("buy", "no_name"),
        ("buy 20 Bea", "no_share"),
        ("buy 20 yes no Bea", "no_share"),
        ("buy yes Bea", "no_amount"),
        ("buy -5 yes Bea", "negative"),
        ("buy -$5 yes Bea", "negative"),
        ("buy $-5 yes Bea", "negative"),
        ("buy 0 yes Bea", "zero"),
        ("buy nan yes Bea", "bad_amount"),
        ("buy $inf yes Bea", "bad_amount"),
        ("buy 1e3 yes Bea", "bad_amount"),
        ("buy 1,5 yes Bea", "bad_amount"),
        ("buy $1.000 yes Bea", "bad_amount"),
        ("buy 50% yes Bea", "bad_amount"),
        (f"buy {'9' * 5000} yes Bea", "huge"),
        ("buy 999999999999 yes Bea", "unaffordable"),
        ("buy $100.01 yes Bea", "unaffordable"),
        ("buy 5 yes Bea Cal", "unknown_name"),
        ("buy 5 yes Bea 80", "form"),
        ("buy " + "5 " * 100, "form"),
        ("buy 5 yes Zed", "unknown_name"),
        ("buy 5 yes Gabreilla", "unknown_name"),
        ("buy 5 yes Gabri", "ambiguous_name"),
        ("buy 5 yes Bea min 10", "wrong_limit"),
        ("buy 5 yes Bea max", "bad_limit"),
        ("buy 5 yes Bea max 101", "bad_limit"),
        ("buy 5 yes Bea max nan", "bad_limit"),
        ("buy 5 yes Bea max 0.8", "past_limit"),
        ("buy 5 no Bea max 70", "past_limit"),
        ("sell 5 yes Bea", "not_held"),
        ("sell all no Bea", "not_held"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_trade_is_refused_with_its_reason(words, reason):
    game = Game({"Gabriella": "town", "Gabriel": "town"})
    refusal = game.send(f"Ann: /{words}")
    assert why(refusal) == reason
    assert game.read(refusal, "role:0").startswith("**No trade:**")


def test_who_may_trade_and_when():
    game = Game(start="draft", own_market="false")
    assert why(game.send("Ann: /buy 5 yes Bea")) == "market_closed"
    game.close()
    assert why(game.send("Ann: /buy 5 no Ann")) == "own_market"
    game.play("Ann: /buy all yes Bea")
    assert why(game.send("Cal: /buy 5 yes Dov")) == "market_closed"
    game.close()
    assert why(game.send("Ann: /buy 5 yes Cal")) == "no_cash"
    assert why(game.send("Bea: /buy 5 yes Cal")) == "dead"
    assert why(game.send("Cal: /buy 5 yes Bea")) == "dead_target"
    game.now = game.deadline + timedelta(seconds=1)
    assert why(game.send("Cal: /buy 5 yes Dov")) == "market_closed"


def test_a_limit_trims_before_cash_and_holdings_are_checked():
    game = Game()
    assert fill(game, "buy $500 yes Bea max 50")[2:] == (10986, 4055)
    assert fill(game, "sell 9999 yes Bea min 40")[2] == -4054
    refusal = game.send("Ann: /sell 9999 yes Bea min 1")
    assert why(refusal) == "too_few_held"
    assert "You hold only 69.32 YES" in game.read(refusal)


def test_a_sale_by_dollars_raises_that_much():
    game = Game()
    fill(game, "buy $50 yes Bea")
    assert fill(game, "sell $10 yes Bea")[3] == -1000
    assert why(game.send("Ann: /sell $45 yes Bea")) == "too_few_held"
    assert why(game.send("Ann: /sell $4500 yes Bea")) == "too_few_held"


def test_a_receipt_gives_shares_cost_cash_and_the_top_of_those_traded():
    game = Game()
    game.send("Dov: /buy 10 yes Cal")
    assert game.read(game.send("Ann: /buy 40 yes Mal"), "role:0") == (
        "**Bought 40 YES on Mal for $11.60**. YES is now 33.2%. Cash: $88.40. "
        "Top: Mal 33.2%, Cal 26.9%."
    )


@pytest.mark.parametrize(("yes", "no"), [(0, 0), (300, 20), (5, 450)])
def test_costs_are_the_rule_books_formula_rounded_against_the_trader(yes, no):
    def cents(y, n):
        return 100 * 100 * math.log(0.25 * math.exp(y / 100) + 0.75 * math.exp(n / 100))

    maker, lead, now = Maker(6, 18, 10_000), (yes - no) * 100, cents(yes, no)
    assert maker.curve(lead, "yes").cost(1700) == math.ceil(cents(yes + 17, no) - now)
    assert maker.curve(lead, "no").cost(1700) == math.ceil(cents(yes, no + 17) - now)
    assert maker.curve(lead, "no").proceeds(1700) == math.floor(now - cents(yes, no - 17))


def test_extreme_prices_stay_exact():
    game = Game(cash=10**9, liquidity=1)
    fill(game, "buy $900,000,000 yes Bea")
    assert fill(game, "buy 100 yes Bea")[3] == 10_000
    assert fill(game, "sell 100 yes Bea")[3] == -9_999
    assert fill(game, "buy 100 no Bea")[3] == 1
    assert fill(game, "sell 100 no Bea")[3] == 0
    assert "over 99.9%" in game.page("board")
    # Both show as 100%, and still the higher one goes.
    game.play("Cal: /buy $900,000,001 yes Dov")
    assert game.dead == ["Dov"]


def test_a_tie_goes_to_the_price_that_stood_longest_in_order_of_filling():
    game = Game()
    game.now += timedelta(hours=2)
    game.send("Ann: /buy 10 yes Eve")
    game.now -= timedelta(hours=1)  # the forum showed this one late
    closing = game.play("Ann: /buy 10 yes Bea")
    assert game.dead == ["Eve"]
    assert "stood there longest" in game.read(closing, "topic")
    for points in closing.notices[0].chart.lines.values():
        assert [moment for moment, _ in points] == sorted(moment for moment, _ in points)


def test_a_day_without_trades_goes_to_the_seed():
    def executed(seed):
        game = Game(seed=seed)
        game.close()
        return game.dead[0]

    assert executed("a") == executed("a")
    assert len({executed(seed) for seed in "abcdefgh"}) > 2


def minutes_shut(game):
    """How many whole minutes before the deadline trades are refused."""
    refused = 0
    for minutes in range(61, 0, -1):
        game.now = game.deadline - timedelta(minutes=minutes)
        refused += game.send("Ann: /buy 0.01 yes Bea").refused
    return refused


def test_the_secret_close_is_seeded_within_its_window():
    shut = [minutes_shut(Game(close_window="1h", seed=seed)) for seed in "aabcd"]
    assert shut[0] == shut[1]
    assert len(set(shut)) > 2 and max(shut) < 60
    assert minutes_shut(Game()) == 0


def test_the_secret_close_moves_with_the_deadline_and_leaves_no_mark_on_the_board():
    game = Game(close_window="1h")
    before = minutes_shut(game)
    board = game.page("board")
    game.now = game.deadline
    assert why(game.send("Cal: /buy 50 yes Dov")) == "market_closed"
    assert game.page("board") == board
    game.deadline += timedelta(days=1)
    assert minutes_shut(game) == before > 0


def test_the_dead_are_paid_when_the_market_next_opens():
    game = Game()
    game.play("Ann: /buy 40 yes Mal", "Bea: /buy 10 yes Mal")
    assert "40 YES on **Mal**, revealed: will pay $40.00" in game.read(game.send("Ann: /portfolio"))
    dawn = game.play("Ned: /kill Ann")
    assert game.result["cents"]["Ann"] == 12_840
    assert "Your shares paid **$10.00**" in game.read(dawn, "role:1")


def test_a_busy_days_chart_is_thinned_but_keeps_its_ends_and_its_peak():
    game = Game(cash=10_000)
    for number in range(300):
        game.now = MORNING + timedelta(seconds=number)
        game.send("Ann: /buy 0.1 yes Bea")
        if number == 101:
            peak = game.send("Cal: /buy 300 yes Bea").events[0].price
            game.send("Cal: /sell all yes Bea")
    closing_price = game.result["price"]["Bea"]
    chart = game.close().notices[0].chart
    prices = [price for _, price in chart.lines[game.seat("Bea")]]
    assert chart.highlight == [game.seat("Bea")]
    assert len(prices) < 90
    assert (prices[0], max(prices), round(prices[-1], 1)) == (25, peak, closing_price)
