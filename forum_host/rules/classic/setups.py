"""A set-up's list of cards, and whether it can be played (C1, C2)."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from forum_host.rules.classic.cards import Vocabulary
from forum_host.rules.classic.winning import Balance
from forum_host.rules.night.roles import Card

FEWEST_SEATS, MOST_SEATS = 3, 50

# The 2 of `2 shot vigilante` is no count.
_COUNT = re.compile(r"\s*([0-9]{1,9})(?:\s*[x×]\s+|×|\s+)(?!\s*shots?\b)", re.IGNORECASE)


def read_setup(lines: Iterable[str], vocabulary: Vocabulary) -> list[Card]:
    """Each line is a card, perhaps after a count. Raises `ValueError`."""
    cards: list[Card] = []
    for line in lines:
        counted = _COUNT.match(line)
        count, typed = (int(counted[1]), line[counted.end() :]) if counted else (1, line)
        if count == 0:
            raise ValueError(f"{line!r}: a count is at least 1")
        if len(cards) + count > MOST_SEATS:
            raise ValueError(f"a set-up has at most {MOST_SEATS} seats")
        cards += [vocabulary.read(typed)] * count
    check_playable(cards)
    return cards


def check_playable(cards: Sequence[Card]) -> None:
    if not FEWEST_SEATS <= len(cards) <= MOST_SEATS:
        raise ValueError(f"a set-up has {FEWEST_SEATS} to {MOST_SEATS} seats, not {len(cards)}")
    for name, count in Counter(card.role.name for card in cards if card.role.single).items():
        if count > 1:
            raise ValueError(f"a set-up has at most one {name}")
    balance = Balance.of(card.side for card in cards)
    if not balance.town:
        raise ValueError("a set-up needs at least one town card")
    if not (balance.mafia or balance.serial_killer):
        raise ValueError("a set-up needs mafia or a serial killer")
    if balance.winner:
        raise ValueError(
            f"{balance.mafia} mafia against {balance.others} would already have won; "
            "the others must outnumber them"
        )
