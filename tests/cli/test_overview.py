import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from forum_host.cli.app import app
from forum_host.cli.overview import IN_A_GAME
from forum_host.hosting.commands import COMMANDS


def output(*words):
    result = CliRunner().invoke(app, words)
    assert result.exit_code == 0
    return result.output


@pytest.fixture(scope="module")
def groups():
    """Heading, then command, then the first line about it."""
    found = {}
    for section in output("--help").partition("Options:")[2].split("\n\n")[1:]:
        heading, *lines = section.splitlines()
        found[heading[:-1]] = dict(line.split(None, 1) for line in lines if line[2] != " ")
    return found


def test_a_newcomers_five_commands_come_first(groups):
    assert list(next(iter(groups.values()))) == ["demo", "init", "doctor", "start", "run"]


def test_only_host_commands_are_left_to_the_last_group(groups):
    by_pm = {command.terminal_name or command.name for command in COMMANDS.values()}
    assert set(groups[IN_A_GAME]) == by_pm - {"export"}, "add it to GROUPS in cli/overview.py"


def test_every_command_says_what_it_does_in_one_mood(groups):
    said = [text for group in groups.values() for text in group.values()]
    assert [text for text in said if not text.split()[0].endswith("s") or "..." in text] == []


def test_help_without_a_game_is_the_same_list():
    assert output("help") == output("--help")


def test_the_version_is_the_projects():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert output("--version") == f"forum-host {project['version']}\n"
