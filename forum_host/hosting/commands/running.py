"""The table of commands, and the one way in which any of them is run."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches

from forum_host.discourse.records import User
from forum_host.hosting.commands import (
    confirming,
    correcting,
    drafting,
    overview,
    people,
    seating,
    timing,
)
from forum_host.hosting.commands.command import Command, Reply, did
from forum_host.hosting.commands.mistakes import Hitch, Mistake, Why
from forum_host.hosting.commands.parsing import Typed, commands_in, near_miss
from forum_host.hosting.game import events as e
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.reading.emails import is_only_history
from forum_host.reading.limits import MAX_ORDERS
from forum_host.rules.protocol import HOSTS
from forum_host.store.inbox import Change, Item
from forum_host.store.outbox import Priority
from forum_host.store.writes import NewPost

Handler = Callable[[Transaction, Command], str]

# The commands that `hosts/forms` lists. Hosts keep copies of that template, so it cannot grow.
_IN_FORMS: dict[str, Handler] = {
    "status": overview.status,
    "preview": drafting.preview,
    "approve": drafting.approve,
    "hold": drafting.hold,
    "flavour": drafting.flavour,
    "accept": correcting.accept,
    "strike": correcting.correct,
    "redact": correcting.correct,
    "vote": correcting.correct,
    "order": correcting.order,
    "announce": drafting.announce,
    "extend": timing.extend,
    "deadline": timing.deadline,
    "pause": timing.pause,
    "resume": timing.resume,
    "begin": seating.begin,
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
COMMANDS: dict[str, Handler] = {
    **_IN_FORMS,
    "reword": drafting.reword,
    "intro": drafting.opening_words,
    "house-rules": drafting.opening_words,
    "role-name": drafting.role_name,
    **dict.fromkeys(("post", "restore", "cut", "slay", "spare", "tell"), correcting.correct),
    "answer": people.answer,
    "visit": people.visit,
    "record": overview.record,
    "add": seating.add,
    "remove": seating.remove,
    "draft-order": seating.draft_order,
}
QUESTIONS = frozenset({"status", "preview", "help", "record"})


def obey(tx: Transaction, command: Command, *, after_others: bool = False) -> Reply:
    """A command that cannot be carried out in full changes nothing."""
    verb = command.verb
    try:
        with tx.attempt():
            if verb not in COMMANDS:
                raise Mistake(Why.UNKNOWN, near=get_close_matches(verb, COMMANDS, 1))
            is_for_now = verb in (*QUESTIONS, "announce") or (
                verb == "resume" and tx.game.restored_at
            )
            if tx.game.step is Step.OVER and not is_for_now:
                raise Mistake(Why.OVER)
            given = e.CommandGiven(by=command.by, via=command.via, verb=verb, words=command.words)
            if command.via == "pm" or verb not in QUESTIONS:
                tx.record(given)
            return Reply(COMMANDS[verb](tx, command))
    except Mistake as mistake:
        return Reply(_worded(tx, verb, mistake, after_others=after_others), done=False)


def _worded(tx: Transaction, verb: str, mistake: Mistake, *, after_others: bool = False) -> str:
    why, shown = mistake.why, next(iter(mistake.data.get("near", ())), verb)
    if shown in COMMANDS.keys() - _IN_FORMS.keys() and why.name in Hitch.__members__:
        why = Hitch[why.name]
    template = "hosts/hitch" if isinstance(why, Hitch) else "hosts/mistake"
    return tx.render(template, verb=verb, why=why, after_others=after_others, **mistake.data)


def read_commands(tx: Transaction, item: Item, find_user: Callable[[str], User | None]) -> None:
    """A host's message in the control PM. Hosts also just talk there, which needs no answer."""
    # `organising` answers `/export`, as it is also asked of games that the daemon has shelved.
    found = [one for one in commands_in(item.raw, COMMANDS, tx.site.bot) if one.verb != "export"]
    commands = [one for one in found if one.is_own]
    if item.kind == Change.EDITED:
        before = [one for one in commands_in(item.old_raw, COMMANDS, tx.site.bot) if one.is_own]
        if [(one.verb, one.words) for one in commands] != [(one.verb, one.words) for one in before]:
            tx.queue(HOSTS, _worded(tx, "", Mistake(Why.EDITED)))
    elif item.kind != Change.NEW:
        return
    elif len(commands) > MAX_ORDERS:
        tx.queue(HOSTS, _worded(tx, "", Mistake(Why.TOO_MANY, most=MAX_ORDERS)))
    elif commands:
        replies = _obey_each(tx, commands, item.username, find_user)
        # The answer to an approval tells no secret, and need not hold up the posts that it frees.
        is_approval = all(one.verb == "approve" for one in commands)
        priority = Priority.RESULT if is_approval else Priority.PHASE
        text, write = "\n\n".join(replies), NewPost(is_secret=not is_approval)
        tx.queue(HOSTS, text, priority, cause=f"answer:{item.post_id}", write=write)
    elif quoted := next((one for one in found if one.verb in ("approve", "confirm")), None):
        tx.queue(HOSTS, _worded(tx, quoted.verb, Mistake(Hitch.QUOTED, words=quoted.words)))
    elif is_only_history(item.raw):
        tx.queue(HOSTS, _worded(tx, "", Mistake(Why.ONLY_HISTORY)))
    elif meant := near_miss(item.cooked, COMMANDS):
        tx.queue(HOSTS, _worded(tx, meant, Mistake(Why.NEAR_MISS)))


def _obey_each(
    tx: Transaction, commands: list[Typed], by: str, find_user: Callable[[str], User | None]
) -> Iterator[str]:
    for number, one in enumerate(commands):
        command = Command(one.verb, one.words, by, "pm", find_user=find_user)
        reply = obey(tx, command, after_others=number > 0)
        yield reply.text
        if reply.done and one.verb == "prod" and one.leaves_lines:
            yield did(tx, "prod_alone")
        if not reply.done and commands[number + 1 :]:
            # `/strike ann` and then `/approve`: the second must not run if the first did not.
            yield _worded(tx, "", Mistake(Why.REST_SKIPPED))
            return
