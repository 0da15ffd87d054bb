"""The private chats: who joins which, and when each closes (S1, B18)."""

from collections.abc import Collection, Iterator, Sequence

from forum_host.rules.night.events import ChatJoined
from forum_host.rules.night.roles import Effect
from forum_host.rules.night.village import Chat, Village
from forum_host.rules.protocol import Thread
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words

MAFIA_CHAT = "mafia"
NEIGHBOURHOOD, DAY_CHAT, LASTING_CHAT = "neighbourhood", "day-chat", "lasting-chat"

_VERBS = {MAFIA_CHAT: frozenset({"kill", "cancel"})}


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def joining(
    village: Village, effect: Effect, owner: Seat, guest: Seat, dying: Collection[Seat]
) -> ChatJoined | None:
    """Who an invitation puts into a chat at dawn, if anyone."""
    if guest in dying:
        return None
    if effect is Effect.RECRUIT:
        key = f"{NEIGHBOURHOOD}:{owner}"
        seats = {owner, guest} - village.chats.get(key, Chat()).members - set(dying)
        return ChatJoined(key=key, seats=tuple(sorted(seats))) if seats else None
    if owner in dying:
        return None
    kind = DAY_CHAT if effect is Effect.DAY_CHAT else LASTING_CHAT
    key = f"{kind}:{village.number + 1}:{owner}"
    return ChatJoined(key=key, seats=tuple(sorted((owner, guest))))


def closing(village: Village, *, dusk: bool) -> Iterator[tuple[str, str]]:
    """The pair chats whose time is up, each with the reason."""
    for key, chat in village.chats.items():
        if chat.open and kind_of(key) in (DAY_CHAT, LASTING_CHAT):
            if dusk and kind_of(key) == DAY_CHAT:
                yield key, "day_over"
            elif not chat.members.isdisjoint(village.deaths):
                yield key, "death"


def threads(village: Village) -> list[Thread]:
    living = frozenset(village.living)
    return [
        Thread(key, chat.members & living, chat.open, _VERBS.get(key, frozenset()))
        for key, chat in village.chats.items()
    ]


def title(key: str, seats: Sequence[Seat]) -> Words:
    kind, day, *_ = f"{key}:".split(":")
    pair = words("night.pair.named" if seats[1:] else "night.pair.unnamed", seats=seats)
    return words(f"night.thread_title.{kind}", day=day, seats=seats, pair=pair)
