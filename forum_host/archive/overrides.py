"""Each time that a host changed what the rules, or a player, would have had happen."""

from collections.abc import Iterator

from forum_host.archive.record import OverrideRecord
from forum_host.hosting.game.events import CommandGiven, Published
from forum_host.hosting.game.state import Game
from forum_host.rules.roster import Roster
from forum_host.store.journal import Journal

_LISTED_WHOLE = {"slay", "spare", "tell", "vote", "order", "accept", "draft-order"}
# Their text is in the topic if it was published. If not, it was kept out for a reason.
_LISTED_BY_PLAYER = {"post", "restore", "cut", "redact", "strike"}
_LISTED_BARE = {"reword"}
_CHOICES = ("publish", "drop")
_ONCE_CONFIRMED = {"modkill", "end"}


def overrides_in(journal: Journal, game: Game) -> Iterator[OverrideRecord]:
    """A command that was refused is not in the journal."""
    phase, to_confirm = None, None
    for _, kind, data in journal.after(game.name, 0):
        if kind == Published.kind:
            phase = Published.model_validate_json(data).label
        if kind != CommandGiven.kind:
            continue
        command = CommandGiven.model_validate_json(data)
        if command.verb in _ONCE_CONFIRMED:
            to_confirm = command
        elif command.verb == "confirm" and to_confirm:
            said = command.words.lower().split()
            choice = [f"({word} the last result)" for word in _CHOICES if word in said]
            verb, words, to_confirm = to_confirm.verb, " ".join([to_confirm.words, *choice]), None
            yield OverrideRecord(phase=phase, by=command.by, verb=verb, words=words)
        elif (shown := _shown_words(command, game.table.roster)) is not None:
            yield OverrideRecord(phase=phase, by=command.by, verb=command.verb, words=shown)


def _shown_words(command: CommandGiven, roster: Roster) -> str | None:
    if command.verb in _LISTED_BY_PLAYER:
        words = command.words.split()
        two = " ".join(words[:2])  # a pen name may have a space in it
        return two if roster.exactly(two) is not None else "".join(words[:1])
    if command.verb in _LISTED_WHOLE:
        return command.words
    return "" if command.verb in _LISTED_BARE else None
