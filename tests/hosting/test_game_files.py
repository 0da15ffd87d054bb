"""Game files as hosts write them."""

from datetime import timedelta
from textwrap import indent

import pytest
import yaml

from forum_host.bundled_files import bundled
from forum_host.files import FileError
from forum_host.files.game_file import read_game_file
from forum_host.render import catalogue
from tests.notices import notice
from tests.rig import CASE, PLAYERS

KEYS = {
    "name": "letters-7",
    "title": "Correspondence Mafia for seven",
    "rules": "correspondence",
    "category": "1",
    "hosts": "[hana]",
    "players": "[ann, boris, cyril, dina, edgar, gina, otto]",
}


@pytest.fixture
def read(tmp_path):
    def read(**changes):
        path = tmp_path / "game.yaml"
        keys = {key: value for key, value in (KEYS | changes).items() if value is not None}
        path.write_text("".join(f"{key}: {value}\n" for key, value in keys.items()))
        return read_game_file(path)

    return read


def test_yaml_turns_no_time_or_name_into_something_else(read):
    file, _ = read(deadline="17:00", players="[off, 007, 1e3, no, null, 1_000, 1.50]", name="2030")
    assert file.deadline == "17:00 UTC" and file.name == "2030"
    assert file.players == ("off", "007", "1e3", "no", "null", "1_000", "1.50")


def test_loose_spellings_are_understood(read):
    file, rules = read(
        rules="Correspondence", hosts="hana, @ivo", approval="30 Minutes", reminders="6h, 1h"
    )
    assert file.hosts == ("hana", "ivo") and file.wait == timedelta(minutes=30)
    assert file.reminders == (timedelta(hours=6), timedelta(hours=1))
    assert rules.settings.phase == timedelta(hours=24)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"rules": None}, "rules: this key is missing"),
        ({"rules": "werewolf"}, "rules: .*correspondence.* market"),
        ({"title": None}, "title"),
        ({"title": "' '"}, "title"),
        ({"name": "my game"}, "name: .*letters-7"),
        ({"category": "Mafia"}, "category"),
        ({"hosts": "[]"}, "hosts"),
        ({"dedline": "17:00"}, "dedline.*deadline"),
        ({"night": "12h"}, "night"),
        ({"deadline": "25:00"}, "deadline: .*17:00 UTC"),
        ({"deadline": "17:00 CEST"}, "deadline: .*Europe/Berlin"),
        ({"phase": "24"}, "phase: .*24h"),
        ({"phase": "0s"}, "phase"),
        ({"approval": "yes"}, "approval: .*required, auto"),
        ({"reminders": "[soon]"}, "reminders"),
        ({"terms": "{murder: nap}"}, "murder"),
        ({"players": "[ann, boris]"}, "players: .*5 to 15"),
        ({"players": "[ann, Ann, c, d, e, f, g]"}, "players: Ann"),
        ({"players": "[hana, b, c, d, e, f, g]"}, "players: hana"),
        ({"players": "[ann lee, b, c, d, e, f, g]"}, "players.*ann lee"),
        ({"seats": "9"}, "seats"),
        ({"players": None, "seats": "16"}, "seats: .*5 to 15"),
        ({"rules": "market", "mafia": "4"}, "mafia: .*at most 3"),
        ({"rules": "market", "draft_order": "[ann, boris]"}, "draft_order: .*cyril"),
        ({"rules": "market", "draft_scores": "missing.csv"}, "missing.csv"),
    ],
)
def test_a_bad_file_gets_one_message_with_the_file_and_the_key(read, changes, complaint):
    with pytest.raises(FileError, match=complaint) as refusal:
        read(**changes)
    assert "game.yaml" in str(refusal.value) or "missing.csv" in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("alerts.all_clear.edits: The board is back.", "The board is back."),
        ("alerts:\n    all_clear: {edits: Back in town}", "Back in town"),
        ("alerts.all_clear:\n    edits: Game #3 of {title}  # ours", "Game #3 of {title}"),
        ("alerts.all_clear.edits: #1 is back, @all", "#1 is back, @all"),
        ("alerts.all_clear.edits: '{title} is #1: yes'", "{title} is #1: yes"),
        ("alerts.all_clear.edits: |\n    # {title}\n    Back.", "# {title}\nBack.\n"),
    ],
)
def test_wording_is_kept_as_typed_under_dotted_keys(read, typed, text):
    assert read(wording=f"\n  {typed}")[0].wording == {"alerts.all_clear.edits": text}


def test_what_the_wording_command_lists_can_be_pasted(read):
    listed = yaml.safe_dump(catalogue.rewordable(), allow_unicode=True, width=10_000)
    assert read(wording="\n" + indent(listed, "  "))[0].wording == catalogue.rewordable()


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("Alerts.Full: All taken", "wording: there is no message Alerts.Full"),
        ("alerts: {ful: All taken}", "no message alerts.ful; did you mean alerts.full"),
        ("alerts.full: A\n  alerts: {full: B}", "wording: alerts.full is given twice"),
        ("alerts.full:", "wording: alerts.full: write its text"),
        ("alerts.full: {seats}", "wording: alerts.full: .*straight quotes"),
        ("alerts.full: [seats]", "wording: alerts.full: .*straight quotes"),
        ("alerts.full: {seats} are taken", "line 8: .*straight quotes"),
        ("{alerts.full: All {seats} are taken}", "line 8: .*straight quotes"),
        ("alerts.full: All {chairs} are taken", "alerts.full: it has no placeholder {chairs}"),
        ("alerts.full: All {seats are taken", "alerts.full: braces stand singly"),
        ("alerts.full: All <<{seats} are taken", "alerts.full: close each << with >>"),
        ("alerts.full: # All taken", 'line 8: "# All taken" could be a comment'),
    ],
)
def test_bad_wording_is_refused_with_its_key_or_line(read, typed, complaint):
    with pytest.raises(FileError, match=complaint):
        read(wording=f"\n  {typed}")


def test_the_shipped_game_files_are_valid():
    files = [read_game_file(path)[0] for path in bundled("games").glob("*.yaml")]
    assert {file.rules for file in files} >= {"correspondence", "market"}


def test_what_the_forum_does_not_know_stops_the_start_before_anything_is_sent(rig):
    for keys, complaint in [
        ({"players": [*PLAYERS[:5], "xerxes", "yorick"]}, "players: .*xerxes or yorick"),
        ({"hosts": ["xerxes"]}, "hosts: .*xerxes"),
        ({"hosts": ["HostBot"]}, "hosts: .*daemon's account"),
        ({"spectators": ["xerxes"]}, "spectators: .*xerxes"),
        ({"category": 99}, "category: .*99"),
    ]:
        with pytest.raises(FileError, match=complaint):
            rig.start(name="letters", **keys)
    rig.poll()
    assert rig.forum.topics("hostbot") == []

    rig.start(name="letters")
    with pytest.raises(FileError, match="already a game"):
        rig.start(name="Letters")


def test_players_with_odd_names_can_be_voted_for(make_rig):
    names = ["off", "007", "1e3", "nobody", "Ann_B", "a.b-c", "x_y_z"]
    game = make_rig(names).start(players=[name.lower() for name in names])
    assert list(game.status["players"]) == names
    for voter, target in zip(names, [*names[1:], names[0]], strict=True):
        receipt = game.answer(game.post(voter, f"{CASE} [vote]@{target}[/vote]"))
        assert notice("post_receipt", vote=target) in receipt and target in receipt.replace(
            "\\", ""
        )
