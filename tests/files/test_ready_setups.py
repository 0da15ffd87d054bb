"""Ready set-ups, the keys that they bring, and a number in place of the players."""

from pathlib import Path

import pytest

from forum_host.files import FileError, parse_yaml, ready_setups
from forum_host.files.game_file import game_from

START = "name: g\ntitle: A game of some kind\nrules: classic\ncategory: 1\nhosts: hana\n"


def read(keys):
    return game_from(parse_yaml(START + keys, Path("g")), Path("g"), on_disk=False)


@pytest.fixture
def own_setups(tmp_path, monkeypatch):
    folder = tmp_path / "setups"
    folder.mkdir()
    (folder / "plain.yaml").write_text("# No frills.\n# More.\n[4 townie, goon]")
    (folder / "quiet.yaml").write_text("# No hammer.\nsetup: [4 townie, goon]\nHammer: no")
    (folder / "drawn.yaml").write_text("# Either.\nsetup: {one_of: [[5 townie, 2 goon]]}\nopen: no")
    monkeypatch.setattr(ready_setups, "bundled", lambda name: tmp_path)


def test_every_ready_set_up_has_a_size_and_a_description():
    assert all(one.seats >= 3 and one.description for one in ready_setups.ready_setups().values())


def test_they_are_listed_by_size(own_setups):
    sizes = ready_setups.by_size().items()
    assert [(size, [(one.name, one.description) for one in some]) for size, some in sizes] == [
        (5, [("plain", "No frills."), ("quiet", "No hammer.")]),
        (7, [("drawn", "Either.")]),
    ]


@pytest.mark.parametrize(
    ("keys", "hammer"),
    [
        ("setup: plain", True),
        ("Setup: Quiet", False),
        ("setup: quiet\nHammer: yes", True),
        ("setup: quiet\nhammer:", False),
        ("setup: {one_of: [quiet, quiet]}", False),
        ("setup: {one_of: [quiet, plain]}\nhammer: yes", True),
    ],
)
def test_a_set_ups_keys_apply_unless_the_game_file_gives_them(own_setups, keys, hammer):
    assert read(keys)[1].settings.hammer is hammer


def test_set_ups_to_draw_from_must_agree(own_setups):
    with pytest.raises(FileError, match="hammer: the set-ups under one_of differ"):
        read("setup: {one_of: [quiet, plain]}")


@pytest.mark.parametrize("players", ["7", "Seven", "7 players", "7\nseats: 7"])
def test_a_number_of_players_opens_sign_ups(players):
    file, _ = read(f"setup: cop-7\nplayers: {players}")
    assert (file.players, file.seats) == ((), 7)


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("setup: plain\nplayers: 7", "Ready set-ups for 7: drawn"),
        ("setup: plain\nplayers: a, b, c, d, e, f, g", "Ready set-ups for 7: drawn"),
        ("setup: plain\nplayers: 6", "No ready set-up fits"),
        ("setup: plain\nplayers: 5\nseats: 6", "`players` says 5"),
    ],
)
def test_a_number_that_does_not_fit_is_answered_with_what_would(own_setups, keys, advice):
    with pytest.raises(FileError, match=advice):
        read(keys)
