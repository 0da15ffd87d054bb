"""The game names its messages by short keys, which the catalogue's own test cannot check."""

import re
from pathlib import Path

import pytest

from forum_host.reading.message import Held
from forum_host.render.catalogue import all_messages
from forum_host.render.renderer import Renderer
from forum_host.rules import correspondence
from forum_host.rules.correspondence.posts import Flag
from tests.correspondence.playing import SEATS, Game
from tests.wording import assert_words_each

# The calls that take a key, and the groups under which they may look for it
CALLS = {
    "say|notice|refusal|_tell": [""],
    "refuse": ["post_refused."],
    "_refuse": ["order_refused.", "correction_refused."],
    "_confirm": ["order_receipt."],
    "_explain": ["reasoning."],
}


@pytest.mark.parametrize(("calls", "groups"), CALLS.items())
def test_every_key_that_a_call_names_is_there(calls, groups):
    source = "".join(path.read_text() for path in Path(correspondence.__file__).parent.glob("*.py"))
    keys = re.findall(rf'\b(?:{calls})\(\s*(?:\w+, )*"([\w.]+)"', source)
    there = all_messages()
    assert keys
    assert [x for x in keys if not any(f"correspondence.{g}{x}" in there for g in groups)] == []


@pytest.mark.parametrize(
    ("reasons", "group"), [(Flag, "sign"), (Flag, "sign_for_hosts"), (Held, "held")]
)
def test_every_reason_is_worded(reasons, group):
    assert_words_each(reasons, f"correspondence.{group}")


def test_the_opening_explains_only_the_roles_that_are_renamed():
    game = Game()
    renderer = Renderer(game.rules, list(SEATS), role_names={"goon": "*Spy*"})
    opening = renderer.render(
        "correspondence/opening", {"view": game.rules.public_view(game.state)}
    )
    assert re.findall(r"A (\w+) is called (.*) in", opening) == [("Goon", r"**\*Spy\***")]


def test_a_townies_view_tells_nothing_of_the_mafia():
    game, other = Game(), Game(seats={**SEATS, "Gina": "townie", "Eve": "godfather"})
    for raw in ("/kill Dov", "/tiebreak Bea, Cal", "/switch roles"):
        game.send("Gina", raw)
    assert game.rules.seat_view(game.state, 2) == other.rules.seat_view(other.state, 2)
