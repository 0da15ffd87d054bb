"""Commands in this process, for speed: what they print, and how they fail."""

import json
from pathlib import Path

import pytest

from forum_host.cli import main
from forum_host.cli.app import show
from tests.rig import KEY, PLAYERS

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def run(site, monkeypatch, capsys):
    monkeypatch.chdir(site.folder)
    monkeypatch.setenv("FORUM_HOST_API_KEY", KEY)

    def run(*words, exits=0):
        monkeypatch.setattr("sys.argv", ["forum-host", *map(str, words)])
        with pytest.raises(SystemExit) as stop:
            main()
        printed = capsys.readouterr()
        assert stop.value.code == exits, printed
        return printed.err if exits == 2 else printed.out

    return run


def test_the_referee_settles_every_case(run):
    for path in CASES.glob("*.yaml"):
        results = json.loads(run("referee", path, "--json"))
        assert len(results) == path.read_text().count("- case:")
    assert "the Godfather's second name" in run("referee", CASES / "correspondence.yaml")


def test_the_referee_fails_on_an_unmet_expectation_and_on_a_bad_script(run):
    script = """
- case: numbers are names
  rules: correspondence
  seats: {007: godfather, off: goon, 1e3: townie, Bea: townie, Cal: townie}
  phases:
    - ["007: [vote]1e3[/vote]", "off: [vote]1e3[/vote]", "Bea: [vote]1e3[/vote]"]
  expect: {dead: [1e3], winner: mafia, phase: null}
"""
    file = Path("script.yaml")
    file.write_text(script)
    assert json.loads(run("referee", file, "--json"))[0]["roles"]["007"] == "godfather"
    file.write_text(script.replace("winner: mafia", "winner: town"))
    run("referee", file, exits=1)
    file.write_text(script.replace("Bea: [", "Zed: ["))
    assert "script.yaml: numbers are names: phases" in run("referee", file, exits=2)


def test_check_shows_the_count_the_vote_and_the_published_form(run):
    Path("post.md").write_text("**Otto** is odd.\n/kill Ann, Bea\n\n[vote]Otto[/vote]\n")
    head, published = run("check", "post.md").split("Published form:")
    assert "Count: 17 of 3000" in head
    assert "Vote: Otto" in head
    assert "> **Otto** is odd." in published
    assert "kill" not in published
    assert "7 characters over" in run("check", "post.md", "--limit", 10, exits=1)


def test_a_players_text_cannot_drive_the_terminal(site, run, capsys):
    site.write_game()
    run("start", "game.yaml")
    typed = "\x1b]0;title\x07\x9b2J\u202e[bold red]"
    printed = run("status", typed, exits=2)
    assert "\\x1b]0;title\\x07\\x9b2J\\u202e[bold red]" in printed
    show(f"> {typed}")
    assert printed.isascii() and capsys.readouterr().out.strip().isprintable()


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"poll_seconds": "soon"}, "poll_seconds"),
        ({"pol_seconds": 1}, "did you mean"),
        ({"forum": {"url": "forum.example", "username": "hostbot"}}, "url"),
        ({"database": "no/such/folder.db"}, "cannot open the database"),
    ],
)
def test_a_bad_config_gets_one_plain_message(site, run, keys, words):
    site.write_game()
    site.configure(**keys)
    (message,) = run("start", "game.yaml", exits=2).splitlines()
    assert words.lower() in message.lower()


def test_the_key_comes_from_the_environment_or_a_file(site, run, monkeypatch):
    site.write_game()
    monkeypatch.delenv("FORUM_HOST_API_KEY")
    assert "no API key" in run("start", "game.yaml", exits=2)
    Path("key.txt").write_text(f"{KEY}\r\n", encoding="utf-16")
    site.configure(key_file="key.txt")
    monkeypatch.chdir(site.folder.parent)
    config = site.folder / "forum-host.yaml"
    assert "registered" in run("--config", config, "start", site.folder / "game.yaml")
    assert "letters: not begun" in run("status", "--config", config)


def test_status_keeps_its_keys_before_the_start(site, run):
    site.write_game()
    run("start", "game.yaml")
    assert "already a game" in run("start", "game.yaml", exits=2)
    status = json.loads(run("status", "letters", "--json"))
    assert [status[key] for key in ("phase", "deadline", "topic_id", "draft", "winner")] == [
        None
    ] * 5
    assert status["players"] == {
        name: {"alive": True, "role_pm": None, "posting_pm": None} for name in PLAYERS
    }
    assert "Games: letters" in run("status", "lettres", exits=2)
    assert "Nothing changed" in run("approve", "letters", "abcde", exits=2)
