"""Which chats are open by day (C3), and how many there can be."""

from collections.abc import Sequence
from dataclasses import astuple, replace

from forum_host.rules.classic.presence import possible
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.features import ChatBounds
from forum_host.rules.night import chats
from forum_host.rules.night.book import CHATS, Passive
from forum_host.rules.night.cards import Card
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import NOTE, Thread
from forum_host.rules.words import Words, words


def threads(village: Village, settings: ClassicSettings) -> list[Thread]:
    found = []
    for chat in chats.threads(village):
        if settings.manual:
            chat = replace(chat, verbs=frozenset({NOTE}))
        is_shut = (
            village.stage == "day"
            and not village.over
            and is_shut_by_day(village, chat.key, settings)
        )
        found.append(replace(chat, open=False) if is_shut else chat)
    dead = [Thread(chats.DEAD_CHAT, frozenset(village.deaths))] if village.deaths else []
    return found + dead


def bounds(settings: ClassicSettings) -> ChatBounds:
    decks = settings.read_decks
    if settings.open and decks and not settings.manual:
        each = [_bounds_of(deck, settings) for deck in decks]
        return ChatBounds(*map(max, zip(*map(astuple, each), strict=True)))
    # To pad for the worst set-up would take minutes at each dawn. No ordinary one passes these.
    seats = len(decks[0]) if decks else 0
    dealt, new = seats // 2 + 2, max(3, seats // 4)
    shuts = "night" in (settings.mafia_chat, settings.other_chats)
    return ChatBounds(dealt, new, dealt if shuts else seats // 4)  # encryptors' shut in any game


def _bounds_of(deck: Sequence[Card], settings: ClassicSettings) -> ChatBounds:
    dealt = len(chats.at_the_deal(Village(settings.book).with_cards(deck)))
    new = sum(option.has(*CHATS) for card in deck for option in card.options)
    new += sum(card.holds(Passive.INHERITS) for card in deck) if new else 0
    shuts = "night" in (settings.mafia_chat, settings.other_chats)
    encryptors = any(card.holds(Passive.ENCRYPTS) for card in deck)
    return ChatBounds(dealt, new, dealt + new if shuts or encryptors else 0)


def hours(key: str, settings: ClassicSettings) -> Words:
    """By what is public, since its members must not learn that one of them is an encryptor."""
    setting = settings.mafia_chat if settings.book.side(key).team else settings.other_chats
    may_hold = settings.present or possible(settings.book)
    return words(f"classic.hours.{setting}", encryptors=Passive.ENCRYPTS in may_hold)


def is_shut_by_day(village: Village, key: str, settings: ClassicSettings) -> bool:
    kind = "team" if settings.manual else chats.wording_of(village.book, key)
    if kind in (chats.DAY_CHAT, chats.LASTING_CHAT):
        return False
    members = village.chats[key].members if key in village.chats else frozenset()
    dealt = members if kind == "group" else frozenset()
    if village.book.side(key).team:  # a traitor counts
        members = frozenset(seat for seat, side in enumerate(village.sides) if side == key)
        dealt = frozenset(seat for seat, card in enumerate(village.dealt) if card.side == key)
    if any(
        village.working(seat, Passive.ENCRYPTS) for seat in members.intersection(village.living)
    ):
        return False
    setting = settings.mafia_chat if kind == "team" else settings.other_chats
    return setting == "night" or any(village.dealt[x].holds(Passive.ENCRYPTS) for x in dealt)
