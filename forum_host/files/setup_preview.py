"""How each card of a set-up was read, and its role PM, for the hosts to see before any deal."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from forum_host.files.game_file import GameFile
from forum_host.files.ready_setups import cards_by_name
from forum_host.files.validation import value_of
from forum_host.play.table import Table
from forum_host.render.renderer import Renderer
from forum_host.rules.chance import Chance
from forum_host.rules.classic import Classic
from forum_host.rules.classic.card_lists import lines_of
from forum_host.rules.classic.cards import CardReader
from forum_host.rules.classic.faults import Faults
from forum_host.rules.classic.flavour import Written, take
from forum_host.rules.classic.one_of import lists_in
from forum_host.rules.classic.settings import ClassicSettings, Setup
from forum_host.rules.classic.setups import written
from forum_host.rules.protocol import Rules
from forum_host.rules.roster import Roster
from forum_host.rules.words import Words, words

_NOT_IN_A_TAG = re.compile(r"""[\\"\[\]]""")
_NOW = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class SetupPreview:
    """Each text is Markdown."""

    lists: list[str]
    role_pms: list[tuple[str, str]]  # one for each different card, with its title

    def folded(self) -> list[str]:
        """For the forum, where each role PM opens at a click."""
        say = Renderer().say
        pms = (
            say("organising.setup.role_pm", title=_NOT_IN_A_TAG.sub("", title), text=text)
            for title, text in self.role_pms
        )
        return [*self.lists, say("organising.setup.role_pms"), *pms]


def preview_of(file: GameFile, rules: Rules[Any], data: dict[str, Any]) -> SetupPreview | None:
    """`data` is the game file's keys, as they were typed. None if the game has no set-up."""
    if not isinstance(rules, Classic):
        return None
    # Real names would look like a deal.
    roster = Roster(tuple(f"Player{seat + 1}" for seat in range(rules.usual_seats)))
    renderer = Renderer(
        rules,
        roster.names,
        title=file.title,
        hosts=file.hosts,
        folder=file.templates,
        wording=file.wording,
        role_names=file.role_names,
        topic_url="#",
    )
    lists, role_pms, decks = [], {}, [*_decks(rules.settings, data)]
    for number, (deck, typed) in enumerate(decks, 1):
        table = Table(rules, rules.before_deal(), roster, Chance("preview"))
        seats = [x if isinstance(x, str) else x.model_dump(exclude_none=True) for x in deck]
        table = table.after(rules.stage(seats, None, table.scene(_NOW, _NOW)).events)
        lines: list[Words] = []
        for card, count in Counter(deck).items():
            view = rules.seat_view(table.state, deck.index(card))
            title = view["card"]["title"]
            ways = typed.get(card)
            lines.append(words("organising.setup.line", count=count, title=title, typed=ways))
            if card not in role_pms:
                page = renderer.render(f"{rules.name}/card", {"view": view})
                role_pms[card] = renderer.render(title.key, title.facts), page
        facts = {"number": number, "lists": len(decks), "seats": len(deck), "lines": lines}
        key = "organising.setup.one_of" if decks[1:] else "organising.setup.only"
        lists.append(renderer.render(key, facts))
    return SetupPreview(lists, [*role_pms.values()])


def _decks(
    settings: ClassicSettings, data: dict[str, Any]
) -> Iterator[tuple[Sequence[Written], dict[Written, list[str]]]]:
    """Each list with the flavour that `deal` adds, and the ways in which its cards were typed."""
    setup, reader = settings.setup, settings.reader
    if not (isinstance(setup, Setup) and isinstance(reader, CardReader)):  # a manual game
        yield from ((deck, {}) for deck in settings.decks)
        return
    typed_lists = lists_in(value_of("setup", data), {"ready_setups": cards_by_name})
    for deck, typed_list in zip(setup.one_of, typed_lists, strict=True):
        typed: dict[Written, list[str]] = {}
        for line in lines_of(typed_list, reader, Faults()):
            ways = typed.setdefault(written(line, reader), [])
            ways += [] if line.typed in ways else [line.typed]
        rest = [*deck]
        cards = [*take(rest, [*settings.deal.values()]), *rest]
        yield sorted(cards, key=lambda one: deck.index(one) if one in deck else len(deck)), typed
