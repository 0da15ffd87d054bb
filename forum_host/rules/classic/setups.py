"""A set-up's list of cards, and whether it can be played (C1, C2)."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from forum_host.rules.classic.cards import CardReader
from forum_host.rules.classic.winning import winner
from forum_host.rules.night.book import TOWN, Book
from forum_host.rules.night.cards import Card
from forum_host.rules.night.village import Village

FEWEST_SEATS, MOST_SEATS = 3, 50

# The 2 of `2 shot vigilante` is no count.
_COUNT = re.compile(r"\s*([0-9]{1,9})(?:\s*[x×]\s+|×|\s+)(?!\s*shots?\b)", re.IGNORECASE)


def read_setup(lines: Iterable[str], reader: CardReader) -> list[Card]:
    """Each line is a card, perhaps after a count. Raises `ValueError`."""
    cards: list[Card] = []
    for line in lines:
        counted = _COUNT.match(line)
        count, typed = (int(counted[1]), line[counted.end() :]) if counted else (1, line)
        if count == 0:
            raise ValueError(f"{line!r}: a count is at least 1")
        if len(cards) + count > MOST_SEATS:
            raise ValueError(f"a set-up has at most {MOST_SEATS} seats")
        cards += [reader.read(typed)] * count
    check_playable(reader.book, cards)
    return cards


def check_playable(book: Book, cards: Sequence[Card]) -> None:
    if not FEWEST_SEATS <= len(cards) <= MOST_SEATS:
        raise ValueError(f"a set-up has {FEWEST_SEATS} to {MOST_SEATS} seats, not {len(cards)}")
    powers = (power for card in cards for power in card.powers if not power.limits.backup)
    for name, count in Counter(power.name for power in powers if power.role.single).items():
        if count > 1:
            raise ValueError(f"a set-up has at most one {name}")
    village = Village(book).with_cards(cards)
    if not village.living_on(TOWN):
        raise ValueError("a set-up needs at least one town card")
    if not any(book.side(card.side).threat for card in cards):
        raise ValueError("a set-up needs a threat to the town, such as mafia or a serial killer")
    if side := winner(village):
        members = len(village.living_on(side))
        raise ValueError(
            f"{members} {side} against {len(cards) - members} would already have won; "
            "the others must outnumber them"
        )
