"""Cards, set-ups and custom roles, as hosts write them in a game file."""

import pytest

from forum_host.bundled_files import bundled
from forum_host.files import FileError
from forum_host.files.game_file import read_game_file
from forum_host.rules.chance import Chance
from forum_host.rules.classic import Classic
from forum_host.rules.classic.cards import Vocabulary, text_of
from forum_host.rules.night.standard import MODIFIERS, ROLES
from tests.classic.table import Game

PLAYERS = ["ann", "bea", "cal", "dov", "eve"]
FIVE = "setup: [town cop, 3 townie, goon]\n"
POISONER = "custom_roles: [{name: Poisoner, text: You poison., verb: poison}]\n"


@pytest.fixture
def read(tmp_path):
    def read_keys(keys):
        path = tmp_path / "game.yaml"
        path.write_text(
            f"name: a\ntitle: A game for us all\nrules: classic\ncategory: 1\nhosts: hana\n{keys}",
            encoding="utf-8",
        )
        return read_game_file(path)[1]

    return read_keys


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("Vanilla", "townie"),
        ("town VT", "townie"),
        ("mafia vanilla", "goon"),
        ("Godfather", "mafia godfather"),
        ("masons", "town mason"),
        ("macho townie", "town macho"),
        ("Town Odd Night Two-Shot Vigilante", "town 2-shot odd-night vigilante"),
        ("mafia rolecop", "mafia role cop"),
        ("town fruit vendor", "town fruit-vendor"),
        ("town jack-of-all-trades", "town joat"),
        ("Serial Killer (ninja)", "ninja serial killer"),
        ("town 12\N{NON-BREAKING HYPHEN}shot cop", "town 12-shot cop"),
    ],
)
def test_a_card_is_read_however_it_is_spelt(typed, card):
    assert text_of(Vocabulary().read(typed)) == card
    assert Vocabulary().read(card.replace(" ", "_")) == Vocabulary().read(typed)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("town docter", "nearest is 'doctor'"),
        ("serail killer", "nearest is 'serial killer'"),
        ("serial kiler", "nearest is 'serial killer'"),
        ("town od-night cop", "nearest is 'odd-night'"),
        ("town 0-shot cop", "nearest is '1-shot'"),
        ("mafai cop", "nearest is 'mafia'"),
        ("roleblocker", "begin it with its side"),
        ("", "begin it with its side"),
        ("town cop doctor", "at most one role"),
        ("bulletproof serial killer", "at most one role"),
        ("town mafia cop", "one side"),
        ("town jester", "a side of its own"),
        ("mafia mason", "mason is for town only"),
        ("mafia townie", "townie is for town only"),
        ("town godfather", "godfather is for mafia only"),
        ("miller serial killer", "a side of its own"),
        ("godfather jester", "a side of its own"),
        ("serial killer miller", "miller is for town only"),
        ("mafia 1-shot goon", "1-shot needs a role with a night action"),
        ("town odd-night bulletproof", "odd-night needs a role"),
        ("town loud vengeful", "loud needs a role"),
        ("town odd-night even-night cop", "contradict"),
        ("town 1-shot 2-shot cop", "contradict"),
        ("town " * 50, "at most 200 characters"),
    ],
)
def test_a_bad_card_is_refused_with_advice(typed, advice):
    with pytest.raises(ValueError, match=advice):
        Vocabulary().read(typed)


@pytest.mark.parametrize(
    "setup",
    [
        "[town 2-shot cop, 3 townie, goon]",
        "[2 shot town cop, 3x Townies, 1 x goon]",
        "[1 town 2 shot cop, 3 × vt, mafia]",
        "town 2-shot cop, 3 townie, goon",
        "|\n  town 2-shot cop\n  3 townie\n  goon",
        "{One Of: [[town 2-shot cop, 3 townie, goon]]}",
    ],
)
def test_a_set_up_is_read_however_it_is_laid_out(read, setup):
    deck = read(f"setup: {setup}").deck(5, PLAYERS)
    assert deck == ["town_2-shot_cop", "townie", "townie", "townie", "goon"]


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("", "setup: this is missing"),
        ("setup: [townie, goon]", "3 to 50 seats, not 2"),
        ("setup: [999999999 townie, goon]", "at most 50 seats"),
        ("setup: [0 goon, 3 townie]", "at least 1"),
        ("setup: [4 townie, jester]", "needs mafia or a serial killer"),
        ("setup: [2 jester, goon]", "at least one town"),
        ("setup: [2 townie, 2 goon]", "already have won"),
        ("setup: [town beholder, mafia beholder, townie]", "at most one beholder"),
        ("setup: [3 townie, 2 serial killer]", "at most one serial killer"),
        ("setup: cop9", "Did you mean cop-9"),
        ("setup: ../classic-9", "no ready set-up"),
        ("setup: [[3 townie, goon], [3 townie, goon]]", "under `one_of:`"),
        ("setup: {townie: 3, goon: 1}", "write a list of cards"),
        ("setup: {one_of: []}", "1 to 20 lists"),
        ("setup: {one_of: [[3 townie, goon], [4 townie, goon]]}", "same number of seats"),
        ("setup: {one_of: [[3 townie, goon], [3 towny, goon]]}", "list 2: 'towny'"),
        (FIVE + "players: [ann, bea, cal]", "players: the set-up has 5 cards"),
        (FIVE + "seats: 6", "seats: the set-up has 5 cards"),
        (FIVE + "deal: {ann: town doctor}", "'town doctor' is short"),
        (FIVE + "deal: {ann: goon, bea: goon}", "'goon' is short"),
        (FIVE + "deal: {ann: goon, Ann: townie}", "there twice"),
        (FIVE + f"players: {PLAYERS}\ndeal: {{zoe: goon}}", "zoe is not one of the players"),
        (FIVE + "custom_roles: [{name: Loud Cop, text: a}]", "already means something"),
        (FIVE + "custom_roles: [{name: a, text: a}, {name: A, text: a}]", "already means"),
        (FIVE + "custom_roles: [{name: 3 kings, text: a}]", "a letter first"),
        (FIVE + "custom_roles: [{name: a, text: a, verb: nk}]", "/nk already means"),
        (FIVE + "custom_roles: [{name: a, text: a, verb: lie down}]", "one word"),
        (FIVE + "custom_roles: [{name: a, text: a, target: 2}]", "targets"),
        (FIVE + "custom_roles: {Seer: {txt: a}}", "Seer: give its text"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(read, keys, advice):
    with pytest.raises(FileError, match=advice):
        read(keys)


@pytest.mark.parametrize("path", sorted(bundled("games").glob("setups/*")), ids=lambda p: p.stem)
def test_a_ready_set_up_is_stored_as_its_cards(read, path):
    rules = read(f"setup: {path.stem}")
    stored = Classic.settings_type.model_validate_json(rules.settings.model_dump_json())
    assert stored == rules.settings
    assert rules.usual_seats == int(path.stem.rpartition("-")[2])


def test_the_seed_draws_among_lists_and_keeps_cards_dealt_by_hand(read):
    rules = read("setup: {one_of: [cop-9, vanilla-9]}\ndeal: {'@Bea': Mafia Goon}")
    names = [*PLAYERS, "fay", "gus", "hal", "ida"]
    deals = [rules.lineup(names).dealt(Chance(str(seed))) for seed in range(20)]
    assert rules.deck(9, names) == ["?"] * 9
    assert {cards[1] for cards in deals} == {"goon"}
    assert {"town_cop" in cards for cards in deals} == {True, False}


def test_a_closed_set_up_passes_the_check_of_custom_templates(read, tmp_path):
    (tmp_path / "own").mkdir()
    assert read(FIVE + "open: no\ntemplates: own").deck(5, PLAYERS) == ["?"] * 5


@pytest.mark.parametrize(
    "roles", [POISONER, "custom_roles: {Poisoner: {Text: You poison., verb: /Poison}}\n"]
)
def test_a_custom_order_is_collected_for_the_hosts_and_does_nothing(read, roles):
    settings = read(roles + "setup: [3 townie, mafia poisoner]").settings.model_dump()
    game = Game(["mafia poisoner", "townie", "townie", "townie"], "N1", **settings)
    assert "you are Mafia Poisoner\n\nYou poison." in game.page("card", "Ann")
    assert not game.order("Ann", "/poison Bea").refused
    assert [flag.key for flag in game.close().flags] == ["night.custom_order"]
    assert game.dead == []


def test_a_card_is_composed_from_its_parts():
    game = Game(["town 2-shot odd-night loud vigilante", "townie", "goon"])
    assert game.page("card", "Ann").startswith(
        "## Ann, you are Town 2-shot Odd-night Loud Vigilante\n\n"
        "Twice in the game, on an odd night, you may shoot a player, who dies unless protected. "
        "Whoever your role's action visits is told your name."
    )


def test_the_hosts_may_rename_roles():
    game = Game(["town cop", "townie", "goon"], role_names={"cop": "*Seer*", "goon": "Wolf"})
    assert "you are Town \\*Seer\\*" in game.page("card", "Ann")
    assert "you are Mafia Wolf" in game.page("card", "Cal")


def test_every_role_and_modifier_has_words_of_its_own():
    cards = [f"{'' if role.side else 'town'} {name}" for name, role in ROLES.items()]
    cards += [f"{one.side or 'town'} {name} cop" for name, one in MODIFIERS.items()]
    pages = [Game([card, *["townie"] * 3, "goon"]).page("card", "Ann") for card in cards]
    powers = [page.split("\n\n")[1] for page in pages]
    assert len(set(powers)) == len(cards)
