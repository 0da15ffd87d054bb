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
    assert (game_file().rules, game_file().hosts) == ("classic", ("hana",))
    assert read_config(CONFIG).organisers == ()
    assert not any("a-secret-key" in path.read_text() for path in Path().iterdir())


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("host", ["007", "Ann", "otto"])
def test_options_reach_the_files(cli, kind, host):
    options = ["--url", "https://a.example/forum/", "--username", "off", "--host", f"@{host}"]
    assert cli("init", *options, "--game", kind).status == 0
    forum = read_config(CONFIG).forum
    assert (forum.url, forum.username) == ("https://a.example/forum", "off")
    assert (game_file().rules, game_file().hosts) == (kind, (host,))


@pytest.fixture
def answer(monkeypatch, capsys):
    def answer(*lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)

    return answer


def by_pm():
    config = read_config(CONFIG)
    return config.organisers, config.organiser_categories


def test_it_asks_on_a_terminal(cli, answer):
    answer("https://b.example", "", "market", "zoe", "", "")
    assert "zoe can start a game by sending hostbot" in cli("init").out
    assert by_pm() == (("zoe",), (1,))
    assert read_config(CONFIG).forum.url == "https://b.example"
    assert (game_file().rules, game_file().hosts) == ("market", ("zoe",))


def test_a_slip_at_a_prompt_is_asked_again(cli, answer):
    slips = ["b.example", "https://b.example", "", "", "zoe", "ann and bo", "@ann, 007"]
    answer(*slips, "Games", "https://b.example/c/games/mafia/12")
    result = cli("init")
    assert result.status == 0 and result.err.count("Not understood") == 3
    assert by_pm() == (("ann", "007"), (12,))
    assert (game_file().rules, game_file().category) == ("classic", 12)


def test_nobody_need_start_games_by_pm(cli, answer):
    answer("", "", "", "zoe", "Nobody", "")
    assert "/new game" not in cli("init").out
    assert read_config(CONFIG).organisers == ()


def test_a_script_on_a_terminal_is_asked_nothing_and_allows_nobody(cli, answer):
    answer()
    options = ["--url", "https://a.example", "--username", "bot", "--host", "zoe"]
    assert cli("init", *options, "--game", "market").status == 0
    assert read_config(CONFIG).organisers == ()


def test_organisers_are_never_dropped_in_silence(cli):
    assert cli("init", "--organisers", "zoe,hosts", "--category", "5").status == 0
    assert by_pm() == (("zoe", "hosts"), (5,))
    assert cli("init", "--organisers", "ann", "--game", "market").status == 2
    assert cli("init", "--organisers", "hosts, zoe", "--game", "market").status == 0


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
    [
        ("--url", "forum.example"),
        ("--username", "a b"),
        ("--game", "chess"),
        ("--host", "a]\nb"),
        ("--organisers", "ann, b]"),
        ("--category", "0"),
    ],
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
