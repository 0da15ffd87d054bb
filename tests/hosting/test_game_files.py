"""Game files as hosts write them."""

from datetime import timedelta

import pytest

from forum_host.bundled_files import bundled
from forum_host.files import FileError
from forum_host.files.game_file import read_game_file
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
