"""The chats that the hosts' cards name."""

from collections.abc import Iterable

from forum_host.rules.classic.manual.cards import OwnCard
from forum_host.rules.night.cards import Card
from forum_host.rules.night.events import ChatJoined
from forum_host.rules.roster import Seat

_PREFIX = "shared:"


def at_the_deal(cards: Iterable[Card]) -> list[ChatJoined]:
    members: dict[str, list[Seat]] = {}
    for seat, card in enumerate(cards):
        for name in card.face.chat if isinstance(card, OwnCard) else ():
            members.setdefault(_PREFIX + name, []).append(seat)
    return [ChatJoined(key=key, seats=tuple(seats)) for key, seats in members.items()]


def name_of(key: str) -> str | None:
    """None for any other thread."""
    return key.removeprefix(_PREFIX) if key.startswith(_PREFIX) else None
