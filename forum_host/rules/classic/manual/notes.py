"""What the players write for the hosts, from one dawn to the next. None of it is understood."""

import hashlib
from collections.abc import Iterator

from forum_host.rules.classic.events import NoteDeleted, NotesListed, Wrote
from forum_host.rules.classic.state import State
from forum_host.rules.protocol import NOTE, SENDER, Decision, Notice, Place, Sent
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words, words

_START, _END = 2000, 1000  # the characters that are kept of a long one; an order may be at either


def take(state: State, text: str, sent: Sent) -> Decision:
    before, in_chat = state.notes.get(sent.message), sent.place is Place.CHAT
    note = Wrote(
        seat=sent.seat,
        message=sent.message,
        where=sent.where,
        text=text if len(text) <= _START + _END else f"{text[:_START]} […] {text[-_END:]}",
        in_chat=in_chat,
        by_day=before.by_day if before else state.village.stage == "day",
        edited=sent.edited,
    )
    # A chat is a conversation, so one receipt a night stands for all that a player says there.
    if in_chat and any(one.in_chat and one.seat == sent.seat for one in state.notes.values()):
        return Decision([note])
    what = "in_chat" if in_chat else "edited" if sent.edited else "new"
    return Decision([note], [_receipt(state, what)])


def withdraw(state: State, sent: Sent) -> Decision:
    receipts = [] if sent.place is Place.CHAT else [_receipt(state, "deleted")]
    return Decision([NoteDeleted(message=sent.message)], receipts)


def _receipt(state: State, what: str) -> Notice:
    return Notice(f"classic.manual.receipt.{what}", SENDER, {"night": state.village.number})


def of_seat(state: State, seat: Seat) -> list[Wrote]:
    """In the order in which they were written, as the forum numbers its posts."""
    return [note for _, note in sorted(state.notes.items()) if note.seat == seat]


def standing(state: State, seat: Seat) -> dict[int, frozenset[str]]:
    return {note.message: frozenset({NOTE}) for note in of_seat(state, seat)}


def listed(state: State) -> NotesListed:
    texts = [note.model_dump_json() for _, note in sorted(state.notes.items())]
    return NotesListed(digest=hashlib.sha256("".join(texts).encode()).hexdigest())


def for_hosts(state: State, roster: Roster) -> Iterator[Words]:
    """Each player's PMs, then the chats as they ran, then who was silent."""
    village, notes = state.village, [note for _, note in sorted(state.notes.items())]
    in_pms = [note for note in notes if not note.in_chat]
    in_pms.sort(key=lambda note: roster.names[note.seat].casefold())
    in_chats = sorted((note for note in notes if note.in_chat), key=lambda note: note.where)
    for note in (*in_pms, *in_chats):
        marks = {"dead": note.seat in village.deaths, "by_day": note.by_day, "edited": note.edited}
        yield words(
            f"classic.manual.wrote.{'in_chat' if note.in_chat else 'by_pm'}",
            seat=note.seat,
            card=state.face(note.seat).name,
            where=note.where,
            marks=[words(f"classic.manual.mark.{mark}") for mark in marks if marks[mark]],
            lines=[line for line in note.text.splitlines() if line.strip()],
        )
    if silent := sorted(set(village.living) - {note.seat for note in notes}):
        yield words("classic.manual.silent", seats=silent)
