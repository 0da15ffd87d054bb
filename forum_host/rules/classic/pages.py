"""This game's pages, and what each is given."""

from datetime import datetime
from typing import Annotated, TypedDict

from forum_host.rules.classic.events import Target, Voted
from forum_host.rules.classic.tally import Move, Outcome
from forum_host.rules.night.views import DeathView, HostFacts, SeatFacts, VillageView
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words


class CardView(TypedDict):
    """A role card."""

    side: str
    role: str | None
    title: Words
    power: Annotated[Words, "what it does"]
    goal: Words
    orders: Annotated[list[Words], "how to write each"]


class SetupView(TypedDict):
    """Of a closed set-up, nothing here depends on the cards."""

    seats: int
    by_hand: Annotated[bool, "the hosts dealt at least one card"]
    lists: Annotated[list[list[tuple[int, CardView]]], "each that may be drawn: counts and cards"]
    cards: Annotated[list[CardView], "each card of those lists, once"]
    night_order: Annotated[list[str], "the steps that a night can have"]
    holds: Annotated[list[str], "the sides, roles and effects that it may hold"]
    side_rules: Annotated[list[Words], "who the sides are, and how each wins"]
    night_rules: list[Words]


class Wagon(TypedDict):
    """The votes for one choice."""

    target: Annotated[Target, "a seat, or `nobody`"]
    size: Annotated[int, "a doublevoter's vote is two, and a voteless player's none"]
    votes: Annotated[list[Move], "the oldest first, each with its `seat`, and `where` to link to"]


class CountView(TypedDict):
    """A day's votes as they stand."""

    day: int
    wagons: Annotated[list[Wagon], "the largest first"]
    idle: Annotated[list[Seat], "who is not voting"]
    posts: Annotated[Words | None, "each player's posts today"]
    away: Annotated[Words | None, "who is away, and until when"]
    hammer: Annotated[Voted | None, "the vote that ended the day"]
    lines: Annotated[Words, "the wagons and the idle, as a list"]
    to_end: Annotated[Words, "how many votes end the day, or whose did"]
    not_counted: Annotated[Words | None, "the posts since the last count whose votes did not count"]
    rulings: Annotated[Words | None, "the hosts' rulings on these votes, as a list"]


class DayView(TypedDict):
    """A day's votes as they came."""

    label: str
    opened_at: datetime
    votes: Annotated[tuple[Move, ...], "an unvote has no `target`"]


class PublicView(VillageView):
    """What anyone may know."""

    innocents: Annotated[list[Seat], "the innocent children"]
    quiet: Annotated[int, "phases begun since the last death"]
    count: Annotated[CountView | None, "None by night"]
    votes: Annotated[dict[Seat, Target], "today's"]
    majority: int
    days: list[DayView]
    vote_form: Annotated[Words, "how to write a vote"]


class OpeningView(PublicView):
    """What the first post may tell."""

    setup: SetupView


class SeatView(PublicView, SeatFacts):
    """What one player may know."""

    card: CardView
    dealt: Annotated[CardView, "differs from `card` once that has changed"]
    groups: Annotated[list[Words], "who is in their team, and in each group such as the masons"]
    has_day_chat: Annotated[bool, "their team's chat is open by day"]


class SeatSpoilers(TypedDict):
    """All about one player."""

    seat: Seat
    card: Annotated[CardView, "as dealt"]
    vanillized: bool
    changes: Annotated[list[Words], "what became of the card"]
    death: DeathView | None
    won: bool


class HostView(PublicView, HostFacts):
    """Everything. It becomes public with the ending."""

    seats: list[SeatSpoilers]
    by_day: Annotated[list[Words], "each day's actions and what came of them, in a fold"]
    also_won: Annotated[list[Seat], "such as the executed jesters"]
    rulings: Annotated[list[Words], "the hosts' rulings, but for those listed with their nights"]


class Opening(TypedDict):
    """The rules in the opening post, or the board above them."""

    view: OpeningView


class RoleCard(TypedDict):
    """A player's role card."""

    view: SeatView


class Count(TypedDict):
    """A vote count in the topic."""

    count: CountView
    history: Annotated[Words | None, "the day's votes in order, folded"]
    as_of: Annotated[tuple[int, int] | None, "the last post that it takes in, for `link`"]
    is_final: Annotated[bool, "the day has ended"]
    is_stopped: Annotated[bool, "by its end, or for a death that is yet to be told"]
    is_past: Annotated[bool, "someone has asked for it as of an earlier post"]
    corrected: Annotated[bool, "a post that was seen late has changed a final count"]


class PhasePost(TypedDict):
    """The post that opens a phase."""

    view: PublicView
    begins: Annotated[Words | None, "its heading, deadline and mentions; None if the game is over"]


class Dusk(PhasePost):
    """A day's result."""

    outcome: Annotated[Outcome, "`how` it was decided, who was `chosen`, and who `tied`"]
    decided: Annotated[Words, "the outcome in words"]
    count: CountView
    deaths: Annotated[list[DeathView], "the executed, and then whom they took along"]
    following: Annotated[list[Words], "each death that the others have brought"]
    slain: Annotated[list[Words], "each death that the hosts have added"]


class Dawn(PhasePost):
    """A night's result."""

    night: int
    deaths: list[DeathView]
    revealed: Annotated[list[Seat], "who is now named as town"]


class Spoilers(TypedDict):
    """All cards and nights: for the hosts, for spectators, and inside the ending."""

    view: HostView


class Ending(Spoilers):
    """The last post."""

    spoilers: Annotated[Words, "the page of that name"]
    by_hosts: Annotated[bool, "the hosts ended the game"]
    why: Annotated[Words, "the game ended, in a sentence"]
    others: Annotated[list[Words], "who won beside or without the winning side, and how"]


PAGES = {
    "classic/opening": Opening,
    "classic/board": Opening,
    "classic/card": RoleCard,
    "classic/count": Count,
    "classic/first_phase": PhasePost,
    "classic/dusk": Dusk,
    "classic/dawn": Dawn,
    "classic/spoilers": Spoilers,
    "classic/ending": Ending,
}
