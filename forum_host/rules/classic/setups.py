"""A set-up's list of cards, and whether it can be played (C1, C2)."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from forum_host.rules.classic.card_lists import Line, line_of, lines_of
from forum_host.rules.classic.cards import CardReader
from forum_host.rules.classic.faults import Faults
from forum_host.rules.classic.flavour import Flavoured, Written, card_of
from forum_host.rules.classic.winning import DRAW, winner
from forum_host.rules.night.book import TOWN, Book, Passive
from forum_host.rules.night.cards import Card
from forum_host.rules.night.village import Village

FEWEST_SEATS, MOST_SEATS = 3, 50


def read_setup(typed: Any, reader: CardReader, *, white_flag: bool = False) -> tuple[Written, ...]:
    """One card for each seat, spelt in the one way. Raises `ValueError`, with every fault."""
    faults, deck, cards = Faults(), list[Written](), list[Card]()
    lines = lines_of(typed, reader, faults)
    is_counted = not faults
    for line in lines:
        with faults.noting():
            copies, card = min(line.count, MOST_SEATS), reader.read(line.typed, line.side)
            cards += [card] * copies
            deck += [written(line, reader)] * copies
    seats = sum(line.count for line in lines)
    if is_counted or seats > MOST_SEATS:
        _note_size(seats, faults)
    _note_singles(cards, faults)
    if is_counted and len(cards) == seats:  # else the unread cards may be what it lacks
        _note_sides(reader.book, cards, white_flag, faults)
    faults.check()
    return tuple(deck)


def read_card(typed: Any, reader: CardReader, *, needs_note: bool = True) -> Written:
    """One player's. Raises `ValueError`."""
    if (line := line_of(typed, reader)).count > 1:
        raise ValueError("a player has one card, so leave out the count")
    return written(line, reader, needs_note=needs_note)


def read_by_hand(typed: Any, decks: Sequence[Sequence[Written]], reader: CardReader) -> Written:
    """Of `deal`. It may call a card of the set-up by its name, and needs no note of its own."""
    cards = dict.fromkeys(card for deck in decks for card in deck)
    for card in (one for one in cards if isinstance(one, Flavoured)):
        if card.name and card.name.casefold() == str(typed).casefold():
            return Flavoured(card=card.card, name=card.name)
    given = read_card(typed, reader, needs_note=False)
    same = (x for x in map(card_of, cards) if _is_same(reader.read(x), reader.read(card_of(given))))
    spelt = next(same, card_of(given))
    return spelt if isinstance(given, str) else given.model_copy(update={"card": spelt})


def _is_same(one: Card, other: Card) -> bool:
    """In whichever order they list their roles."""
    return one.side == other.side and set(one.powers) == set(other.powers)


def written(line: Line, reader: CardReader, *, needs_note: bool = True) -> Written:
    card = reader.read(line.typed, line.side)
    spelt = reader.text_of(card)
    if needs_note and card.holds(Passive.INFORMED) and "note" not in line.flavour:
        raise ValueError(
            f"{line.typed!r}: it needs a note of what its holder is told; "
            f"write {{card: {spelt}, note: …}}"
        )
    return Flavoured(card=spelt, **line.flavour) if line.flavour else spelt


def check_playable(book: Book, cards: Sequence[Card], *, white_flag: bool = False) -> None:
    faults = Faults()
    _note_size(len(cards), faults)
    _note_singles(cards, faults)
    _note_sides(book, cards, white_flag, faults)
    faults.check()


def _note_size(seats: int, faults: Faults) -> None:
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        faults.add(f"a set-up has {FEWEST_SEATS} to {MOST_SEATS} seats, not {seats}")


def _note_singles(cards: Sequence[Card], faults: Faults) -> None:
    powers = (power for card in cards for power in card.powers if not power.limits.backup)
    for name, count in Counter(power.name for power in powers if power.role.single).items():
        if count > 1:
            faults.add(f"a set-up has at most one {name}")


def _note_sides(book: Book, cards: Sequence[Card], white_flag: bool, faults: Faults) -> None:
    sides = Counter(card.side for card in cards)
    has_threat = any(book.side(side).threat for side in sides)
    if TOWN not in sides:
        faults.add("a set-up needs at least one town card")
    if not has_threat:
        faults.add("a set-up needs a threat to the town, such as mafia or a serial killer")
    if TOWN not in sides or not has_threat or len(cards) < FEWEST_SEATS:
        return
    out = [side for side in sides if white_flag and book.side(side).kill and sides[side] == 1]
    left = [card for card in cards if card.side not in out]
    won = winner(Village(book).with_cards(left))
    if won in (TOWN, DRAW):
        faults.add(f"with white_flag, a {out[0]} of one is out at once; give it a second member")
    elif won:
        faults.add(
            f"{sides[won]} {won} against {len(left) - sides[won]} would already have won; "
            "the others must outnumber them"
        )
