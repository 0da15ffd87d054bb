import pytest

from forum_host.reading.players import Doubt
from forum_host.rules.roster import Roster

HANNAH, LIZARD, GHOST, MODESTY = range(4)
ROSTER = Roster(
    ("hannah", "Lizard99", "Ghostboy", "Modesty"), hosts=("hana", "MrWolf"), bot="hostbot"
)


@pytest.mark.parametrize(
    ("typed", "doubt"),
    [
        ("hana", Doubt("hana")),
        ("@Hana!", Doubt("hana")),
        ("hana, obviously", Doubt("hana")),
        ("wolf", Doubt("MrWolf")),
        ("hostbot", Doubt("hostbot")),
        ("the moderator", Doubt("hana", (MODESTY,))),
        ("Mod", Doubt("hana", (MODESTY,))),
        ("han", Doubt("hana", (HANNAH,))),
        ("wizard", Doubt(None, (LIZARD,))),
        ("Otto", Doubt()),
    ],
)
def test_a_host_or_a_weak_likeness_is_no_player(typed, doubt):
    assert ROSTER.find(typed) == ROSTER.find(typed, near=False) == ()
    assert ROSTER.doubt(typed) == doubt


@pytest.mark.parametrize(
    ("typed", "seat"), [("Hannah", HANNAH), ("hann", HANNAH), ("lizard", LIZARD), ("ghost", GHOST)]
)
def test_a_player_who_fits_better_than_any_host_is_found(typed, seat):
    assert ROSTER.find(typed) == (seat,)


def test_a_word_to_the_host_may_follow_a_full_name():
    assert ROSTER.find("Ghostboy, thanks hana") == (GHOST,)


def test_a_host_s_name_that_is_also_a_seat_s_means_the_seat():
    assert Roster(("Otto", "Hana"), hosts=("hana",)).find("han") == (1,)
