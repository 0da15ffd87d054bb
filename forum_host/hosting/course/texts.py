"""A decision's notices as the exact texts that will be sent."""

from dataclasses import dataclass, field, replace
from typing import Any

from forum_host.hosting.course import proofs
from forum_host.hosting.game.references import blank
from forum_host.hosting.game.threads import (
    SIGNUPS,
    SPARE,
    SPECTATORS,
    is_for_the_replaced,
    kind_of,
    owner_of,
)
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.table import PhaseClosed
from forum_host.render import charts
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Notice
from forum_host.rules.roster import Seat
from forum_host.rules.words import words
from forum_host.store.outbox import Row


@dataclass(frozen=True)
class Text:
    thread: str
    text: str = field(repr=False)  # with blanks for the next deadline and the chart
    author: Seat | None = None
    chart: dict[str, Any] | None = None


def texts_of(tx: Transaction, decision: Decision) -> tuple[list[Text], list[Text]]:
    """The public posts in their order, and one post for each private thread."""
    game = tx.game
    texts = [_text_of(tx, notice) for notice in decision.notices]
    public = [post for post in texts if post.thread == EVERYONE]
    if public:
        text = public[-1].text
        # A modkill or the hosts' ending is not the post that they reworded.
        is_close = any(isinstance(event, PhaseClosed) for event in decision.events)
        if is_close and game.round and game.round.reworded:
            text = _reworded(
                tx, decision, game.round.reworded.text, has_chart=bool(public[-1].chart)
            )
        if game.round and game.round.flavour:
            text = f"{game.round.flavour}\n\n{text}"
        if game.table.after(decision.events).phase is None and game.salted:
            text = "\n\n".join(filter(None, (text, _replacements(tx), proofs.reveal(tx))))
        public[-1] = replace(public[-1], text=text)
    private: dict[str, list[str]] = {}
    for post in texts:
        if post.thread != EVERYONE:
            private.setdefault(post.thread, []).append(post.text)
    return public, [Text(thread, "\n\n".join(texts)) for thread, texts in private.items()]


def _replacements(tx: Transaction) -> str:
    """The rules know only seats, so their ending names just the last to hold each."""
    game, each = tx.game, []
    holders = list(game.seats)
    for old, (seat, _) in reversed([*game.former.items()]):
        each.append(
            words("hosting.replacement", new=game.names[holders[seat]], old=game.names[old])
        )
        holders[seat] = old
    return tx.render("hosting.replacements", each=each[::-1]) if each else ""


def _reworded(tx: Transaction, decision: Decision, text: str, *, has_chart: bool) -> str:
    """The hosts' words, with what players must not lose: the chart, the deadline and a mention."""
    game, after = tx.game, tx.game.table.after(decision.events)
    chart, deadline = blank(game, "chart"), blank(game, "deadline")
    return tx.render(
        "hosting.reworded",
        text=text if has_chart else text.replace(chart, ""),
        chart=chart if has_chart and chart not in text else "",
        next_label=after.phase.label if after.phase and deadline not in text else None,
        deadline=deadline,
        living=after.living,
    )


def title_of(tx: Transaction, key: str) -> str:
    kind = kind_of(key)
    if is_for_the_replaced(tx.game, key):
        what = words("hosting.title.replaced")
    elif kind in (SIGNUPS, HOSTS, SPECTATORS, SPARE, "role", "guest"):
        what = words(f"hosting.title.{kind}", seat=owner_of(key))
    else:
        what = tx.game.rules.thread_title(key, sorted(tx.game.shown.thread(key).seats))
    replaced = (left_at for seat, left_at in tx.game.former.values() if seat == owner_of(key))
    since = max(replaced, default=tx.game.registered_at)  # a replacement begins at part 1
    history = tx.store.threads.history(tx.game.name, key)
    part = 1 + sum(one.left_at is not None and one.left_at > since for one in history)
    message = "hosting.title.topic" if key == EVERYONE else "hosting.title.pm"
    title = tx.render(message, what=what, part=part > 1 and part)
    return " ".join(title.split())[:255]


def place_chart(tx: Transaction, row: Row, url: str | None) -> None:
    """A day's result never waits on its picture."""
    picture = tx.render("hosting.chart", label=tx.game.current.label, url=url) if url else ""
    if not url:
        tx.alert("no_chart", once="no_chart")
    tx.store.outbox.save(replace(row, text=row.text.replace(blank(tx.game, "chart"), picture)))


def _text_of(tx: Transaction, notice: Notice) -> Text:
    game, spec, picture = tx.game, None, ""
    if notice.chart and game.round:
        title = tx.render("hosting.chart_title", label=game.round.label)
        spec = charts.chart_spec(notice.chart, game.table.roster.names, title)
        picture = blank(game, "chart")
    text = tx.render(notice, deadline=blank(game, "deadline"), chart=picture)
    return Text(notice.to, text, notice.author, spec)
