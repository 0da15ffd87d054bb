"""The one way in which any command is run."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from forum_host.hosting.commands import confirming
from forum_host.hosting.commands.arguments import read_arguments
from forum_host.hosting.commands.declaration import PHASE, Refusal, Request, check_step
from forum_host.hosting.commands.table import COMMANDS
from forum_host.hosting.game.events import CommandGiven
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.words import Words, words

_PHASE = r"(?:to)?(?:day|night)|phase|round|turn|vot(?:e|es|ing)|[dn][0-9]+"
# What a host may try for `/close`: `/end night`, `/skip to day 2`, `/deadline now`, `/extend 0h`.
_MEANS_CLOSE = re.compile(
    rf"(?:end|skip|begin|start|stop|finish|next|lock)[- ]?(?:\w+ ){{0,2}}(?:{_PHASE})\b"
    r"|(?:deadline|extend) (?:\w+ )?(?:now|immediately|at once|0 ?[a-z]*)\b[a-z .!]*$"
    r"|(?:next|advance|dawn|dusk|day|night|eod|lock)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Reply:
    text: str = field(repr=False)
    done: bool = True


def obey(tx: Transaction, request: Request) -> Reply:
    """A command that cannot be carried out in full changes nothing."""
    try:
        with tx.attempt():
            answer = _run(tx, request)
            return Reply(answer if isinstance(answer, str) else tx.render(answer))
    except Refusal as refusal:
        why = "not_run" if request.follows_others else "nothing_changed"
        command = COMMANDS.get(request.verb)
        usage = command and words("commands.usage", form=command.form)
        key = refusal.key
        if tx.game.step in PHASE and _MEANS_CLOSE.match(f"{request.verb} {request.words}"):
            key = "commands.refused.means_close"
        text = tx.render(key, not_done=words(f"commands.{why}"), usage=usage, **refusal.facts)
        return Reply(text, done=False)


def _run(tx: Transaction, request: Request) -> Words | str:
    verb, command = request.verb, COMMANDS.get(request.verb)
    if command is None:
        near = next((COMMANDS[name].form for name in get_close_matches(verb, COMMANDS, 1)), None)
        raise Refusal("commands.refused.unknown", typed=f"/{verb}", near=near)
    if command.needs and not command.is_for(tx.game):
        raise Refusal(command.needs.refusal)
    check_step(tx.game, command.steps)
    ignores_words = command.only_looks and not command.arguments
    values = [] if ignores_words else read_arguments(tx, request, command.arguments)
    if request.via == "pm" or not command.only_looks:
        tx.record(CommandGiven(by=request.by, via=request.via, verb=verb, words=request.words))
    if command.asks_first:
        return confirming.ask(tx, request, command, *values)
    return command.handler(tx, request, *values)
