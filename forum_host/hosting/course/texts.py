"""A decision's notices as the exact texts that will be sent."""

from dataclasses import dataclass, field, replace
from typing import Any

from forum_host.hosting.game.references import blank
from forum_host.hosting.game.transaction import Transaction
from forum_host.render import charts
from forum_host.rules.protocol import EVERYONE, Decision, Notice
from forum_host.rules.roster import Seat


@dataclass(frozen=True)
class Text:
    thread: str
    text: str = field(repr=False)  # with blanks for the next deadline and the chart
    author: Seat | None = None
    chart: dict[str, Any] | None = None


def texts_of(tx: Transaction, decision: Decision) -> tuple[list[Text], list[Text]]:
    """The public posts in their order, and one letter for each private thread."""
    game = tx.game
    letters = [_letter(tx, notice) for notice in decision.notices]
    public = [letter for letter in letters if letter.thread == EVERYONE]
    if public:
        text = public[-1].text
        if game.round and game.round.flavour:
            text = f"{game.round.flavour}\n\n{text}"
        if game.table.after(decision.events).phase is None and game.salted:
            proof = tx.render("hosting/seed", seed=game.secret.seed, cards=game.salted.cards)
            text = f"{text}\n\n{proof}"
        public[-1] = replace(public[-1], text=text)
    private: dict[str, list[str]] = {}
    for letter in letters:
        if letter.thread != EVERYONE:
            private.setdefault(letter.thread, []).append(letter.text)
    return public, [Text(thread, "\n\n".join(texts)) for thread, texts in private.items()]


def _letter(tx: Transaction, notice: Notice) -> Text:
    game, spec, picture = tx.game, None, ""
    if notice.chart and game.round:
        title = tx.render("hosting/chart_title", label=game.round.label)
        spec = charts.chart_spec(notice.chart, game.table.roster.names, title)
        picture = blank(game, "chart")
    text = tx.word(notice, deadline=blank(game, "deadline"), chart=picture)
    return Text(notice.to, text, notice.author, spec)
