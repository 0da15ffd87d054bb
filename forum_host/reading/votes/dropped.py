"""Votes that the forum leaves out of a post, such as a tag after `[/quote]` on one line.

Nobody can see them, so they do not count. Their author has to be told.
"""

import re

from forum_host.reading.cooking import cook, dropped_words
from forum_host.reading.limits import MAX_RAW_CHARACTERS
from forum_host.reading.page import mask, read_page
from forum_host.reading.players import Players
from forum_host.reading.votes import Miss, Uncounted, VoteForms, ballot_of
from forum_host.reading.votes.judging import votes_on
from forum_host.reading.votes.shapes import typed_quotes

# Parsing every post's Markdown would be slow, and few have anything like these.
_MAY_DROP = re.compile(r"\[/(?:quote|spoiler|details|code)\].{0,300}\]|vote\]:|<(?:un)?vote", re.I)
_ANGLE_TAG = re.compile(r"<(/?(?:un)?vote\b[^<>\n]{0,60})>", re.IGNORECASE)
_MOST_PIECES = 3


def dropped_votes(raw: str, players: Players, author: int) -> tuple[Miss, ...]:
    """The last one, if there is any."""
    if len(raw) > MAX_RAW_CHARACTERS or not _MAY_DROP.search(raw):
        return ()
    own = mask(raw, typed_quotes(raw), " ").split("\n")
    for piece in reversed(dropped_words(raw)[-_MOST_PIECES:]):
        line = next((line for line in own if piece in line), "")
        # Of `<vote>Ann</vote>` only the tags are dropped.
        typed = line.strip() if _ANGLE_TAG.match(piece) else line and piece
        shown = cook("So: " + _ANGLE_TAG.sub(r"[\1]", typed))
        ballot = ballot_of(votes_on(read_page(shown), players, VoteForms.ANY, author))
        if ballot.typed is not None or ballot.unvote:
            seats = () if ballot.target is None else (ballot.target,)
            return (Miss(Uncounted.DROPPED, typed, seats, is_unvote=ballot.typed is None),)
    return ()
