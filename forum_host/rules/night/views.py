"""What a seat, the hosts and the referee may know of the nights."""

from typing import Any

from forum_host.rules.night import chats
from forum_host.rules.night.events import Fact, NightSettled
from forum_host.rules.night.roles import MAFIA
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Roster, Seat

View = dict[str, Any]


def seat_facts(village: Village, seat: Seat) -> View:
    alive, role = seat not in village.deaths, village.role(seat)
    mafia = [other for other, side in enumerate(village.sides) if side == MAFIA]
    return {
        "seat": seat,
        "alive": alive,
        "side": village.sides[seat],
        "partners": [other for other in mafia if other != seat] if seat in mafia else [],
        "role": role.name,
        "abilities": [
            {
                "verb": ability.verb,
                "uses_left": village.uses_left(seat, ability),
                "targets": ability.targets,
                "nights": role.nights,
            }
            for ability in role.abilities
        ],
        "action": village.actions.get(seat),
        "kill": village.kill if alive and seat in mafia else None,
        "reports": [report for night in village.nights if (report := night_report(night, seat))],
        "chats": [
            {"kind": chats.kind_of(key), "members": chats.members(village, key)}
            for key, chat in village.chats.items()
            if alive and chat.open and seat in chat.members
        ],
    }


def night_report(night: NightSettled, seat: Seat) -> View | None:
    """What the seat ordered and was told. What came of an order is for the hosts only (B16)."""
    orders = [
        {"verb": deed.verb, "target": deed.target, "others": deed.others}
        for deed in night.deeds
        if deed.seat == seat
    ]
    facts = night.told.get(seat, ())
    return {"night": night.night, "orders": orders, "facts": facts} if orders or facts else None


def host_facts(village: Village) -> View:
    actions = [village.actions[seat] for seat in sorted(village.actions)]
    return {"nights": village.nights, "actions": actions, "kill": village.kill}


def told(village: Village, roster: Roster) -> dict[str, list[str]]:
    """What each player learned at the last dawn, as a referee's script writes it."""
    last = village.nights[-1].told if village.nights else {}
    return {roster.names[seat]: sorted({_spelt(f, roster) for f in last[seat]}) for seat in last}


def _spelt(fact: Fact, roster: Roster) -> str:
    if fact.kind == "hosts":
        return f"hosts {fact.words[0]}"
    if fact.about is None:
        return fact.kind
    seats = sorted(roster.names[seat] for seat in fact.seats)
    return " ".join([fact.kind, roster.names[fact.about], *seats, *fact.words])
