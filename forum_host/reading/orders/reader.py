"""The orders on a page, and the text that was probably meant as one."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from forum_host.reading.limits import MAX_ORDERS
from forum_host.reading.message import Message, Order, Problem, ProblemKind
from forum_host.reading.orders import near, reads_as_sentence, split_list
from forum_host.reading.orders.finding import Findings, find_orders, read_order
from forum_host.reading.orders.styles import (
    EVERYDAY_VERBS,
    LINE_START,
    VERB,
    Styles,
    letters_of,
    meanings_of,
)
from forum_host.reading.page import BOLD, Page, mask
from forum_host.reading.pasting import with_pasted
from forum_host.reading.players import Players, opening_name

_LABELLED = re.compile(
    rf"^{LINE_START}((?:night )?({VERB})( ?:| -(?= )|(?= )) *(?:1[.)] *)?(.+?))[ .!]*$", re.I | re.M
)
_VERB_ALONE = re.compile(rf"^ *({VERB})[ .!]*$", re.MULTILINE)
_NO_NAME = re.compile(r"(?:nobody|no one|roles|cancel|tonight)\Z|\$?[0-9]", re.IGNORECASE)
# What an order may hold besides names: amounts, ranks, and a few small words.
_TERMS = re.compile(
    r"(?<!\S)(?:\$?[0-9][0-9.,]*[%)]?|yes|no(?: one)?|nobody|roles|cancel|all|shares?|of|on|at|max"
    r"|min|to|by|tonight)(?![^\s,])",
    re.IGNORECASE,
)
_WHOLE_ORDERS = ("nobody", "no one", "roles", "cancel")
_MOST_NEAR_ORDERS = 3

Searched = tuple[Page, Findings]


class OrderReader:
    def __init__(self, whole: Page, verbs: Collection[str], players: Players) -> None:
        self.players, self.meanings = players, meanings_of(verbs)
        self.styles = Styles(self.meanings, players.bot, set(self._bold_orders(whole)))

    def search(self, part: Page, *, slash_optional: bool = False) -> Searched:
        """The part comes back with its pasted orders as plain text."""
        part = with_pasted(part, self._is_one_order)
        own = part.own_text()
        if slash_optional:
            found = find_orders(own, self.styles, slash_optional=True)
            if len(found.orders) > MAX_ORDERS or not mask(own, found.spans(), " ").strip():
                return part, found
        return part, find_orders(own, self.styles)

    def message(
        self, parts: Sequence[Searched], *, post: Searched | None = None, in_a_pm: bool = False
    ) -> Message:
        """All but its post. The part that is marked as the `post` has no near orders."""
        if sum(len(found.orders) for _, found in parts) > MAX_ORDERS:
            return over_limit(ProblemKind.TOO_MANY_ORDERS, MAX_ORDERS)
        typed = (
            read_order(page, x, found, self.styles) for page, found in parts for x in found.orders
        )
        orders = tuple(replace(order, verb=self.meanings[order.verb]) for order in typed)
        unknown = dict.fromkeys(verb for _, found in parts for verb in found.unknown_verbs)
        broken = [tag for _, found in parts for tag in found.broken_tags]
        lead = near.IN_A_PM if in_a_pm else near.IN_A_CHAT
        meant = self._near_orders([part for part in parts if part is not post], lead, orders)
        return Message(
            orders,
            unknown_verbs=tuple(unknown)[:MAX_ORDERS],
            problems=tuple(Problem(ProblemKind.BROKEN_TAG, tag) for tag in broken[:1]),
            near_orders=tuple(dict.fromkeys(islice(meant, _MOST_NEAR_ORDERS))),
        )

    def _bold_orders(self, page: Page) -> Iterator[str]:
        """`**Kill: Ann**` and `## Kill Ann` are orders, and `**Kill analysis**` is a heading."""
        lines = (x for x in _LABELLED.finditer(page.own_text()) if x[2].lower() in self.meanings)
        for line in islice(lines, 4 * MAX_ORDERS):
            letters = (at for at in range(*line.span(1)) if page.text[at].isalpha())
            if not all(page.has_style(at, BOLD) for at in letters) or reads_as_sentence(line[4]):
                continue
            if ":" in line[3]:
                names = opening_name(line[4], self.players) or self.players.find(line[4])
                is_order = bool(names or _NO_NAME.match(line[4]))
            else:
                is_everyday = self.meanings[line[2].lower()] in EVERYDAY_VERBS
                is_order = not is_everyday and self._is_only_an_order(line[4])
            if is_order:
                yield letters_of(line[0])

    def _is_only_an_order(self, words: str) -> bool:
        """Without a colon, no word may be left over: not `**Kill Ann theories**`."""
        items = split_list(_TERMS.sub(",", words))
        if not items:
            return words.lower() in _WHOLE_ORDERS
        return all(self._is_name(item) or all(map(self._is_name, item.split())) for item in items)

    def _is_name(self, typed: str) -> bool:
        """Not by a near spelling, which any word of a heading may be."""
        return bool(self.players.find(typed, near=False))

    def _is_one_order(self, code: str) -> bool:
        found = find_orders(code, self.styles)
        rest = mask(code, found.spans(), " ").partition(" -- ")[0]
        return len(found.orders) == 1 and not rest.strip()

    def _near_orders(
        self, parts: Sequence[Searched], lead: re.Pattern[str], taken: Collection[Order]
    ) -> Iterator[Order]:
        """A sentence with the verb of an order that was taken only explains that order."""
        done = {order.verb for order in taken}
        for page, found in parts:
            rest = page.blanked(found.spans())
            yield from (x for x in near.commands_near(rest, self.meanings) if x not in taken)
            sentences = near.sentences_near(rest, self.meanings, self.players, lead)
            unmarked = chain(sentences, self._bold_verbs(rest))
            yield from (order for order in unmarked if order.verb not in done)

    def _bold_verbs(self, page: Page) -> Iterator[Order]:
        """`## Ignite` amid other text may be a whole order or a title, so its author is asked."""
        for line in _VERB_ALONE.finditer(page.own_text()):
            verb = self.meanings.get(line[1].lower())
            if verb and verb not in EVERYDAY_VERBS and page.has_style(line.start(1), BOLD):
                yield Order(verb, "")


def over_limit(kind: ProblemKind, limit: int) -> Message:
    return Message(problems=(Problem(kind, f"{limit:,}"),))
