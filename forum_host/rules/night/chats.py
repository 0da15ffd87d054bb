"""The private chats: who joins which, and when each closes (S1, B18, C3).

A team's has its name for a key, and a group's what its members are called, with any letter.
"""

from collections.abc import Collection, Iterator, Sequence

from forum_host.rules.night.book import Book, Effect
from forum_host.rules.night.events import ChatJoined
from forum_host.rules.night.village import Chat, Village
from forum_host.rules.protocol import Thread
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words

NEIGHBOURHOOD, DEAD_CHAT = "neighbourhood", "dead"
DAY_CHAT, LASTING_CHAT = "day-chat", "lasting-chat"  # for two


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def at_the_deal(village: Village) -> list[ChatJoined]:
    """A team has its chat even with one member, since its kill is echoed there."""
    teams: dict[str, list[Seat]] = {}
    groups: dict[str, list[Seat]] = {}
    for seat, card in enumerate(village.dealt):
        if team := village.team_of(seat):
            teams.setdefault(team, []).append(seat)
        for power in (one for one in card.powers if one.role.chat):
            groups.setdefault(f"{power.role.chat}:{power.letter}".rstrip(":"), []).append(seat)
    chats = teams | {key: seats for key, seats in groups.items() if seats[1:]}
    return [ChatJoined(key=key, seats=tuple(seats)) for key, seats in chats.items()]


def joining(
    village: Village, effect: Effect, owner: Seat, guest: Seat, dying: Collection[Seat]
) -> ChatJoined | None:
    """Who an invitation puts into a chat, if anyone."""
    if guest in dying:
        return None
    if effect is Effect.NEIGHBORIZE:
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
    def verbs(key: str) -> frozenset[str]:
        kill = village.book.side(key).kill
        return frozenset((kill.verb, "cancel") if kill else ())

    living = frozenset(village.living)
    return [Thread(key, x.members & living, x.open, verbs(key)) for key, x in village.chats.items()]


def wording_of(book: Book, key: str) -> str:
    """The last part of the keys of the messages about it."""
    if kind_of(key) in (NEIGHBOURHOOD, DAY_CHAT, LASTING_CHAT, DEAD_CHAT):
        return kind_of(key)
    return "team" if book.side(key).team else "group"


def name(book: Book, key: str) -> Words:
    return words(f"night.chat.{wording_of(book, key)}", name=kind_of(key))


def title(book: Book, key: str, seats: Sequence[Seat]) -> Words:
    kind, day, *_ = f"{key}:".split(":")
    pair = words("night.pair.named" if seats[1:] else "night.pair.unnamed", seats=seats)
    facts = {"name": kind, "day": day, "seats": seats, "pair": pair}
    return Words(f"night.thread_title.{wording_of(book, key)}", facts)
