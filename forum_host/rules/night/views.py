"""What the public, a seat, the hosts and the referee may know in any game with nights."""

from typing import Annotated, TypedDict

from forum_host.rules.night import answers, legality, phrases
from forum_host.rules.night.book import Question
from forum_host.rules.night.events import Cause, Fact, KillSet
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words, words


class DeathView(TypedDict):
    """A dead player. What the game does not reveal is None."""

    seat: Seat
    cause: Annotated[Cause, "execution, vengeance, night, day, modkill, slaying or following"]
    phase: Annotated[str, "its label, such as D1"]
    side: str | None
    role: str | None
    flip: Annotated[Words | None, "all that is revealed, in words"]
    text: Annotated[Words | None, "the hosts' own text for the card, to go below that"]


class VillageView(TypedDict):
    """Where the game stands."""

    stage: Annotated[str, "day, night, or Market's draft"]
    number: Annotated[int, "of the day, and of the night after it"]
    label: Annotated[str, "such as D1, for the `phase` filter"]
    over: bool
    winner: Annotated[str | None, "a side, or draw"]
    players: Annotated[int, "how many; 0 before the deal"]
    living: tuple[Seat, ...]
    deaths: Annotated[list[DeathView], "the earliest first"]


class AbilityView(TypedDict):
    """An order that the player's role has."""

    verb: str
    effect: Annotated[str, "as the role declares it, such as shield"]
    uses_left: Annotated[int | None, "None if there is no limit"]
    targets: Annotated[int, "how many players it names"]
    by_day: bool
    usable: Annotated[bool, "tonight, or for a day role today"]


class SeatFacts(TypedDict):
    """What only this player knows."""

    seat: Seat
    side: str
    role: str | None
    partners: Annotated[list[Seat], "the members of their team whom they know"]
    abilities: list[AbilityView]
    orders: Annotated[Words | None, "how to write the night orders that the player has"]
    kill: Annotated[KillSet | None, "their team's: its `target` and `performer`"]
    may_kill: Annotated[bool, "they can order their team's kill tonight"]
    boosts: Annotated[list[str], "what an order of theirs can ask for tonight, after `with`"]
    reports: Annotated[list[answers.Report], "of the nights on which there was anything to tell"]


class HostFacts(TypedDict):
    """What is secret until the end."""

    nights: Annotated[list[Words], "each night's orders and what came of them, in a fold"]
    orders: Annotated[list[Words], "the night orders that stand"]
    forfeited: Annotated[list[Seat], "who would have won, but for a modkill"]


def village_view(village: Village, deaths: list[DeathView]) -> VillageView:
    return {
        "stage": village.stage,
        "number": village.number,
        "label": village.label,
        "over": village.over,
        "winner": village.winner,
        "players": len(village.cards),
        "living": village.living,
        "deaths": deaths,
    }


def seat_facts(village: Village, seat: Seat) -> SeatFacts:
    has_kill = seat in village.living and village.team_kill(seat)
    return {
        "seat": seat,
        "side": village.sides[seat],
        "role": village.role_name(seat, with_letters=False),
        "partners": village.partners(seat),
        "abilities": [
            {
                "verb": option.verb,
                "effect": option.ability.effect,
                "uses_left": village.uses_left(seat, *option.acts[0]),
                "targets": option.ability.targets,
                "by_day": option.by_day,
                "usable": bool(legality.usable(village, seat, option)),
            }
            for option in village.cards[seat].options
        ],
        "orders": answers.night_orders(village, seat),
        "kill": village.kills.get(village.sides[seat]) if has_kill else None,
        "may_kill": bool(has_kill) and legality.kills_tonight(village),
        "boosts": [
            power.name
            for power in village.cards[seat].powers
            if power.role.is_boost and village.uses_left(seat, power)
            if not legality.obstacle(village, seat, power)
        ],
        "reports": answers.reports(village, seat),
    }


def host_facts(village: Village) -> HostFacts:
    orders = [
        words("night.pending.action", seat=action.seat, order=phrases.order(village, action))
        for _, action in sorted(village.actions.items())
    ]
    orders += [words("night.pending.kill", kill=kill) for _, kill in sorted(village.kills.items())]
    nights = [phrases.whole_night(village, night) for night in village.nights]
    return {"nights": nights, "orders": orders, "forfeited": village.forfeited}


def told(village: Village, roster: Roster) -> dict[str, list[str]]:
    """What each player learned at the last dawn, as a referee's script writes it."""
    last = village.nights[-1].told if village.nights else {}
    return {roster.names[seat]: sorted({spelt(f, roster) for f in last[seat]}) for seat in last}


def spelt(fact: Fact, roster: Roster) -> str:
    if fact.kind == "hosts":
        return f"hosts {fact.words[0]}"
    if fact.about is None:
        return fact.kind
    seats = sorted(roster.names[seat] for seat in fact.seats)
    said = [", ".join(fact.words)] if fact.kind == Question.ROLE else fact.words
    kind = Question.SIDE if fact.kind == Question.THREAT else fact.kind
    return " ".join([kind, roster.names[fact.about], *seats, *said])
