import pytest
from hypothesis import given
from hypothesis import strategies as st

from forum_host.reading.merging import own_edit

OWN = "Teh case is clear. [vote]Bo[/vote]"


@pytest.mark.parametrize(
    ("tampered", "edited", "right"),
    [
        ("Teh case is clear. [vote]Cy[/vote]", "The case is clear. [vote]Cy[/vote]", "The{}Bo"),
        ("Teh case is clear. [vote]Cy[/vote]", "Teh case is clear. [vote]Di[/vote]", "Teh{}Di"),
        ("Teh case is clear.", "The case is clear.", "The{}Bo"),
        (f"I am mafia. {OWN}", "I am mafia. Teh case is clear. [vote]Di[/vote]", "Teh{}Di"),
        (f"I am mafia. {OWN}", OWN, "Teh{}Bo"),
    ],
)
def test_only_the_authors_changes_are_kept(tampered, edited, right):
    assert own_edit(OWN, tampered, edited) == right.format(" case is clear. [vote]") + "[/vote]"


def test_a_change_inside_anothers_words_cannot_be_told_apart():
    assert own_edit(OWN, f"{OWN} I am mafia", f"{OWN} I was mafia") is None


TEXTS = st.lists(st.sampled_from(["a", "b", "cd", " ", "\n", "."]), max_size=12).map("".join)


@given(TEXTS, TEXTS)
def test_an_edit_that_changes_nothing_restores_the_authors_text(own, other):
    assert own_edit(own, other, other) == own
    assert own_edit(own, own, other) == other
