"""`/prod ann, boris -- any words`: where the names end, and the words for the players begin."""

import re

from forum_host.hosting.commands.arguments import PLAYER, is_filler
from forum_host.hosting.commands.declaration import Refusal, Request, paragraphs
from forum_host.hosting.course.prods import count_prod
from forum_host.hosting.course.reminders import owed_by
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import role_pm
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words, words
from forum_host.store.outbox import Priority

_NAME = re.compile(r"(?P<joint>\s*[,;&+]\s*(?:and\s+)?|\s+and\s+|\s*)(?P<name>[^\s,;&+:]*)", re.I)
_END_OF_NAMES = re.compile(r"\s*(?:$|:|[-–—]+(?:\s|$))")


def prod(tx: Transaction, request: Request, typed: str) -> Words:
    seats, text = _names_and_words(tx, request, typed)
    for seat in tx.shuffled_seats(seats):
        said = words("commands.prod.to_player", seat=seat, owed=owed_by(tx, seat), text=text)
        tx.say(role_pm(seat), said, Priority.RESULT)
        count_prod(tx, seat, by_host=True)
    last = seats[-1] if request.has_lines_below else None  # one mention of those lines will do
    return paragraphs(
        *(words("commands.prod.done", seat=seat, has_lines_below=seat == last) for seat in seats)
    )


def _names_and_words(tx: Transaction, request: Request, typed: str) -> tuple[list[Seat], str]:
    seats: list[Seat] = []
    is_a_list = True
    while not (seats and _END_OF_NAMES.match(typed)):
        joint, name, rest = _next_name(typed)
        if seats and not _is_meant_as_a_name(tx, joint, name, rest, len(seats)):
            # `/prod ann boris is waiting` may be for both, or be about one of them.
            if not is_a_list and not is_filler(typed):
                raise Refusal("commands.refused.names_or_words")
            break
        is_a_list &= not seats or bool(joint) or name.startswith("@")
        seats.append(PLAYER.read(tx, request, name))
        typed = rest
    return list(dict.fromkeys(seats)), typed.lstrip(",;: ").lstrip("-–— ")


def _next_name(typed: str) -> tuple[str, str, str]:
    found = _NAME.match(typed)
    assert found
    return (
        found["joint"].strip(),
        found["name"].replace("\\", "").rstrip(".!"),
        typed[found.end() :],
    )


def _is_meant_as_a_name(tx: Transaction, joint: str, name: str, rest: str, before: int) -> bool:
    """A misspelt one too, so that it is refused and not sent to the others as words."""
    if _is_player(tx, name) or name.startswith("@"):
        return True
    next_joint, next_name, _ = _next_name(rest)
    if not joint or is_filler(name) or not (next_joint or _END_OF_NAMES.match(rest)):
        return False
    is_in_a_list = before > 1 or joint != "," or _is_player(tx, next_name)
    return is_in_a_list or any(one.find(name) for one in _rosters(tx))


def _rosters(tx: Transaction) -> tuple[Roster, Roster]:
    return tx.game.table.roster, tx.game.table.known_roster


def _is_player(tx: Transaction, name: str) -> bool:
    return any(roster.exactly(name) is not None for roster in _rosters(tx))
