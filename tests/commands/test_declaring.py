"""A command is one declaration, one handler and its messages."""

from itertools import chain

import pytest

from forum_host.cli import host_commands
from forum_host.cli.app import app
from forum_host.hosting.commands import COMMANDS
from forum_host.hosting.commands import arguments as a
from forum_host.hosting.commands.confirming import Question
from forum_host.hosting.commands.declaration import PHASE, Command, Refusal
from forum_host.render import catalogue
from forum_host.rules.protocol import role_pm
from forum_host.rules.words import words
from tests.commands.playing import code_in
from tests.docs.tables import docs_rows


def thank(tx, request, seat, text):
    if not tx.game.table.players[seat].alive:
        raise Refusal("commands.refused.dead", seat=seat)
    tx.say(role_pm(seat), "commands.thank.to_player", text=text)
    return words("commands.thank.done", seat=seat)


MESSAGES = {
    "form": "/thank PLAYER TEXT",
    "does": "Thanks them by PM",
    "to_player": "**The hosts thank you:** {text}",
    "done": "**Thanked** {seat:name}.",
    "ask": "Thank {seat:name}? Send `/confirm {code}`.",
}


@pytest.fixture
def declare(rig, monkeypatch):
    def add(command):
        monkeypatch.setitem(COMMANDS, command.name, command)
        host_commands.add_twin(command)

    for key, text in MESSAGES.items():
        monkeypatch.setitem(catalogue._file("commands"), f"commands.thank.{key}", text)
    monkeypatch.setattr(app, "registered_commands", [*app.registered_commands])
    monkeypatch.setattr(host_commands, "open_bot", lambda path, needs_key: rig.open_bot())
    return add


def test_a_declaration_gives_the_parser_the_twin_the_help_and_the_errors(game, cli, declare):
    declare(Command("thank", thank, PHASE, [a.PLAYER, a.TEXT], synonyms=["praise"]))

    assert "**Thanked** ann." in game.host("/praise ann Well played -- truly.\nAgain!")
    assert "Well played -- truly.\nAgain!" in game.last(game.role_pm("ann"))
    assert "**Thanked** boris." in cli("thank", game.name, "boris", "Bravo").out
    assert "Thanks them by PM" in cli("--help").out
    assert "- `/thank PLAYER TEXT` Thanks them by PM." in game.host("/help please")
    assert "Write it as `/thank PLAYER TEXT`." in game.host("/thank cyril")
    assert ("`/thank PLAYER TEXT`", "Thanks them by PM.", "play", "") in docs_rows()


def test_a_command_that_asks_first_is_run_by_confirm_or_yes(game, cli, declare):
    def ask(tx, request, code, seat):
        return Question([words("commands.thank.ask", seat=seat, code=code)])

    def handler(tx, request, seat):
        return thank(tx, request, seat, "Well played.")

    declare(Command("thank", handler, PHASE, [a.PLAYER], asks_first=ask))

    code = code_in(game.host("/thank ann please"))
    assert "Well played." not in game.last(game.role_pm("ann"))
    assert "**Thanked** ann." in game.host(f"/confirm {code}")
    assert "**Thanked** boris." in cli("thank", game.name, "boris", "--yes").out


def test_each_command_has_its_own_names_and_a_form_that_begins_with_one():
    names = [*chain.from_iterable((one.name, *one.synonyms) for one in COMMANDS.values())]
    assert len(names) == len(set(names))
    for name, (form, *_) in zip(COMMANDS, docs_rows(), strict=True):
        assert form.startswith(f"`/{name} ")
