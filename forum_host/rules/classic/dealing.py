"""The cards of the seats: as the seed has dealt them, or as a script gives them."""

from collections.abc import Sequence

from forum_host.rules.classic.cards import CardReader
from forum_host.rules.classic.faults import Faults
from forum_host.rules.classic.flavour import Written, card_of, shared_out
from forum_host.rules.classic.settings import ClassicSettings, Setup
from forum_host.rules.classic.setups import check_playable, read_card
from forum_host.rules.protocol import Scene, ScriptCard


def flavoured(cards: Sequence[str], settings: ClassicSettings, scene: Scene) -> list[Written]:
    spelt = [*map(settings.reader.spelt, cards)]
    decks = settings.setup.one_of if isinstance(settings.setup, Setup) else ()
    given = (settings.deal.get(name.casefold()) for name in scene.roster.names)
    by_hand = {seat: card for seat, card in enumerate(given) if card}
    return shared_out(spelt, decks, by_hand, scene.chance)


def staged(
    typed: Sequence[ScriptCard], settings: ClassicSettings, *, needs_notes: bool
) -> list[Written]:
    """Raises `ValueError`, with every fault."""
    reader, faults, cards = settings.reader, Faults(), list[Written]()
    for one in typed:
        with faults.noting("seats"):
            if isinstance(reader, CardReader):
                cards.append(read_card(one, reader, needs_note=needs_notes))
            else:
                cards.append(reader.spelt(one if isinstance(one, str) else one.get("card", "")))
    if not faults and not settings.manual:
        with faults.noting("seats"):
            read = [reader.read(card_of(card)) for card in cards]
            check_playable(settings.book, read, white_flag=settings.white_flag)
    faults.check()
    return cards
