"""A post as readers get it: the vote that counts in one bold form, and no other vote like it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from forum_host.reading.votes.positions import Located, locate_votes
from forum_host.reading.votes.shapes import Form
from forum_host.rules.correspondence.settings import CorrespondenceSettings
from forum_host.rules.roster import Roster, Seat


class Shown(StrEnum):
    WORDS = auto()
    VOTE = auto()
    UNCOUNTED = auto()
    UNVOTE = auto()


@dataclass(frozen=True)
class Part:
    kind: Shown
    text: str = ""  # Markdown; of an uncounted vote, the name as typed
    seat: Seat | None = None
    bold: tuple[str, str] = ("**", "**")  # the marks that make it bold where it stands


def parts_of(
    text: str, author: Seat, vote: Seat | None, roster: Roster, settings: CorrespondenceSettings
) -> list[Part]:
    """`vote` is the one that the rules count, whatever the text seems to say by now."""
    if settings.votecount_tags:  # the forum's plugin shows the tags
        return [Part(Shown.WORDS, text)]
    placed = locate_votes(text, roster, settings.vote_forms, author)
    last = next((one for one in reversed(placed) if one.vote.is_cast), None)
    counted = last if last and last.span and vote is not None and last.vote.target == vote else None
    parts, position = [], 0
    for one in placed:
        is_prose = one.vote.form is Form.PLAIN or (
            one.vote.typed is None and one.vote.form > Form.TAG
        )
        if one.span is None or one.span[0] < position or (is_prose and one is not counted):
            continue
        parts.append(Part(Shown.WORDS, text[position : one.span[0]]))
        if one is counted:
            parts.append(Part(Shown.VOTE, seat=vote, bold=_bold(text, one)))
        elif one.vote.typed is None:
            parts.append(Part(Shown.UNVOTE, bold=_bold(text, one)))
        else:
            parts.append(Part(Shown.UNCOUNTED, one.vote.typed))
        parts.append(Part(Shown.WORDS, one.left_over))
        position = one.span[1]
    parts.append(Part(Shown.WORDS, text[position:]))
    if vote is not None and counted is None:  # first, where nothing left open can swallow it
        parts = [Part(Shown.VOTE, seat=vote), Part(Shown.WORDS, "\n\n"), *parts]
    return parts


def _bold(text: str, one: Located) -> tuple[str, str]:
    assert one.span
    if one.in_bold:
        return "", ""
    start, end = one.span
    beside = text[max(0, start - 1) : start] + text[end : end + 1] + one.left_over
    # Markdown's stars fail beside a letter or other stars.
    return ("<strong>", "</strong>") if beside.strip(" \n.,;:!?()") else ("**", "**")
