"""A host's message in the control PM. Hosts also just talk there, which needs no answer."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from forum_host.discourse.records import User
from forum_host.hosting.commands.arguments import CODE, WORDS
from forum_host.hosting.commands.declaration import Request
from forum_host.hosting.commands.running import Reply, obey
from forum_host.hosting.commands.table import COMMANDS
from forum_host.hosting.game.transaction import Transaction
from forum_host.reading.commands import CommandLine, find_commands, without_remark
from forum_host.reading.emails import is_only_history
from forum_host.reading.limits import MAX_ORDERS
from forum_host.reading.page import read_page
from forum_host.rules.protocol import HOSTS
from forum_host.rules.words import words
from forum_host.store.inbox import Change, Item
from forum_host.store.outbox import Priority
from forum_host.store.writes import NewPost

_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_NOT_DONE = words("commands.nothing_changed")


def read_commands(tx: Transaction, item: Item, find_user: Callable[[str], User | None]) -> None:
    found = _commands_in(item.raw, tx.site.bot)
    lines = [one for one in found if one.is_own]
    if item.kind == Change.EDITED:
        before = [one for one in _commands_in(item.old_raw, tx.site.bot) if one.is_own]
        if [(one.verb, one.words) for one in lines] != [(one.verb, one.words) for one in before]:
            tx.say(HOSTS, "commands.refused.edited")
    elif item.kind != Change.NEW:
        return
    elif len(lines) > MAX_ORDERS:
        tx.say(HOSTS, "commands.refused.too_many", not_done=_NOT_DONE, most=MAX_ORDERS)
    elif lines:
        replies = list(_obey_each(tx, lines, item.username, find_user))
        text = "\n\n".join(reply.text for reply in replies)
        # The answer to an approval tells no secret, and need not hold up the posts that it frees.
        # A refusal may tell what has changed in the draft.
        is_approval = all(one.verb == "approve" for one in lines) and replies[-1].done
        priority = Priority.RESULT if is_approval else Priority.PHASE
        write = NewPost(is_secret=not is_approval)
        tx.queue(HOSTS, text, priority, cause=f"answer:{item.post_id}", write=write)
    elif quoted := next(filter(_answers_with_a_code, found), None):
        line = f"/{quoted.verb} {quoted.words}"
        tx.say(HOSTS, "commands.refused.quoted", not_done=_NOT_DONE, line=line)
    elif is_only_history(item.raw):
        tx.say(HOSTS, "commands.refused.only_history")
    elif meant := _near_miss(item.cooked):
        tx.say(HOSTS, "commands.refused.near_miss", not_done=_NOT_DONE, form=COMMANDS[meant].form)


def only_looks(item: Item, bot: str) -> bool:
    """The message has no command that changes anything."""
    found = (COMMANDS.get(one.verb) for one in _commands_in(item.raw, bot) if one.is_own)
    return all(command.only_looks for command in found if command)


def _obey_each(
    tx: Transaction, lines: list[CommandLine], by: str, find_user: Callable[[str], User | None]
) -> Iterator[Reply]:
    for number, one in enumerate(lines):
        place = {"follows_others": number > 0, "has_lines_below": bool(one.below.strip())}
        reply = obey(tx, Request(one.verb, one.words, by, "pm", find_user=find_user, **place))
        yield reply
        if not reply.done and lines[number + 1 :]:
            # `/strike ann` and then `/approve`: the second must not run if the first did not.
            yield Reply(tx.render("commands.refused.rest_skipped"), done=False)
            return


def _commands_in(raw: str, bot: str) -> list[CommandLine]:
    names = {name: one.name for one in COMMANDS.values() for name in (one.name, *one.synonyms)}
    lines = find_commands(raw, names, bot)
    return [_with_its_words(replace(one, verb=names.get(one.verb, one.verb))) for one in lines]


def _with_its_words(line: CommandLine) -> CommandLine:
    """The command's last argument says how much of the message is its own."""
    command = COMMANDS.get(line.verb)
    last = command.arguments[-1] if command and command.arguments else WORDS
    typed = f"{line.words}\n{line.below}".strip() if last.takes_lines else line.words
    typed = typed if last.keeps_remark else without_remark(typed)
    return replace(line, words=typed if last.keeps_markdown else _ESCAPE.sub(r"\1", typed))


def _answers_with_a_code(line: CommandLine) -> bool:
    """A host may quote the bot's own line to agree with it."""
    return line.verb in COMMANDS and CODE in COMMANDS[line.verb].arguments


def _near_miss(cooked: str) -> str | None:
    """The verb of a command that lacks its slash, or a line of its own."""
    text = read_page(cooked).own_text()
    first, *rest = without_remark(text).casefold().strip().lstrip("/\\").split() or [""]
    if first in COMMANDS and len(rest) <= 2 and "?" not in text:
        return first
    return next((verb for verb in re.findall(r"\s/([a-z-]+)\b", text) if verb in COMMANDS), None)
