import io
import json
import sys
import zipfile
from pathlib import Path

import pytest

from forum_host.files.config import KEY_VARIABLE, read_config
from forum_host.files.game_file import read_game_file
from forum_host.rules.registry import GAMES

CONFIG = Path("forum-host.yaml")


def game_file():
    (path,) = set(Path().glob("*.yaml")) - {CONFIG}
    return read_game_file(path)[0]


def test_it_needs_no_options_and_never_writes_the_key(cli, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "a-secret-key")
    result = cli("init")
    assert result.status == 0 and "forum-host doctor" in result.out
    assert read_config(CONFIG).forum.username == "hostbot"
    assert (game_file().rules, game_file().hosts) == ("correspondence", ("hana",))
    assert not any("a-secret-key" in path.read_text() for path in Path().iterdir())


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("host", ["007", "Ann", "otto"])
def test_options_reach_the_files(cli, kind, host):
    options = ["--url", "https://a.example/forum/", "--username", "off", "--host", f"@{host}"]
    assert cli("init", *options, "--game", kind).status == 0
    forum = read_config(CONFIG).forum
    assert (forum.url, forum.username) == ("https://a.example/forum", "off")
    assert (game_file().rules, game_file().hosts) == (kind, (host,))


def test_it_asks_on_a_terminal(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("https://b.example\n\nmarket\nzoe\n"))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert cli("init").status == 0
    assert read_config(CONFIG).forum.url == "https://b.example"
    assert (game_file().rules, game_file().hosts) == ("market", ("zoe",))


def test_it_never_overwrites(cli):
    cli("init")
    CONFIG.write_text("mine")
    assert cli("init").status == 2
    assert cli("init", "--url", "https://c.example", "--game", "market").status == 2
    assert "Kept forum-host.yaml" in cli("init", "--game", "market").out
    assert CONFIG.read_text() == "mine"


def test_the_game_file_goes_beside_the_config(cli):
    result = cli("init", "--config", "my games/host.yaml")
    assert "forum-host --config 'my games/host.yaml' doctor" in result.out
    assert len(list(Path("my games").glob("*.yaml"))) == 2


@pytest.mark.parametrize(
    ("option", "value"),
    [("--url", "forum.example"), ("--username", "a b"), ("--game", "chess"), ("--host", "a]\nb")],
)
def test_a_bad_option_writes_nothing(cli, option, value):
    result = cli("init", option, value)
    assert result.status == 2 and option in result.err and result.err.count("\n") == 1
    assert not list(Path().iterdir())


def test_the_theme_has_its_manifest_at_the_top(cli):
    assert cli("theme").status == 0
    with zipfile.ZipFile("forum-host-theme.zip") as archive:
        assert json.loads(archive.read("about.json"))["component"] is True
        assert "javascripts/discourse/lib/count-characters.js" in archive.namelist()


@pytest.mark.parametrize("output", ["forum-host.yaml", "nowhere/theme.zip"])
def test_a_bad_place_for_the_theme(cli, output):
    result = cli("theme", output)
    assert result.status == 2 and output in result.err
