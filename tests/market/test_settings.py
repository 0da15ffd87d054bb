"""The game file's keys, the deck and the draft order."""

from pathlib import Path

import pytest
import yaml
from pydantic import ValidationError

from forum_host.rules.market import Market
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.settings import SettingError
from tests.market.playing import Game

NAMES = ["Ann", "Bea", "Cal", "007"]
GAME_FILES = sorted((Path(__file__).parents[2] / "games").glob("market-*.yaml"))


def order(**settings):
    game = Game(NAMES, **settings)
    return [NAMES[seat] for seat in game.state.picking.order]


def test_settings_are_read_from_text_and_survive_json():
    typed = {
        "day": "1h30m",
        "mafia": "2",
        "cash": "$12.50",
        "liquidity": "40",
        "own_market": "off",
        "close_window": "90s",
        "draft_scores": "form.csv",
    }
    sheets = {"form.csv": {"Ann": 3.5}}
    settings = MarketSettings.model_validate(
        typed, context={"read_scores": lambda path, _: sheets[path]}
    )
    assert (settings.cash, settings.own_market) == (12.5, False)
    assert settings.draft_scores == {"Ann": 3.5}
    for each in (settings, MarketSettings(), MarketSettings(draft_order=NAMES)):
        assert MarketSettings.model_validate(each.model_dump(mode="json")) == each


@pytest.mark.parametrize(
    "typed",
    [
        {"cash": "nan"},
        {"cash": "0.001"},
        {"liquidity": "0"},
        {"mafia": "0"},
        {"day": "1h", "close_window": "2h"},
        {"draft_scores": "form.csv"},
        {"draft_order": ["Ann", "@ann"]},
        {"draft_order": ["Ann"], "draft_scores": {"Ann": 1}},
    ],
    ids=str,
)
def test_a_bad_setting_is_named(typed):
    with pytest.raises(ValidationError) as caught:
        MarketSettings.model_validate(typed)
    assert [error["loc"][0] for error in caught.value.errors()] == [list(typed)[-1]]


@pytest.mark.parametrize(
    ("settings", "names", "message"),
    [
        ({}, NAMES[:2], "players: .* not 2"),
        ({"mafia": 2}, NAMES, "mafia: .* at most 1"),
        ({"draft_order": NAMES[:3]}, NAMES, "draft_order: .* add 007"),
        ({"draft_scores": {"ann": 1}}, NAMES, "draft_scores: .* add Bea, Cal, 007"),
    ],
)
def test_settings_must_fit_the_players(settings, names, message):
    with pytest.raises(SettingError, match=message):
        Market(MarketSettings(**settings)).deck(len(names), names)


def test_a_quarter_are_mafia_and_names_are_not_checked_during_sign_ups():
    rules = Market(MarketSettings(draft_order=["Ann"]))
    assert [rules.deck(seats, []).count("mafia") for seats in (3, 11, 24)] == [1, 2, 6]


def test_the_draft_order_comes_from_the_list_the_scores_or_the_seed():
    assert order(draft_order=["007", "@cal", "ANN", "Bea"]) == ["007", "Cal", "Ann", "Bea"]
    scores = {"ann": -1, "BEA": 5, "Cal": 5, "007": 9, "someone else": 99}
    assert {tuple(order(draft_scores=scores, seed=seed)) for seed in "abcdefgh"} == {
        ("007", "Bea", "Cal", "Ann"),
        ("007", "Cal", "Bea", "Ann"),
    }
    assert len({tuple(order(seed=seed)) for seed in "abcdefgh"}) > 2


@pytest.mark.parametrize(
    ("seats", "start"),
    [({"Ann": "town wizard"}, "D1"), ({"Ann": "cop"}, "D1"), ({}, "D2")],
)
def test_a_bad_script_is_refused(seats, start):
    with pytest.raises(ValueError, match=r"^(seats|start): "):
        Game(seats, start)


@pytest.mark.parametrize("path", GAME_FILES, ids=lambda path: path.name)
def test_the_ready_games_can_be_dealt(path):
    keys = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    own = {key: keys[key] for key in keys.keys() & MarketSettings.model_fields.keys()}
    deck = Market(MarketSettings.model_validate(own)).deck(len(keys["players"]), keys["players"])
    assert len(deck) == 4 * deck.count("mafia") == int(path.stem.split("-")[1])
