"""What each audience may know. A view is built from permitted facts, never from the state."""

from collections.abc import Mapping, Sequence
from typing import Annotated, TypedDict

from forum_host.rules.correspondence.notices import role_name, say, victims
from forum_host.rules.correspondence.state import (
    GODFATHER,
    GOON,
    TOWNIE,
    PastPhase,
    State,
    count_of,
)
from forum_host.rules.protocol import Player
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words

Role = Annotated[str, "`godfather`, `goon` or `townie`"]
Wagon = tuple[Seat, list[Seat]]


class DeathView(TypedDict):
    seat: Seat
    role: Role
    day: int
    cause: Annotated[str, "`execution`, `kill` or `modkill`"]


class PublicView(TypedDict):
    day: int
    phase: int
    last_phase: Annotated[bool, "of its day"]
    living: Sequence[Seat]
    majority: int
    deaths: Sequence[DeathView]
    switched: bool
    over: bool
    winner: str | None
    role_names: Annotated[Mapping[str, Words], "by role, for `say`"]


class SeatView(PublicView):
    """What a seat's role may not know is empty."""

    seat: Seat
    role: Role
    alive: bool
    may_post: bool
    count: Annotated[int | None, "the length of the standing post"]
    vote: Seat | None
    partner: Seat | None
    can_switch: bool
    asked_to_switch: bool
    kill: Sequence[Seat]
    ranking: Sequence[Seat]
    orders: Annotated[Sequence[Words], "how to write each order of the role, for `say`"]


class HostView(PublicView):
    """Everything. It becomes public with the ending."""

    forfeited: Annotated[Sequence[Seat], "the modkilled of the winning side"]
    dealt: Annotated[Sequence[str], "the roles before any switch"]
    roles: Sequence[str]
    pen_names: Sequence[str]
    phases: Annotated[Sequence[PastPhase], "the votes and the mafia's orders at each deadline"]


class PastVotes(TypedDict):
    living: Sequence[Seat]
    votes: Annotated[Mapping[Seat, Seat | None], "has everyone who posted"]


class Public(TypedDict):
    """The rules, the board, and the post that opens the first phase."""

    view: PublicView


class Card(TypedDict):
    """The first post of a role PM."""

    view: SeatView


class Post(TypedDict):
    """A player's post, as it is republished."""

    seat: Seat
    day: int
    phase: int
    dead: bool
    text: Annotated[str, "as typed"]
    parts: Annotated[Sequence[str | Words], "with its votes restyled, for `contain`"]


class VoteCount(TypedDict):
    """The post that closes a phase. Its `view` is of the next one."""

    day: int
    phase: int
    majority: int
    wagons: Annotated[Sequence[Wagon], "each target with its voters, the longest first"]
    no_vote: Sequence[Seat]
    no_post: Sequence[Seat]
    deaths: Sequence[DeathView]
    switched: bool
    history: Annotated[Sequence[PastVotes], "the day's phases, once it is over"]
    view: PublicView


class Spoilers(TypedDict):
    """For the spectators, and for everyone at the end."""

    view: HostView
    accounts: Annotated[Sequence[str], "each seat's real username"]


class Ending(TypedDict):
    """The last post of the game."""

    why: Annotated[str, "`godfather_dead`, `parity`, `survived` or `hosts_word`"]
    view: HostView
    spoilers: Annotated[Words, "that page, for `say`"]


PAGES: Mapping[str, type] = {
    "correspondence/opening": Public,
    "correspondence/board": Public,
    "correspondence/first_phase": Public,
    "correspondence/card": Card,
    "correspondence/post": Post,
    "correspondence/vote_count": VoteCount,
    "correspondence/spoilers": Spoilers,
    "correspondence/ending": Ending,
}


def players(state: State) -> list[Player]:
    modkilled = {seat for seat, death in state.deaths.items() if death.cause == "modkill"}
    return [
        Player(
            seat not in state.deaths, "town" if role == TOWNIE else "mafia", role, seat in modkilled
        )
        for seat, role in enumerate(state.roles)
    ]


def public_view(state: State) -> PublicView:
    return {
        "day": state.day,
        "phase": state.phase,
        "last_phase": state.is_last_phase,
        "living": state.living,
        "majority": state.majority,
        "deaths": [
            {"seat": seat, "role": state.roles[seat], "day": death.day, "cause": death.cause}
            for seat, death in state.deaths.items()
        ],
        "switched": state.switched,
        "over": state.over,
        "winner": state.winner,
        "role_names": {role: role_name(role) for role in (GODFATHER, GOON, TOWNIE)},
    }


def vote_history(state: State, day: int) -> list[PastVotes]:
    return [{"living": one.living, "votes": one.votes} for one in state.history if one.day == day]


def seat_view(state: State, seat: Seat) -> SeatView:
    is_godfather, townies = seat == state.godfather, state.living_townies
    partner = next(one for one in state.mafia if one != seat) if seat in state.mafia else None
    can_switch = seat in state.mafia and state.can_switch
    orders = []
    if is_godfather and townies:
        orders.append(say("mafia_order.kill", examples=townies[:2]))
        orders.append(say("mafia_order.tiebreak", townies=townies))
    if can_switch:
        orders.append(say("mafia_order.switch", partner=partner))
    return {
        **public_view(state),
        "seat": seat,
        "role": state.roles[seat],
        "alive": seat not in state.deaths,
        "may_post": seat not in state.deaths or state.has_dead_post(seat),
        "count": count_of(state.posts[seat]) if seat in state.posts else None,
        "vote": state.vote(seat),
        "partner": partner,
        "can_switch": can_switch,
        "asked_to_switch": seat in state.switch_requests,
        "kill": state.targets("kill") if is_godfather else (),
        "ranking": state.targets("tiebreak") if is_godfather else (),
        "orders": orders,
    }


def host_view(state: State) -> HostView:
    settled = any((past.day, past.phase) == (state.day, state.phase) for past in state.history)
    everyone = enumerate(players(state))
    return {
        **public_view(state),
        "forfeited": [seat for seat, one in everyone if one.modkilled and one.side == state.winner],
        "dealt": state.dealt,
        "roles": state.roles,
        "pen_names": state.pen_names,
        "phases": state.history if settled else (*state.history, state.as_it_stands()),
    }


def help_for(state: State, seat: Seat) -> Words:
    return say("help", orders=seat_view(state, seat)["orders"])


def status(state: State, seat: Seat) -> Words:
    view = seat_view(state, seat)
    life = "alive" if view["alive"] else "dead"
    if view["count"] is None:
        post = "no_post_yet" if view["may_post"] else "no_post_left"
    else:
        post = "not_voting" if view["vote"] is None else "voting"
    lines = [
        say(f"status_line.{life}", role=role_name(view["role"])),
        say(f"status_line.{post}", count=view["count"], vote=view["vote"]),
        *standing_orders(view),
    ]
    if view["can_switch"]:
        switch = "switch_asked" if view["asked_to_switch"] else "switch_not_asked"
        lines.append(say(f"status_line.{switch}"))
    return say("status", view=view, lines=lines)


def standing_orders(view: SeatView) -> list[Words]:
    if view["role"] != GODFATHER:
        return []
    ranking = "ranking" if view["ranking"] else "no_ranking"
    return [
        say("status_line.kill", victims=victims(view["kill"])),
        say(f"status_line.{ranking}", seats=view["ranking"]),
    ]
