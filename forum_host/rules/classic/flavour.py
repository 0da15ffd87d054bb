"""A card written as a mapping, with a name, text or note of the hosts' own (C1).

Flavour is no part of the deal that the opening post commits to. Once the cards are dealt, the seed
shares it out among the seats that hold equal cards.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ConfigDict

from forum_host.rules.chance import Chance
from forum_host.rules.roster import Seat

EXAMPLE = "{card: town cop, name: Holmes, text: You miss nothing.}"
_LONGEST = {"name": 60, "text": 2000, "note": 2000}


class Flavoured(BaseModel):
    """Its fields are stored, in the settings and in the journal."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    card: str
    name: str | None = None
    text: str | None = None
    note: str | None = None


Written = str | Flavoured


def card_of(written: Written) -> str:
    return written if isinstance(written, str) else written.card


def read_flavour(keys: Mapping[str, Any]) -> dict[str, str]:
    """Of a mapping's keys besides `card` and `count`. Raises `ValueError`."""
    for key, value in keys.items():
        if key not in _LONGEST:
            near = get_close_matches(key, ("card", "count", *_LONGEST), 1)
            advice = f"did you mean {near[0]}?" if near else f"write it like {EXAMPLE}"
            raise ValueError(f"a card has no key {key[:40]!r}; {advice}")
        if not isinstance(value, str | None):
            raise ValueError(f"write its {key} as one piece of text, in straight quotes")
        if len(value or "") > _LONGEST[key]:
            raise ValueError(f"its {key} may have {_LONGEST[key]:,} characters")
    return {key: value.strip() for key, value in keys.items() if value and value.strip()}


def _flavour(written: Written) -> dict[str, str]:
    return {} if isinstance(written, str) else written.model_dump(exclude_none=True)


def take(deck: list[Written], given: Sequence[Written]) -> list[Written]:
    """Takes each from the deck, with the flavour that either gives it. Raises `ValueError`."""
    taken: dict[int, Written] = {}
    for place, wanted in sorted(enumerate(given), key=lambda one: -len(_flavour(one[1]))):
        own, card = _flavour(wanted), card_of(wanted)
        equal = [one for one in deck if card_of(one) == card]
        fitting = [x for x in equal if all(own.get(k, v) == v for k, v in _flavour(x).items())]
        if not fitting:
            problem = "has another name, text or note there" if equal else "is short"
            raise ValueError(f"{card!r} {problem}")
        # The one that it names, or else the plainest.
        best = max(fitting, key=lambda x: (len((_flavour(x).keys() & own) - {"card"}), x == card))
        deck.remove(best)
        taken[place] = Flavoured(**_flavour(best) | own) if own else best
    return [taken[place] for place in sorted(taken)]


def shared_out(
    cards: Sequence[str],
    decks: Sequence[Sequence[Written]],
    by_hand: Mapping[Seat, Written],
    chance: Chance,
) -> list[Written]:
    """Each seat's card, with the flavour that it has in the list that was dealt."""
    drawn = (decks[number] for number in chance.shuffled(range(len(decks)), "setup"))
    dealt = next((one for one in drawn if Counter(map(card_of, one)) == Counter(cards)), None)
    if dealt is None:  # a script's seats need be no list of its settings
        return [*cards]
    deck = [dealt[place] for place in chance.shuffled(range(len(dealt)), "flavour")]
    chosen = {seat: one for seat, one in by_hand.items() if card_of(one) == cards[seat]}
    seats = dict(zip(chosen, take(deck, [*chosen.values()]), strict=True))
    for seat in chance.shuffled([x for x in range(len(cards)) if x not in seats], "flavour seats"):
        seats[seat] = next(one for one in deck if card_of(one) == cards[seat])
        deck.remove(seats[seat])
    return [seats[seat] for seat in sorted(seats)]
