"""Each time that a host changed what the rules, or a player, would have had happen."""

from collections.abc import Iterator

from forum_host.archive.record import OverrideRecord
from forum_host.hosting.commands import COMMANDS
from forum_host.hosting.game.events import CommandGiven, Published
from forum_host.hosting.game.state import Game
from forum_host.rules.roster import Roster
from forum_host.store.journal import Journal

_CHOICES = ("publish", "drop")


def overrides_in(journal: Journal, game: Game) -> Iterator[OverrideRecord]:
    """A command that was refused is not in the journal."""
    phase, to_confirm = None, None
    for _, kind, data in journal.after(game.name, 0):
        if kind == Published.kind:
            phase = Published.model_validate_json(data).label
        if kind != CommandGiven.kind:
            continue
        command = CommandGiven.model_validate_json(data)
        if command.verb not in COMMANDS:  # an earlier release may have had it
            continue
        if COMMANDS[command.verb].asks_first:
            to_confirm = command
        elif command.verb == "confirm" and to_confirm:
            said = command.words.lower().split()
            choice = [f"({word} the last result)" for word in _CHOICES if word in said]
            verb, words, to_confirm = to_confirm.verb, " ".join([to_confirm.words, *choice]), None
            yield OverrideRecord(phase=phase, by=command.by, verb=verb, words=words)
        elif (shown := _shown_words(command, game.table.roster)) is not None:
            yield OverrideRecord(phase=phase, by=command.by, verb=command.verb, words=shown)


def _shown_words(command: CommandGiven, roster: Roster) -> str | None:
    exported = COMMANDS[command.verb].exported
    if exported == "player":  # a text that is not in the topic was kept out for a reason
        words = command.words.split()
        two = " ".join(words[:2])  # a pen name may have a space in it
        return two if roster.exactly(two) is not None else "".join(words[:1])
    return exported and (command.words if exported == "all" else "")
