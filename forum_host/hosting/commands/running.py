"""The table of commands, and the one way in which any of them is run."""

from collections.abc import Callable
from difflib import get_close_matches

from forum_host.discourse.records import User
from forum_host.hosting.commands import confirming, drafting, overview, people, timing
from forum_host.hosting.commands.command import Command, Reply
from forum_host.hosting.commands.mistakes import Mistake, Why
from forum_host.hosting.commands.parsing import commands_in, near_miss
from forum_host.hosting.game import events as e
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.messages import COMMON_VERBS
from forum_host.reading.limits import MAX_ORDERS
from forum_host.rules.protocol import HOSTS
from forum_host.store.inbox import Change, Item

COMMANDS: dict[str, Callable[[Transaction, Command], str]] = {
    "status": overview.status,
    "preview": drafting.preview,
    "approve": drafting.approve,
    "hold": drafting.hold,
    "flavour": drafting.flavour,
    "accept": drafting.accept,
    "strike": drafting.correct,
    "redact": drafting.correct,
    "vote": drafting.correct,
    "order": drafting.order,
    "announce": drafting.announce,
    "extend": timing.extend,
    "deadline": timing.deadline,
    "pause": timing.pause,
    "resume": timing.resume,
    "begin": people.begin,
    "replace": people.replace,
    "prod": people.prod,
    "alias": people.alias,
    "cohost": people.cohost,
    "spectator": people.spectator,
    "modkill": confirming.modkill,
    "end": confirming.end,
    "confirm": confirming.confirm,
    "skip": overview.skip,
    "help": overview.help_,
}
QUESTIONS = frozenset({"status", "preview", "help"})
# An announcement may well tell the players to send these two.
_ENDS_TEXT = COMMANDS.keys() - COMMON_VERBS.keys()


def obey(tx: Transaction, command: Command) -> Reply:
    """A command that cannot be carried out in full changes nothing."""
    verb = command.verb
    try:
        with tx.attempt():
            if verb not in COMMANDS:
                raise Mistake(Why.UNKNOWN, near=get_close_matches(verb, COMMANDS, 1))
            if tx.game.step is Step.OVER and verb not in QUESTIONS:
                raise Mistake(Why.OVER)
            given = e.CommandGiven(by=command.by, via=command.via, verb=verb, words=command.words)
            if command.via == "pm" or verb not in QUESTIONS:
                tx.record(given)
            return Reply(COMMANDS[verb](tx, command))
    except Mistake as mistake:
        text = tx.render("hosts/mistake", verb=verb, why=mistake.why, **mistake.data)
        return Reply(text, done=False)


def read_commands(tx: Transaction, item: Item, find_user: Callable[[str], User | None]) -> None:
    """A host's message in the control PM. Hosts also just talk there, which needs no answer."""
    commands = commands_in(item.raw, _ENDS_TEXT)
    if item.kind == Change.EDITED and commands != commands_in(item.old_raw, _ENDS_TEXT):
        tx.say(HOSTS, "hosts/mistake", verb="", why=Why.EDITED)
    elif item.kind == Change.NEW and len(commands) > MAX_ORDERS:
        tx.say(HOSTS, "hosts/mistake", verb="", why=Why.TOO_MANY, most=MAX_ORDERS)
    elif item.kind == Change.NEW and commands:
        replies = []
        for verb, words in commands:
            replies.append(obey(tx, Command(verb, words, item.username, "pm", find_user=find_user)))
            if not replies[-1].done and commands[len(replies) :]:
                # `/strike ann` and then `/approve`: the second must not run if the first did not.
                replies.append(Reply(tx.render("hosts/mistake", verb="", why=Why.REST_SKIPPED)))
                break
        text = "\n\n".join(reply.text for reply in replies)
        tx.queue(HOSTS, text, cause=f"answer:{item.post_id}")
    elif item.kind == Change.NEW and (meant := near_miss(item.raw, COMMANDS)):
        tx.say(HOSTS, "hosts/mistake", verb=meant, why=Why.NEAR_MISS)
