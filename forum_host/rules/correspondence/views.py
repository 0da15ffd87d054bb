"""What each audience may know. A view is built from permitted facts, never from the state."""

from collections.abc import Mapping
from typing import Any

from forum_host.rules.correspondence.settings import CorrespondenceSettings
from forum_host.rules.correspondence.state import GODFATHER, TOWNIE, State, count_of
from forum_host.rules.protocol import Player
from forum_host.rules.roster import Seat

View = dict[str, Any]


def players(state: State) -> list[Player]:
    modkilled = {seat for seat, death in state.deaths.items() if death.cause == "modkill"}
    return [
        Player(
            seat not in state.deaths, "town" if role == TOWNIE else "mafia", role, seat in modkilled
        )
        for seat, role in enumerate(state.roles)
    ]


def public_view(state: State, settings: CorrespondenceSettings) -> View:
    return {
        "day": state.day,
        "phase": state.phase,
        "last_phase": state.phase == settings.phases_per_day,
        "living": state.living,
        "majority": state.majority,
        "deaths": [death_view(state, seat) for seat in state.deaths],
        "switched": state.switched,
        "over": state.over,
        "winner": state.winner,
    }


def death_view(state: State, seat: Seat) -> View:
    death = state.deaths[seat]
    return {"seat": seat, "role": state.roles[seat], "day": death.day, "cause": death.cause}


def wagons(state: State, votes: Mapping[Seat, Seat | None]) -> list[tuple[Seat, list[Seat]]]:
    """Each target with its voters, the longest wagon first."""
    targets = [seat for seat in state.seats if seat in votes.values()]
    found = [(target, [seat for seat in votes if votes[seat] == target]) for target in targets]
    return sorted(found, key=lambda wagon: -len(wagon[1]))


def vote_history(state: State, day: int) -> View:
    phases = [past for past in state.history if past.day == day]
    return {
        "day": day,
        "voters": phases[0].living,
        "phases": [
            {"phase": past.phase, "living": past.living, "votes": past.votes} for past in phases
        ],
    }


def seat_view(state: State, seat: Seat, settings: CorrespondenceSettings) -> View:
    role = state.roles[seat]
    view = public_view(state, settings) | {
        "seat": seat,
        "role": role,
        "alive": seat not in state.deaths,
        "may_post": seat not in state.deaths or state.has_dead_post(seat),
        "count": count_of(state.posts[seat]) if seat in state.posts else None,
        "vote": state.vote(seat),
    }
    if seat in state.mafia:
        view["partner"] = next(other for other in state.mafia if other != seat)
        view["can_switch"] = state.can_switch
        view["asked_to_switch"] = seat in state.switch_requests
    if role == GODFATHER:
        view["townies"] = state.living_townies
        view["kill"] = state.targets("kill")
        view["ranking"] = state.targets("tiebreak")
    return view


def host_view(state: State, settings: CorrespondenceSettings) -> View:
    """Everything. It becomes public with the ending."""
    settled = any((past.day, past.phase) == (state.day, state.phase) for past in state.history)
    everyone = enumerate(players(state))
    return public_view(state, settings) | {
        "forfeited": [seat for seat, one in everyone if one.modkilled and one.side == state.winner],
        "dealt": state.dealt,
        "roles": state.roles,
        "pen_names": state.pen_names,
        "phases": state.history if settled else (*state.history, state.as_it_stands()),
    }
