"""Cards, set-ups and custom roles, as hosts write them in a game file."""

import pytest

from forum_host.bundled_files import bundled
from forum_host.files import FileError, read_yaml
from forum_host.files.game_file import read_game_file, role_called
from forum_host.files.ready_setups import ready_setups
from forum_host.rules.chance import Chance
from forum_host.rules.classic import Classic
from forum_host.rules.classic.cards import CardReader
from forum_host.rules.night.book import Passive, shipped
from tests.classic.table import Game

BOOK = shipped("classic")
READER = CardReader(BOOK)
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
        ("Cult Member", "cult"),
        ("macho townie", "town macho"),
        ("Town Odd Night Two-Shot Vigilante", "town 2-shot odd-night vigilante"),
        ("mafia rolecop", "mafia role cop"),
        ("town fruit vendor", "town fruit-vendor"),
        ("town jack-of-all-trades (cop, doc)", "town joat (cop/doctor)"),
        ("JOAT (cop (2-shot), doctor)", "town joat (2-shot cop/doctor)"),
        ("Mafia JOAT [Track, Roleblock, Commute]", "mafia joat (tracker/roleblocker/commuter)"),
        ("cop backup", "town cop universal backup"),
        ("Town Back-Up Jail Keeper", "town backup jailer"),
        ("Innocent Children", "town innocent child"),
        ("Mafia-Aligned Strongmen", "mafia strongman"),
        ("Neutral Survivor", "survivor"),
        ("townoddnightcop", "town odd-night cop"),
        ("night 2 1-shot cop", "town 1-shot night 2 cop"),
        ("Sixteen-shot Vig", "town 16-shot vigilante"),
        ("2-shot strongman vigilante goon", "mafia strongman 2-shot vigilante"),
        ("1-shot strongman serial killer", "1-shot strongman serial killer"),
        ("Neighbour B (Mafia A)", "mafia a neighbor b"),
        ("Serial Killer (ninja)", "ninja serial killer"),
        ("town 12\N{NON-BREAKING HYPHEN}shot cop", "town 12-shot cop"),
    ],
)
def test_a_card_is_read_however_it_is_spelt(typed, card):
    assert READER.spelt(typed) == card
    assert READER.read(card.replace(" ", "_")) == READER.read(typed)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("town docter", "did you mean 'doctor'"),
        ("serail killer", "did you mean 'serial killer'"),
        ("serial kiler", "did you mean 'serial killer'"),
        ("town od-night cop", "did you mean 'odd-night'"),
        ("town 2-shto cpo", "did you mean '2-shot'.*did you mean 'cop'"),
        ("town 0-shot cop", "could never act"),
        ("mafai cop", "did you mean 'mafia'"),
        ("town cop none", "no side, role or modifier 'none'"),
        ("Mafia JOAT", r"`Mafia JOAT \(cop, doctor, roleblocker, vigilante\)`"),
        ("joat (2x cop)", "written like `2-shot`"),
        ("joat (cop, doctor", "brackets do not match"),
        ("third party bulletproof", "name its side"),
        ("backup mason", "backup does not go with mason"),
        ("day tracker", "day does not go with tracker"),
        ("weak day cop", "weak does not go with a role that acts by day"),
        ("roleblocker", "begin it with its side"),
        ("", "it is empty"),
        ("town cop cop", "cop twice"),
        ("town mafia cop", "one side"),
        ("town jester", "one side"),
        ("mafia mason", "mason is for town only"),
        ("mafia townie", "one side"),
        ("town godfather", "godfather needs a team"),
        ("mafia serial killer", "a side of its own"),
        ("godfather jester", "godfather needs a team"),
        ("serial killer miller", "miller is for town only"),
        ("mafia 1-shot goon", "1-shot needs a role"),
        ("town odd-night bulletproof", "odd-night does not go with bulletproof"),
        ("town loud vengeful", "loud does not go with vengeful"),
        ("town odd-night even-night cop", "contradict"),
        ("town 1-shot 2-shot cop", "contradict"),
        ("town " * 100, "at most 400 characters"),
    ],
)
def test_a_bad_card_is_refused_with_advice(typed, advice):
    with pytest.raises(ValueError, match=advice):
        READER.read(typed)


@pytest.mark.parametrize("word", ["killer", "bomber", "copy", "trapper", "protector", "mayor"])
def test_no_word_is_offered_for_what_is_no_slip(read, word):
    with pytest.raises(FileError) as refusal:
        read(f"setup: [town {word}, 3 townie, goon]")
    assert "did you mean" not in str(refusal.value)
    assert "custom_roles: [{name: Alien" in str(refusal.value)


@pytest.mark.parametrize(
    "setup",
    [
        "[town 2-shot cop, 3 townie, goon]",
        "[2 shot town cop, 3x Townies, 1 x goon]",
        "[1 town 2 shot cop, 3 × vt, mafia]",
        "town 2-shot cop, 3 townie, goon",
        "|\n  town 2-shot cop\n  3 townie\n  goon",
        "[Town 2-shot Cop x1, three VTs, x1 goon]",
        "[a two-shot cop, Vanilla Townie (3), goon 1x]",
        "[cop (2 shots), VT ×3, (1) goon]",
        "[{Card: 2-shot cop}, {card: townie, count: 3}, {card: one goon}]",
        "{2-shot cop: 1, townie: 3, goon: 1}",
        "{town: [2-shot cop, 3 vanilla], mafia: [vanilla]}",
        "\n  2-shot cop\n  3 townie  # enough?\n  goon",
        "\n2-Shot Cop\n3VT\n\nMafia Goon\nhammer: no",
        "\n* **Town 2-shot Cop**\n* 3 Vanilla Townies\n* 1 Mafia Goon",
        "\n  • 2-shot cop\n  • townie - 3\n  • goon",
        "\n1. 2-shot cop\n2. townie\n3. townie\n4. townie\n5. goon",
        "\n1 - 2-shot cop\n2 - townie\n3 - townie\n4 - townie\n5 - goon",
        "\n1 - 2-shot cop\n3 - townie\n1 - goon",
        "\n[color=green]2-shot cop[/color]\n[b]3x townie[/b]\n[color=#f00]goon[/color]",
        "|\n  Town (4):\n  - 2-shot cop\n  - 3 vanilla\n  Mafia:\n  - vanilla",
        "\nTown: 2-shot cop\nTown: 3 vanilla\nMafia: vanilla",
        "2-shot cop\n3 townie\ngoon",
        ">\n  2-shot cop\n  3 townie\n  goon",
        "town 2-shot cop, 3 townie, mafia\n  goon",
        "\n- **2-shot cop**\n- *3 townie*\n* goon",
        "\n| 2-shot cop | 1 |\n| townie | 3 |\n| goon | 1 |",
        "\n**Town**\n2-shot cop\n3 vanilla\n\nMafia (1)\nvanilla",
        "2-shot cop; 3 townies, and a goon",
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
        ("setup: [999999999 townie, goon]", "3 to 50 seats, not 1000000000"),
        ("setup: [0 goon, 3 townie]", "at least 1"),
        ("setup: [4 townie, jester]", "needs a threat"),
        ("setup: [2 jester, goon]", "at least one town"),
        ("setup: [2 townie, 2 goon]", "already have won"),
        ("setup: [town beholder, mafia beholder, townie]", "at most one beholder"),
        (FIVE + "white_flag: yes", "a mafia of one is out at once"),
        ("setup: [2 townie, 2 goon, werewolf]\nwhite_flag: yes", "2 mafia against 2"),
        ("setup: [2 townie x2, goon]", "two counts"),
        ("setup: [informed townie, townie, goon]", "write {card: town informed, note"),
        ("setup: [{card: cop, nots: a}, townie, goon]", "did you mean note"),
        ("setup: [{name: Baker}, townie, goon]", "'Baker' has no `card`"),
        ("setup: cop9", "Did you mean cop-9"),
        ("setup: ../classic-9", "no ready set-up"),
        ("setup: [[3 townie, goon], [3 townie, goon]]", "under `one_of:`"),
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
        (FIVE + "custom_roles: [{name: a, text: a}, {name: A, text: a}]", "declared twice"),
        (FIVE + "custom_roles: [{name: 3 kings, text: a}]", "a letter first"),
        (FIVE + "custom_roles: [{name: a, text: a, verb: nk}]", "/nk already means"),
        (FIVE + "custom_roles: [{name: a, text: a, verb: lie down}]", "one word"),
        (FIVE + "custom_roles: [{name: a, text: a, target: 2}]", "targets"),
        (FIVE + "custom_roles: [{name: Serial Killer, text: a}]", "already means"),
        (FIVE + "custom_roles: [{name: a, text: a, verb: away}]", "/away already means"),
        (FIVE + "custom_roles: [{name: a, text: a, targets: 2}]", "give it a verb"),
        (FIVE + "custom_roles: [{name: a, text: a, acts_as: mafia cop}]", "takes no side"),
        (FIVE + "custom_roles: [{name: a, text: a, acts_as: docter}]", "did you mean 'doctor'"),
        (FIVE + "custom_roles: [{name: a, text: a, acts_as: bomb, verb: go}]", "no action"),
        (FIVE + "custom_roles: [{name: a, text: a, acts_as: cop, targets: 2}]", "takes 1"),
        (FIVE + "custom_roles: [{name: a, text: a, acts_as: day cop doc, verb: go}]", "both by"),
        (FIVE + "custom_roles: {Seer: {txt: a}}", "Seer: give its text"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(read, keys, advice):
    with pytest.raises(FileError, match=advice):
        read(keys)


def test_every_fault_is_told_at_once(read):
    with pytest.raises(FileError) as refusal:
        read("setup: [docter, joat, 2 beholder, 0 goon, white mage, roleblocker, informed, vt]")
    lines = str(refusal.value).splitlines()
    assert lines[0].endswith("setup: 7 faults:")
    for word in ("doctor", "brackets", "one beholder", "at least 1", "'mage'", "side", "note"):
        assert any(word in line for line in lines[1:8])


@pytest.mark.parametrize(
    "setup",
    [
        "[JOAT (cop, doctor), JOAT (tracker, doctor), goon]",
        '["JOAT (cop", "doctor)", "JOAT (tracker", "doctor)", "goon"]',
        "[{card: JOAT (cop, doctor), name: A}, {card: JOAT (tracker, doctor)}, goon]",
        "JOAT (cop, doctor), JOAT (tracker, doctor), goon",
    ],
)
def test_a_comma_in_brackets_splits_no_card(read, setup):
    rules = read(f"setup: {setup}\ndeal: {{ann: JOAT (cop, doctor), bea: joat (tracker, doctor)}}")
    cards = ("town joat (cop/doctor)", "town joat (tracker/doctor)", "goon")
    assert rules.settings.decks == (cards,)
    assert rules.settings.deal == {"ann": cards[0], "bea": cards[1]}


def test_a_card_dealt_by_hand_may_list_its_roles_in_another_order(read):
    rules = read("setup: [loyal 2-shot cop doc, vt, goon]\ndeal: {ann: doc 2-shot loyal cop}")
    assert rules.settings.deal == {"ann": rules.settings.decks[0][0]}


def test_a_heading_gives_the_side_of_cards_that_name_none(read):
    rules = read("setup: |\n  Mafia:\n  doctor\n  SK\n  Town:\n  roleblocker\n  3 vanilla")
    assert rules.settings.decks[0][:3] == ("mafia doctor", "serial killer", "town roleblocker")


def test_a_custom_role_is_not_the_built_in_one_whose_name_it_takes(read):
    roles = "custom_roles: [{name: Cop, text: You sniff., acts_as: tracker}]\n"
    settings = read(roles + "setup: [cop, sheriff, deputy, backup cop, vt, goon]").settings
    cards = settings.decks[0]
    game = Game(cards, "N1", role_names={"cop": "Seer"}, **settings.model_dump())
    assert "you are Town Cop" in game.page("card", "Ann")
    assert "you are Town Seer" in game.page("card", "Bea")
    game.modkill("Ann")
    assert [player.role for player in game.table.players[2:4]] == ["backup cop", "Cop"]


@pytest.mark.parametrize("path", sorted(bundled("games").glob("setups/*")), ids=lambda p: p.stem)
def test_a_ready_set_up_is_stored_as_its_cards(read, path):
    rules = read(f"setup: {path.stem}")
    stored = Classic.settings_type.model_validate_json(rules.settings.model_dump_json())
    assert stored == rules.settings
    size = path.stem.rpartition("-")[2]
    assert not size.isdigit() or rules.usual_seats == int(size)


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
    assert "you are Mafia Poisoner\n\n> You poison." in game.page("card", "Ann")
    assert not game.order("Ann", "/poison Bea").refused
    assert [flag.key for flag in game.close().flags] == ["night.custom_order"]
    assert game.dead == []


def test_a_card_is_composed_from_its_parts():
    game = Game(["town 2-shot odd-night loud vigilante", "townie", "goon"])
    page = game.page("card", "Ann")
    assert page.startswith("## Ann, you are Town 2-shot Odd-night Loud Vigilante\n\n")
    assert "On two odd nights of the game you may shoot a player." in page
    assert "is told your name." in page


def test_the_hosts_may_rename_roles():
    game = Game(["town cop", "townie", "goon"], role_names={"cop": "*Seer*", "goon": "Wolf"})
    assert "you are Town \\*Seer\\*" in game.page("card", "Ann")
    assert "you are Mafia Wolf" in game.page("card", "Cal")


@pytest.mark.parametrize("role", ["townie", "goon", "jester", "survivor", "member"])
def test_a_card_with_no_role_can_be_renamed_too(role):
    card, names = role.replace("member", "cultist"), {role_called(role.title()): "Miller's Son"}
    game = Game([card, "town cop", "town doctor", "town tracker", "godfather"], role_names=names)
    assert "Miller's Son" in game.page("card", "Ann")


def test_every_role_and_modifier_has_words_of_its_own():
    needs_more = {Passive.KIT, Passive.ENABLES}
    roles = [role for role in BOOK.roles if needs_more.isdisjoint(role.passive)]
    cards = [f"{'' if role.side else 'mafia'} {role.name}" for role in roles]
    cards += [f"town {one.name.replace('N', '2')} cop" for one in BOOK.modifiers]
    cards.remove("mafia investigation-immune")  # it does just what a godfather does
    noted = [{"card": card, "note": "The informed need one."} for card in cards]
    pages = [Game([card, *["townie"] * 3, "goon"]).page("card", "Ann") for card in noted]
    powers = [page.split("\n\n")[1] for page in pages]
    assert len(set(powers)) == len(cards)


def test_a_copy_of_the_ready_game_overrides_no_key_of_a_ready_set_up():
    brought = {key for one in ready_setups().values() for key in one.settings}
    assert "night" in brought
    assert brought & read_yaml(bundled("games") / "classic-9.yaml").keys() == set()
