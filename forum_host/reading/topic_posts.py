"""A post in a game topic where players vote. It is public already, so nothing is cut from it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from forum_host.reading.message import Message
from forum_host.reading.orders.reader import OrderReader
from forum_host.reading.orders.styles import meanings_of
from forum_host.reading.page import read_page
from forum_host.reading.pasting import with_pasted
from forum_host.reading.players import Players
from forum_host.reading.votes import Ballot, Uncounted, VoteForms, ballot_of
from forum_host.reading.votes.dropped import dropped_votes
from forum_host.reading.votes.judging import votes_on

_VOTECOUNT = "|".join(meanings_of(["votecount"]))
# `/votecount 123`, `as of post #123` or a link, but not `/votecount 2 hours to go`.
_AS_OF = re.compile(
    r"(?:[ :`]|,? ?(?:as of|at|for|after|up to|post|please))*+"
    r"(?:#|\S*/t/(?:[^/\s]*/)?(?P<topic>[0-9]{1,9})/)?(?P<post>[0-9]{1,6})"
    r"(?![\w/]|[:.,][0-9]| ?(?:[hms]|hrs?|hours?|mins?|minutes?|votes?|more|left|to go|of)\b)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class CitedPost:
    number: int
    topic: int | None = None  # only a link gives it


def cited_post(after_the_verb: str) -> CitedPost | None:
    found = _AS_OF.match(after_the_verb)
    return found and CitedPost(int(found["post"]), int(found["topic"] or 0) or None)


@dataclass(frozen=True)
class Talk:
    """What a post in the game topic holds for the count."""

    ballot: Ballot
    asks_for_count: bool
    count_as_of: CitedPost | None = None

    @property
    def has_vote(self) -> bool:
        """Also one in a form that this game does not count."""
        is_misshapen = any(miss.why is Uncounted.FORM for miss in self.ballot.misses)
        return self.ballot.target is not None or self.ballot.unvote or is_misshapen


def read_topic_post(
    cooked: str,
    verbs: Collection[str],
    players: Players,
    author: int,
    forms: VoteForms,
    raw: str = "",
) -> tuple[Message, Talk]:
    page = read_page(cooked)
    ballot = ballot_of(votes_on(page, players, forms, author))
    # Here a quoted vote is someone else's, and needs no answer.
    misses = tuple(miss for miss in ballot.misses if miss.why is not Uncounted.QUOTED)
    if ballot.typed is None:
        misses += dropped_votes(raw, players, author)

    # A request may stand anywhere in the text, since the forum refuses a post of one word.
    mark = rf"(?<![\w/])(?:/|##|!|@{re.escape(players.bot)}[,:]? +)"
    request = re.compile(rf"{mark}(?:{_VOTECOUNT})\b", re.IGNORECASE)
    own = with_pasted(page, request.match).own_text()

    reader = OrderReader(page, verbs, players)
    message = reader.message([reader.search(page)])
    asked = request.search(own)
    as_of = cited_post(own[asked.end() :]) if asked else None
    return message, Talk(replace(ballot, misses=misses), bool(asked), as_of)
