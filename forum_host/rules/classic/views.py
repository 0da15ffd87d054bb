"""What the public, a seat, the hosts and the referee may each know."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from forum_host.rules.classic.events import NOBODY
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.state import Day, State
from forum_host.rules.night.roles import ATTACKS, Card
from forum_host.rules.night.standard import JESTER, NIGHT_ORDER
from forum_host.rules.night.views import host_facts, seat_facts, told
from forum_host.rules.roster import Roster, Seat

View = dict[str, Any]

MASON, INNOCENT_CHILD = "mason", "innocent child"


def card_view(card: Card) -> View:
    powers = card.powers
    return {
        "side": card.side,
        "role": card.role.name,
        "modifiers": [modifier.name for modifier in card.modifiers],
        "shots": powers.shots,
        "attacks": any(ability.effect in ATTACKS for ability in powers.abilities),
        "orders": [{"verb": one.verb, "targets": one.targets} for one in powers.abilities],
    }


def setup_view(decks: Sequence[Sequence[Card]], settings: ClassicSettings) -> View:
    """C2: of a closed set-up, only its size."""
    shown = decks if settings.open else ()
    cards = list(dict.fromkeys(card for deck in shown for card in deck))
    effects = {ability.effect for card in cards for ability in card.role.abilities}
    steps = {step.name for step in NIGHT_ORDER if effects.intersection(step.effects)} | {"kill"}
    if any(card.powers.strongman for card in cards):
        steps.add("strongman")
    return {
        "seats": len(decks[0]) if decks else 0,
        "by_hand": bool(settings.deal),
        "lists": [
            [{"count": count, "card": card_view(card)} for card, count in Counter(deck).items()]
            for deck in shown
        ],
        "cards": [card_view(card) for card in cards],
        "night_order": [step.name for step in NIGHT_ORDER if step.name in steps or not shown],
    }


def count_view(day: Day) -> View:
    tally = day.tally
    return {
        "day": day.number,
        "wagons": [
            {"target": target, "votes": [v for v in tally.votes.values() if v.target == target]}
            for target in tally.wagons
        ],
        "idle": sorted(tally.living - tally.votes.keys()),
        "alive": len(tally.living),
        "majority": tally.majority,
        "hammer": tally.hammer and {"seat": tally.hammer.seat, "where": tally.hammer.where},
    }


def death_view(state: State, seat: Seat, flips: str) -> View:
    """C11"""
    card, death = state.dealt[seat], state.village.deaths[seat]
    return {
        "seat": seat,
        "cause": death.cause,
        "phase": death.phase,
        "side": None if flips == "none" else card.side,
        "role": card.role.name if flips == "role" else None,
        "card": card_view(card) if flips == "role" else None,
    }


def public_view(state: State, settings: ClassicSettings) -> View:
    village, today = state.village, state.today
    flips = "role" if village.over else settings.flips
    return {
        "stage": village.stage,
        "number": village.number,
        "label": village.label,
        "over": village.over,
        "winner": village.winner,
        "players": len(state.dealt),
        "living": village.living,
        "innocents": holders(state, INNOCENT_CHILD),
        "deaths": [death_view(state, seat, flips) for seat in village.deaths],
        "quiet": state.quiet,
        "count": count_view(today) if today else None,
        "votes": today.tally.targets if today else {},
        "majority": len(village.living) // 2 + 1,
        "days": [_history(day) for day in (*state.days, today) if day],
    }


def _history(day: Day) -> View:
    votes = [vars(move).copy() for move in day.tally.moves]
    return {"label": f"D{day.number}", "opened_at": day.opened_at, "votes": votes}


def seat_view(state: State, seat: Seat, settings: ClassicSettings) -> View:
    public, village, masons = public_view(state, settings), state.village, holders(state, MASON)
    return {
        **public,
        **seat_facts(village, seat),
        "card": card_view(village.cards[seat]),
        "dealt": card_view(state.dealt[seat]),
        "masons": [other for other in masons if other != seat] if seat in masons else [],
        "vote": public["votes"].get(seat),
    }


def host_view(state: State, settings: ClassicSettings) -> View:
    village, players = state.village, state.village.players
    seats = [
        {
            "seat": seat,
            "card": card_view(card),
            "vanillized": village.cards[seat] != card,
            "death": village.deaths.get(seat),
            "won": players[seat].wins_with(village.winner) or seat in also_won(state),
        }
        for seat, card in enumerate(state.dealt)
    ]
    facts = {"seats": seats, "also_won": also_won(state), "forfeited": village.forfeited}
    return public_view(state, settings) | host_facts(village) | facts


def referee_view(state: State, roster: Roster) -> View:
    names, tally = roster.names, state.days[-1].tally if state.days else None
    votes = sorted(tally.targets.items()) if tally else []
    return {
        "also_won": sorted(names[seat] for seat in also_won(state)),
        "votes": {names[seat]: NOBODY if on == NOBODY else names[on] for seat, on in votes},
        "hammer": tally.hammer.where[1] if tally and tally.hammer else None,
        "told": told(state.village, roster),
    }


def holders(state: State, role: str) -> list[Seat]:
    return [seat for seat, card in enumerate(state.dealt) if card.role.name == role]


def also_won(state: State) -> list[Seat]:
    """C11"""
    deaths = state.village.deaths
    return [s for s in holders(state, JESTER) if s in deaths and deaths[s].cause == "execution"]
