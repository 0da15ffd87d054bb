"""Cards with a name, a text and a note: who sees which."""

from pathlib import Path

import pytest

from forum_host.files import FileError, parse_yaml
from forum_host.files.game_file import game_from
from forum_host.play.referee import Script, settle
from forum_host.render.renderer import Renderer
from forum_host.rules.chance import Chance
from forum_host.rules.classic.flavour import Flavoured, shared_out
from tests.classic.table import rules_for

HOLMES = {"card": "cop", "name": "Holmes", "text": "A pipe.", "note": "Trust Watson."}
WATSON = {"card": "townie", "name": "Watson"}
SETUP = [HOLMES, WATSON, "townie", "goon"]


def test_an_open_games_pages_and_deck_are_as_without_flavour():
    plain, flavoured = rules_for(setup=["cop", "2 townie", "goon"]), rules_for(setup=SETUP)
    assert flavoured.settings.public() == plain.settings.public()
    assert flavoured.deck(4, ()) == plain.deck(4, ()) and flavoured.lineup(()) is None
    assert flavoured.public_view(plain.before_deal()) == plain.public_view(plain.before_deal())


def test_the_seed_shares_flavour_out_among_equal_cards():
    decks, cards = (
        rules_for(setup=SETUP).settings.setup.one_of,
        ["townie", "goon", "townie", "town cop"],
    )
    deals = [shared_out(cards, decks, {}, Chance(str(seed))) for seed in range(10)]
    assert {deal.index(Flavoured(**WATSON)) for deal in deals} == {0, 2}
    assert {deal[3].name for deal in deals} == {"Holmes"}


@pytest.mark.parametrize(
    ("given", "name", "note"),
    [
        ("watson", "Watson", None),
        ("townie", None, None),
        ({"card": "VT", "name": "Watson", "note": "Hush."}, "Watson", "Hush."),
        ({"card": "VT", "name": "Hudson"}, "Hudson", None),
    ],
)
def test_a_card_dealt_by_hand_has_the_flavour_that_it_names(given, name, note):
    settings = rules_for(setup=SETUP, deal={"ann": given}).settings
    cards, by_hand = ["townie", "goon", "townie", "town cop"], {0: settings.deal["ann"]}
    for seed in "abcd":
        got = shared_out(cards, settings.setup.one_of, by_hand, Chance(seed))[0]
        assert (getattr(got, "name", None), getattr(got, "note", None)) == (name, note)


def test_a_card_dealt_by_hand_cannot_overwrite_flavour():
    with pytest.raises(ValueError, match="has another name"):
        rules_for(setup=SETUP, deal={"ann": {"card": "cop", "name": "Lestrade"}})


def test_flavour_in_braces_may_hold_commas():
    keys = "name: a\ntitle: a\nrules: classic\ncategory: 1\nhosts: h\nsetup: [vt, goon, {}]"
    card = "{card: informed, name: Bo, the baker, note: Ann is town, or is she?}"
    path = Path("g")
    _, rules = game_from(parse_yaml(keys.format(card), path), path, on_disk=False)
    informed = rules.settings.setup.one_of[0][2]
    assert (informed.name, informed.note) == ("Bo, the baker", "Ann is town, or is she?")
    with pytest.raises(FileError, match="needs a note"):
        game_from(parse_yaml(keys.format("{card: informed, name: Bo}"), path), path, on_disk=False)


@pytest.mark.parametrize(("flips", "is_shown"), [("role", True), ("side", False), ("none", False)])
def test_a_scripts_flip_has_the_name_and_text_and_never_the_note(flips, is_shown):
    seats = {"Ann": HOLMES, "Bea": "townie", "Cal": "townie", "Dov": "townie", "Mal": "goon"}
    script = Script(case="a", rules="classic", seats=seats, start="N1", phases=[["Mal: /kill Ann"]])
    verdict = settle(script, rules := rules_for(flips=flips))
    renderer, state = Renderer(rules, [*seats]), verdict.table.state
    (dawn,) = (renderer.notice(x) for x in verdict.phases[0].closing.notices if "dawn" in x.key)
    assert ("Holmes, Town Cop" in dawn, "A pipe." in dawn) == (is_shown, is_shown)
    assert "Trust" not in f"{dawn} {rules.public_view(state)} {rules.host_view(state)}"
    card = renderer.render("classic/card", {"view": rules.seat_view(state, 0)})
    assert all(words in card for words in ("you are Holmes, Town Cop", "A pipe.", "Trust Watson."))
