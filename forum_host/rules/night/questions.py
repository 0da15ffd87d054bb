"""What an investigation learns (B15, C13). Each question is the function of its name."""

from collections.abc import Iterable

from forum_host.rules.night.book import MAFIA, TOWN, Passive
from forum_host.rules.night.events import Fact
from forum_host.rules.night.tonight import Action, Tonight
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat

Answer = bool | list[str] | set[Seat]


def answer(night: Tonight, action: Action) -> Fact:
    kind = action.ability.asks
    assert kind
    found: Answer = globals()[kind.name.lower()](night, action)
    if isinstance(found, set):
        return Fact(kind=kind, seats=tuple(sorted(found)))
    said = ["yes" if found else "no"] if isinstance(found, bool) else sorted(set(found))
    return Fact(kind=kind, words=tuple(said))


def looks_a_threat(village: Village, seat: Seat) -> bool:
    if village.side(seat).looks_innocent or village.working(seat, Passive.LOOKS_INNOCENT):
        return False
    return village.side(seat).threat or bool(village.working(seat, Passive.LOOKS_GUILTY))


def threat(night: Tonight, action: Action) -> Answer:
    seat = action.target
    looks = seat in night.framed or looks_a_threat(night.now, seat) != (seat in night.tailored)
    return [MAFIA if looks else TOWN]


side = threat  # in a game with two sides, it is told by their names


def werewolf(night: Tonight, action: Action) -> Answer:
    seat = action.target
    return night.now.side(seat).werewolf and not night.now.working(seat, Passive.LOOKS_INNOCENT)


def _shown(village: Village, seat: Seat) -> list[str]:
    shown = (power for power in village.cards[seat].wholes if power.role.shown)
    return [village.called(seat, power, power.public_name) for power in shown]


def role(night: Tonight, action: Action) -> Answer:
    return _shown(night.now, action.target) or ["vanilla"]


def vanilla(night: Tonight, action: Action) -> Answer:
    return not _shown(night.now, action.target)


def vanilla_town(night: Tonight, action: Action) -> Answer:
    return vanilla(night, action) and night.now.sides[action.target] == TOWN


def gun(night: Tonight, action: Action) -> Answer:
    guns = {power.role.gun for power in night.now.cards[action.target].powers}
    return True in guns or (night.now.side(action.target).gun and False not in guns)


def _seen(night: Tonight) -> Iterable[tuple[Action, Seat]]:
    return ((action, seat) for action, seat in night.visits() if not action.unseen)


def visited(night: Tonight, action: Action) -> Answer:
    return {seat for visit, seat in _seen(night) if visit.seat == action.target}


def visitors(night: Tonight, action: Action) -> Answer:
    return {visit.seat for visit, seat in _seen(night) if seat == action.target} - {action.seat}


def did(night: Tonight, action: Action) -> Answer:
    return [visit.ability.kind for visit, _ in _seen(night) if visit.seat == action.target]


def got(night: Tonight, action: Action) -> Answer:
    visits = (visit for visit, seat in _seen(night) if seat == action.target)
    return [visit.ability.kind for visit in visits if visit is not action]


def acted(night: Tonight, action: Action) -> Answer:
    return bool(visited(night, action))


def motion(night: Tonight, action: Action) -> Answer:
    return bool(visited(night, action) or visitors(night, action))
