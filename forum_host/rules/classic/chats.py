"""The chats of the deal, and which of them are open by day (C3)."""

from dataclasses import replace

from forum_host.rules.classic.contents import possible
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.state import State
from forum_host.rules.night import chats
from forum_host.rules.night.book import Passive
from forum_host.rules.night.events import ChatJoined
from forum_host.rules.protocol import NOTE, Thread
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words

OWN_CHAT = "shared:"  # in a key, before the name that a manual game's cards give it


def at_the_deal(state: State) -> list[ChatJoined]:
    if not state.settings.manual:
        return chats.at_the_deal(state.village)
    members: dict[str, list[Seat]] = {}
    for seat in range(len(state.dealt)):
        for name in state.face(seat).chat:
            members.setdefault(OWN_CHAT + name, []).append(seat)
    return [ChatJoined(key=key, seats=tuple(seats)) for key, seats in members.items()]


def welcome(state: State, chat: ChatJoined) -> Words:
    village, settings, seat = state.village, state.settings, chat.seats[0]
    if settings.manual:
        name, by_night = chat.key.removeprefix(OWN_CHAT), settings.mafia_chat == "night"
        return words("classic.manual.welcome", name=name, seats=chat.seats, by_night=by_night)
    name = chats.kind_of(chat.key)
    facts = {"name": name, "seats": chat.seats, "hours": hours(chat.key, settings)}
    if village.team_of(seat) != chat.key:
        return Words("classic.welcome.group", facts)
    how = village.house.team_kill
    kill = words(f"classic.welcome.kill.{how}") if village.team_kill(seat) else None
    return Words("classic.welcome.team", facts | {"kill": kill})


def threads(state: State) -> list[Thread]:
    village, found = state.village, []
    is_day = village.stage == "day" and not village.over
    for chat in chats.threads(village):
        is_shut = is_day and is_shut_by_day(state, chat.key)
        verbs = frozenset({NOTE}) if state.settings.manual else chat.verbs
        found.append(replace(chat, open=chat.open and not is_shut, verbs=verbs))
    dead = [Thread(chats.DEAD_CHAT, frozenset(village.deaths))] if village.deaths else []
    return found + dead


def hours(key: str, settings: ClassicSettings) -> Words:
    """By what is public, since its members must not learn that one of them is an encryptor."""
    setting = settings.mafia_chat if settings.book.side(key).team else settings.other_chats
    may_hold = settings.present or possible(settings.book)
    return words(f"classic.hours.{setting}", encryptors=Passive.ENCRYPTS in may_hold)


def is_shut_by_day(state: State, key: str) -> bool:
    village, settings = state.village, state.settings
    kind = "team" if settings.manual else chats.wording_of(village.book, key)
    if kind in (chats.DAY_CHAT, chats.LASTING_CHAT):
        return False
    members = village.chats[key].members if key in village.chats else frozenset()
    dealt = members if kind == "group" else frozenset()
    if village.book.side(key).team:  # a traitor counts
        members = frozenset(seat for seat, side in enumerate(village.sides) if side == key)
        dealt = frozenset(seat for seat, card in enumerate(village.dealt) if card.side == key)
    if any(village.working(x, Passive.ENCRYPTS) for x in members if x in village.living):
        return False
    setting = settings.mafia_chat if kind == "team" else settings.other_chats
    return setting == "night" or any(village.dealt[x].holds(Passive.ENCRYPTS) for x in dealt)
