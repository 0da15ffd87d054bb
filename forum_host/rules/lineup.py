"""The deal of a game whose deck cannot be shown: closed, drawn from several, or dealt by hand.

The opening post commits to the line-up and the ending reveals it (docs/players/fair-deal.md).
"""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from pydantic import BaseModel, Field

from forum_host.rules.chance import Chance
from forum_host.rules.roster import Seat


class Lineup(BaseModel, frozen=True):
    """Its JSON is published at the end. A card is one word, as in any deck."""

    decks: list[list[str]] = Field(min_length=1)  # of one length; the seed draws one
    by_hand: dict[Seat, str] = {}

    def dealt(self, chance: Chance) -> list[str]:
        """Each seat's card. Raises `ValueError` if the deck lacks one that is dealt by hand."""
        deck = list(self.decks[chance.shuffled(range(len(self.decks)), "setup")[0]])
        free = [seat for seat in range(len(deck)) if seat not in self.by_hand]
        for card in self.by_hand.values():
            deck.remove(card)
        cards = self.by_hand | dict(zip(chance.shuffled(free, "deal"), deck, strict=True))
        return [cards[seat] for seat in sorted(cards)]


def seal(lineup_json: str, secret: Chance) -> str:
    """Keyed with the seed, or anyone could test guesses at a closed set-up against it."""
    return secret.token(f"lineup:{lineup_json}")


@runtime_checkable
class SealedLineup(Protocol):
    def lineup(self, names: Sequence[str]) -> Lineup | None:
        """None if `deck` says all. Else `deck` gives one `?` a seat, and this is what is dealt."""
