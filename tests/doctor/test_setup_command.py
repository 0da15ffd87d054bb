"""`forum-host setup`, and a ready set-up in a referee's script."""

import json
from pathlib import Path

import pytest

from forum_host.bundled_files import bundled


@pytest.mark.parametrize(
    "text",
    [
        "Sheriff\n3 VT\nGoon\n",
        "- Sheriff\n- 3 VT\n- Goon\n",
        "Sheriff, 3 VT, Goon",
        "setup: [Sheriff, 3 VT, Goon]\nopen: no\n",
    ],
)
def test_each_card_is_shown_with_its_role_pm(cli, text):
    Path("cards.yaml").write_text(text)
    result = cli("setup", "cards.yaml")
    assert result.status == 0 and "1 × **Town Cop**, from `Sheriff`" in result.out
    assert result.out.count(", you are ") == 3 and "/check Name" in result.out


def test_a_ready_set_up_is_shown_by_its_name(cli):
    assert "List 4 of 4" in cli("setup", "c9").out


def test_a_file_with_no_cards_to_show_is_answered(cli):
    Path("cards.txt").write_text("docter\nwizard\ngoon")
    result = cli("setup", "cards.txt")
    assert result.status == 2 and "2 faults" in result.err
    assert "only a classic game" in cli("setup", bundled("games") / "market-24.yaml").err


def test_a_script_takes_the_keys_of_its_ready_set_up(cli):
    Path("script.yaml").write_text(
        "- case: a\n  rules: classic\n  settings: {setup: nightless-12}\n  phases: [[]]\n"
        "  seats: {Ann: joat (cop, doctor), Bea: joat (tracker, doctor), Mal: goon}\n"
    )
    (result,) = json.loads(cli("referee", "script.yaml", "--json").out)
    assert result["phase"] == "D2" and result["roles"]["Bea"] == "joat"
