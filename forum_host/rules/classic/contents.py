"""What an open set-up can hold, and which of the book's rules are therefore worth saying (C2)."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from forum_host.rules.night import phrases
from forum_host.rules.night.book import Book, Rule, Sentence
from forum_host.rules.night.cards import Card, Power
from forum_host.rules.night.village import Village
from forum_host.rules.words import Words, words

Present = Collection[str] | None  # None for a closed set-up, which may hold anything


def present_in(book: Book, decks: Iterable[Sequence[Card]]) -> set[str]:
    """Its sides, roles, effects and passive powers, and the few other things named here."""
    found: set[str] = set()
    for deck in decks:
        village = Village(book).with_cards(deck)
        threats = {village.faction(x) for x in village.living if village.side(x).threat}
        powers = [power for card in deck for power in card.powers]
        others = {
            "rival threats": len(threats) > 1,
            "teams": any(book.side(card.side).team for card in deck),
            "team kills": any(book.side(card.side).kill for card in deck),
            "groups": any(power.role.chat for power in powers),
            "lettered groups": any(power.letter for power in powers),
            "day roles": any(power.limits.by_day for power in powers),
            "night roles": any(option.by_night for card in deck for option in card.options),
            "shots": any(power.limits.shots and power.role.acts for power in powers),
        }
        found |= {*village.sides, *(name for name, is_held in others.items() if is_held)}
        for power in powers:
            found |= {power.role.name, *power.role.passive}
            found |= {ability.effect for ability in power.abilities}
    return found


def possible(book: Book) -> set[str]:
    """All that a closed set-up may hold."""
    powers = tuple(map(Power.plain, book.roles))
    found = present_in(book, [[Card(side.name, powers) for side in book.sides]])
    return found | ({"day roles"} if any(x.sets.get("by_day") for x in book.modifiers) else set())


def rules(book: Book, declared: Iterable[Rule], present: Present) -> list[Words]:
    said = ([*_said(book, rule, present)] for rule in declared)
    return [words("classic.card_text.sentences", sentences=one) for one in said if one]


def _said(book: Book, rule: Iterable[Sentence], present: Present) -> Iterator[Words]:
    for sentence in rule:
        held = [name for name in sentence.about if present is None or name in present]
        if held or not sentence.about:
            which = ", ".join(book.side(name).heading or name for name in held)
            yield phrases.filled(sentence.text, which=which)
