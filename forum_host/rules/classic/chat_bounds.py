"""How many chats a set-up needs, and how many the bot pads for so as to hide that."""

from collections.abc import Sequence
from dataclasses import astuple
from itertools import count
from typing import TYPE_CHECKING

from forum_host.rules.classic.manual.cards import Face
from forum_host.rules.features import ChatBounds
from forum_host.rules.night import chats
from forum_host.rules.night.book import CHATS, Passive
from forum_host.rules.night.cards import Card
from forum_host.rules.night.village import Village
from forum_host.rules.settings import SettingError

if TYPE_CHECKING:
    from forum_host.rules.classic.settings import ClassicSettings


def padded_for(settings: "ClassicSettings") -> ChatBounds:
    """By what is public."""
    return _needed(settings) if settings.open else _when_closed(settings, settings.extra_chats)


def check(settings: "ClassicSettings") -> None:
    """Raises `SettingError` if the padding would not hide a closed set-up's chats."""
    if not settings.open and (least := least_extra(settings)) > settings.extra_chats:
        raise SettingError(
            "setup",
            "it has more chats than the bot hides in a closed game of this size, so a player "
            f"could count them by the forum's ids. Add `extra_chats: {least}`. That number can be "
            "counted too, so add it to some games that do not need it.",
        )


def least_extra(settings: "ClassicSettings") -> int:
    needed, padded = _needed(settings), (_when_closed(settings, extra) for extra in count())
    return next(extra for extra, one in enumerate(padded) if _widest([needed, one]) == one)


def openers(deck: Sequence[Card], *, by_day: bool) -> int:
    """How many chats the players could open in one day or night, with roles inherited too."""
    options = (option for card in deck for option in card.options)
    own = sum(option.has(*CHATS) and option.by_day == by_day for option in options)
    return own + sum(card.holds(Passive.INHERITS) for card in deck) if own else 0


def _when_closed(settings: "ClassicSettings", extra: int) -> ChatBounds:
    """Enough for any ordinary set-up. To pad for the worst would hold up every dawn."""
    seats = len(settings.decks[0]) if settings.decks else 0
    dealt, new = seats // 2 + 2 + extra, 0 if settings.manual else max(3, seats // 4) + extra
    return ChatBounds(dealt, new, dealt + new if _shuts(settings) else new)  # as encryptors' are


def _needed(settings: "ClassicSettings") -> ChatBounds:
    if not settings.manual:
        return _widest([_of_cards(deck, settings) for deck in settings.read_decks])
    decks = settings.setup.one_of if settings.setup else ()
    names = ({name for x in deck if isinstance(x, Face) for name in x.chat} for deck in decks)
    dealt = max(map(len, names), default=0)
    return ChatBounds(dealt, 0, dealt if _shuts(settings) else 0)


def _of_cards(deck: Sequence[Card], settings: "ClassicSettings") -> ChatBounds:
    first = chats.at_the_deal(Village(settings.book).with_cards(deck))
    dealt, new = len(first) + openers(deck, by_day=True), openers(deck, by_day=False)
    encryptors = {seat for seat, card in enumerate(deck) if card.holds(Passive.ENCRYPTS)}
    sides = {deck[seat].side for seat in encryptors}  # a traitor counts
    encrypted = sum(chat.key in sides or not encryptors.isdisjoint(chat.seats) for chat in first)
    return ChatBounds(dealt, new, dealt + new if _shuts(settings) else encrypted)


def _shuts(settings: "ClassicSettings") -> bool:
    return "night" in (settings.mafia_chat, settings.other_chats)


def _widest(each: Sequence[ChatBounds]) -> ChatBounds:
    columns = zip((0, 0, 0), *map(astuple, each), strict=True)
    return ChatBounds(*(max(column) for column in columns))
