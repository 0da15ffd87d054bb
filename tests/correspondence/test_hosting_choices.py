"""The hosts' corrections, and the settings that change the game."""

import re

import pytest

from forum_host.rules.settings import SettingError
from tests.correspondence.playing import CASE, SEATS, Game

POST = f"{CASE} My partner agrees. Bea lies.\n\n[vote]Bea[/vote]"


@pytest.fixture
def game():
    game = Game()
    game.send("Gina", POST)
    return game


def test_a_cut_leaves_no_trace(game):
    receipt = game.correct("cut", "Gina", "My partner agrees.")["post_receipt"].facts
    assert receipt["count"] == len(f"{CASE} Bea lies. Bea")
    assert game.published() == {"Gina": POST.replace("My partner agrees. ", "")}


@pytest.mark.parametrize("verb", ["cut", "redact"])
@pytest.mark.parametrize("words", ["Bea", "[vote]Bea[/vote]", "vote"])
def test_a_change_that_touches_the_vote_is_refused(game, verb, words):
    assert game.correct(verb, "Gina", words)["correction_refused"].key.endswith(".touches_vote")
    assert "post_receipt" in game.correct(verb, "Gina", "Bea lies")
    assert game.published("votes") == {"Gina": "Bea"}


def test_a_host_enters_a_post_and_brings_back_the_one_before(game):
    assert (
        game.correct("post", "Gina", "By e-mail. **Vote: Cal**")["post_receipt"].facts["vote"] == 4
    )
    game.correct("restore", "Gina")
    assert game.published() == {"Gina": POST}


@pytest.mark.parametrize(
    ("verb", "words", "why"),
    [
        ("post", "", "no_text"),
        ("post", "Hello\n/kill Dov", "has_order"),
        ("post", "Hello </aside>", "unpublishable"),
        ("post", "word " * 700, "too_long"),
        ("restore", "", "nothing_replaced"),
        ("cut", "elephant", "words_not_found"),
    ],
)
def test_a_refused_correction_changes_nothing(game, verb, words, why):
    assert game.correct(verb, "Gina", words)["correction_refused"].key.endswith(f".{why}")
    assert game.published() == {"Gina": POST}


def test_a_replacement_starts_with_no_missed_posts():
    game = Game()
    game.close()
    game.take(game.rules.replaced(game.state, 2, game.scene))
    steps = game.table.close(game.scene.now).reasoning
    missed = [step.facts["seat"] for step in steps if step.key.endswith(".missed_twice")]
    assert missed == [0, 1, 3, 4, 5, 6]


@pytest.mark.parametrize(("seats", "days"), [(5, 2), (6, 2), (7, 3), (10, 4), (15, 7)])
def test_the_days_follow_from_the_seats(seats, days):
    cards = Game().rules.deck(seats, ())
    game = Game(seats={f"p{n}": card for n, card in enumerate(cards)}, phases_per_day=1)
    assert game.state.majority == seats // 2 + 1
    while not game.state.over:
        game.close()
    assert (game.state.winner, game.state.day) == ("mafia", min(days, seats - 4))
    assert game.rules.settings.for_seats(seats).max_days == days


@pytest.mark.parametrize(
    ("seats", "settings"), [(4, {}), (16, {}), (5, {"pen_names": ["Ash", "Elm", "Oak"]})]
)
def test_a_game_that_cannot_be_dealt_is_refused(seats, settings):
    rules = type(Game().rules)
    with pytest.raises(SettingError):
        rules(rules.settings_type(**settings)).deck(seats, ())


def test_pen_names_are_all_that_the_topic_sees_and_set_its_order():
    game = Game(pen_names=True)
    pens = game.state.pen_names
    assert game.send("Ann", "[vote]Gina[/vote]")["post_receipt"].facts["vote"] is None
    for name in SEATS:
        game.send(name, f"Hm. [vote]{pens[2]}[/vote]")
    assert game.correct("vote", "Bea", "Cal")["post_receipt"].facts["vote"] == 4
    game.close()
    assert re.findall(r"### (\w+) ·", game.said) == sorted(pens) != list(pens)
    before, everyone, after = game.said.partition(" ".join(f"@{name}" for name in sorted(SEATS)))
    assert everyone and not re.search("|".join(SEATS), before + after)
    game.take(game.rules.settlement(game.state, game.scene).end(None))
    assert f"Gina, writing as {pens[0]}" in game.said
