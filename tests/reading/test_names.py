import pytest
from hypothesis import given
from hypothesis import strategies as st

from forum_host.reading.names import find_players, match_player, weakly_like

SHORT = ["Ann", "Bea", "Cal", "Dov", "Eve", "Mal", "Ned"]
LONG = [
    "Bartholomew",
    "NightOwl_99",
    "TheQuickRedFox",
    "King of Spades",
    "innkeeper",
    "MissHowthorne",
    "silverteapot",
    "Zoë",
    "0tt0",
]
NUMBERED = [f"player{number}" for number in range(1, 25)]


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        (" @bartholomew. ", "Bartholomew"),
        ("night owl 99", "NightOwl_99"),
        ("zoe", "Zoë"),
        ("ＺＯＥ", "Zoë"),
        ("Vote: Zoë", "Zoë"),
        ("bart", "Bartholomew"),
        ("TQRF", "TheQuickRedFox"),
        ("qrf", "TheQuickRedFox"),
        ("KoS", "King of Spades"),
        ("KS", "King of Spades"),
        ("owl", "NightOwl_99"),
        ("keep", "innkeeper"),
        ("pot", "silverteapot"),
    ],
)
def test_exact_names_and_short_forms_count_even_in_trades(typed, player):
    assert find_players(typed, LONG) == find_players(typed, LONG, near=False) == (player,)


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        ("Zoë, obviously", "Zoë"),
        ("Otto", "0tt0"),
        ("Bartholemew", "Bartholomew"),
        ("NightOwl_98", "NightOwl_99"),
        ("Barhtol", "Bartholomew"),
        ("Hawthorn", "MissHowthorne"),
        ("STP", "silverteapot"),
        ("KSpades", "King of Spades"),
        ("Barty", "Bartholomew"),
        ("Bortlemew", "Bartholomew"),
        ("Keeperino", "innkeeper"),
        ("that silly teapot", "silverteapot"),
    ],
)
def test_near_spellings_count_except_in_trades(typed, player):
    assert find_players(typed, LONG) == (player,)
    assert find_players(typed, LONG, near=False) == ()


MANGLED = ["3l1t3Hunter", "TwoFaced", "Caroline", "quickredfox99", "ThreeBlindMice", "Lizard7"]
MANGLED += ["Captain Spoon", "thesilverteapot", "crazyorganist", "Bob", "Bobby", "Phoenix", "Wyx"]


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        ("elite", "3l1t3Hunter"),
        ("2face", "TwoFaced"),
        ("Karo", "Caroline"),
        ("Caaaaaro", "Caroline"),
        ("qrf99", "quickredfox99"),
        ("Spoony", "Captain Spoon"),
        ("scumspoon", "Captain Spoon"),
        ("STP", "thesilverteapot"),
        ("orgnist", "crazyorganist"),
        ("Fenix", "Phoenix"),
        ("Pheo", "Phoenix"),
        ("Varoline", "Caroline"),
        ("Bob (L-1)", "Bob"),
        ("Caro (sorry, Bobby)", "Caroline"),
        ("Liz for not answering Bob", "Lizard7"),
        ("CS. Obviously.", "Captain Spoon"),
        ("vote: Karo", "Caroline"),
    ],
)
def test_mangled_names_and_names_before_a_remark(typed, player):
    assert find_players(typed, MANGLED) == (player,)


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        ("wizard", "Lizard7"),
        ("Wyc", "Wyx"),
        ("TMB", "ThreeBlindMice"),
        ("3BM", "ThreeBlindMice"),
        ("Cardiff", "Caroline"),
        ("zar", "Lizard7"),
    ],
)
def test_a_weak_likeness_is_only_somebody_to_ask_about(typed, player):
    assert find_players(typed, MANGLED) == ()
    assert weakly_like(typed, MANGLED) == (player,)


@pytest.mark.parametrize("typed", ["Zygmunt", "not Caroline", "no", "7", ""])
def test_a_stranger_is_like_nobody(typed):
    assert weakly_like(typed, MANGLED) == ()


@pytest.mark.parametrize(
    "typed", ["TheDoctor", "CP", "Thor", "Bob (not really)", "Bob - no, wait", "Ms. Marple"]
)
def test_a_chance_likeness_or_a_retraction_is_no_match(typed):
    assert find_players(typed, MANGLED) == ()


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        ("राम", "रामलाल"),
        ("रमा", "रमादेवी"),
        ("ТЛ", "ТёмныйЛорд"),
        ("лорд", "ТёмныйЛорд"),
        ("小明", "王小明"),
        ("Jose\u0301", "José"),
        ("jose", "Jose"),
    ],
)
def test_names_in_any_script(typed, player):
    players = ["रामलाल", "रमादेवी", "ТёмныйЛорд", "王小明", "José", "Jose"]
    assert find_players(typed, players, near=False) == (player,)


@pytest.mark.parametrize(
    ("typed", "players", "candidates"),
    [
        ("an", ["Ann", "Anna", "Bea"], ("Ann", "Anna")),
        ("owl", ["NightOwl", "Owlbear"], ("NightOwl", "Owlbear")),
        ("owl.", ["owl", "_owl"], ("owl", "_owl")),
        ("Marian", ["Marion", "Maria", "Otto"], ("Marion", "Maria")),
        ("Ann or Bea", SHORT, ("Ann", "Bea")),
        ("Ann, Bea", SHORT, ("Ann", "Bea")),
        ("player13", ["player1", "player12"], ("player1", "player12")),
        ("player1", ["player12", "player2"], ("player12", "player2")),
    ],
)
def test_doubt_names_the_candidates_and_matches_nobody(typed, players, candidates):
    assert find_players(typed, players) == candidates
    assert match_player(typed, players) is None


@pytest.mark.parametrize(
    "typed",
    ["Hal", "Sal", "Ted", "Ben", "Max", "nobody", "no one", "no lynch", "not Ann", "", "@", "?"],
)
def test_a_short_roster_takes_no_stranger(typed):
    assert find_players(typed, SHORT) == ()


@pytest.mark.parametrize(
    "typed", ["me", "no", "no one", "no lynch", "anyone but Melanie", "everyone"]
)
def test_words_with_a_meaning_of_their_own_are_no_short_forms(typed):
    assert find_players(typed, ["Melanie", "Nora", "ChosenOne", "Lynchpin", "Eve"]) == ()


def test_a_player_may_be_called_nobody():
    assert match_player("nobody", ["Nobody", "Nora"]) == "Nobody"


@pytest.mark.parametrize(
    "player", ["007", "off", "1e3", "_owl", "owl", "Ann", "Anna", "player1", "player12", "小明"]
)
def test_an_exact_name_beats_its_neighbours(player):
    players = ["007", "off", "1e3", "_owl", "owl", "Ann", "Anna", "小明", "小明明", *NUMBERED]
    assert match_player(f"@{player.upper()}", players) == player


def test_numbers_are_compared_whole():
    assert match_player("p1", NUMBERED) == "player1"
    assert match_player("Player 12", NUMBERED) == "player12"
    assert find_players("player1", ["player12"], near=False) == ()
    assert find_players("12", NUMBERED) == ()
    assert find_players("00", ["007"]) == ()


def test_players_may_be_any_iterable_and_may_repeat():
    assert match_player("an", iter(["Ann", "Ann", "Bea"])) == "Ann"


def test_an_essay_is_no_name():
    assert find_players("Ann " * 100_000, SHORT) == ()


@given(st.text(max_size=12), st.lists(st.text(max_size=12), max_size=8), st.booleans())
def test_the_order_of_the_roster_never_matters(typed, players, near):
    found = find_players(typed, players, near=near)
    assert set(found) <= set(players)
    assert set(found) == set(find_players(typed, players[::-1], near=near))


@given(st.text("abAB1_ ", max_size=6), st.lists(st.text("abAB1_", max_size=8), max_size=6))
def test_near_spellings_never_overrule_better_evidence(typed, players):
    strict = find_players(typed, players, near=False)
    assert strict in ((), find_players(typed, players))
