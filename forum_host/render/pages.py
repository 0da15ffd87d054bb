"""The pages that a host may restyle, each with the type of the view that fills it.

A game declares its own in `Rules.pages`. Those here frame every game.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Annotated, TypedDict

from forum_host.rules.registry import GAMES
from forum_host.rules.roster import Seat
from forum_host.rules.settings import Settings

Links = Sequence[tuple[str, str]]


class Common(TypedDict):
    """What every page gets besides its own view. Anyone may know all of it."""

    title: Annotated[str, "the game's title"]
    rules: Annotated[str | None, "`classic`, `correspondence` or `market`"]
    settings: Annotated[Settings | None, "the game file's settings, without the secret ones"]
    seat_count: Annotated[int, "how many play"]
    usernames: Annotated[Sequence[str], "by seat; the pen names, where those are in use"]
    has_pen_names: Annotated[bool, "whether they are"]
    members: Annotated[Sequence[str], "the players' real usernames, in alphabetical order"]
    avatars: Annotated[Sequence[str | None], "the address of each seat's picture"]
    hosts: Annotated[Sequence[str], "the hosts' usernames"]
    bot: Annotated[str, "the host account's username"]
    deadline: Annotated[str, "a `[date]` tag, to print unchanged; in a closing post, the next one"]
    daily_deadline: Annotated[str | None, "the game file's `deadline`"]
    topic_url: Annotated[str, "the game topic's address"]
    topic_slug: Annotated[str, "its title as addresses spell it, or `-`"]
    forum_url: Annotated[str, "the forum's address"]
    chart: Annotated[str, "the picture, in a post that has one"]


class Opening(TypedDict):
    """The first post of the game topic."""

    board: str
    opening: Annotated[str, "the game's own opening, with the hosts' words"]
    commitment: Annotated[str, "what `forum-host verify` reads; added at the end if left out"]


class Board(TypedDict):
    """The part of the first post that is kept current."""

    label: Annotated[str | None, "the open phase"]
    paused: bool
    over: bool
    winner: str | None
    board: Annotated[str, "the game's own board"]
    phases: Annotated[Links, "each phase's label and address"]
    ending: Annotated[str | None, "its address"]
    index: Annotated[Mapping[Seat, Links], "each seat's republished posts"]
    sealed: Annotated[bool, "players post by PM"]


class Signups(TypedDict):
    """The first post of the sign-up topic."""

    board: Annotated[str, "who has signed up"]
    opening: str
    started: bool
    over: bool


class Changes(TypedDict):
    steps: Sequence[str]
    steps_gone: Sequence[str]
    public: Annotated[Sequence[int], "places in the draft's `public`"]
    private: Sequence[int]
    authors_gone: Sequence[Seat]
    pms_gone: Sequence[str]


class Draft(TypedDict):
    """A settled phase, for the hosts alone."""

    label: str
    code: Annotated[str | None, "none in a preview"]
    voids: Annotated[str | None, "the code of the draft before"]
    changes: Annotated[Changes | None, "since that one"]
    wait: Annotated[timedelta | str, "the game file's `approval`"]
    held: bool
    flags: Sequence[str]
    question: Annotated[str | None, "what a player has been asked"]
    waits_until: Annotated[datetime | None, "for the answer"]
    reasoning: Sequence[str]
    dying: Sequence[Seat]
    winner: str | None
    next_label: str | None
    next_deadline: datetime
    next_length: Annotated[timedelta, "how long that leaves the next phase"]
    usual_length: Annotated[timedelta | None, "the game file's, if a daily deadline changes it"]
    approve_by: Annotated[datetime | None, "after this the next deadline moves a day"]
    public: Annotated[Sequence[str], "the posts"]
    authors: Annotated[Sequence[Seat | None], "whose words each of them has"]
    private: Annotated[Sequence[tuple[str, str]], "each PM's title and text"]


PAGES: Mapping[str, type] = {
    "hosting/opening": Opening,
    "hosting/board": Board,
    "hosting/signups": Signups,
    "hosts/draft": Draft,
    **{page: view for game in GAMES.values() for page, view in game.pages.items()},
}
