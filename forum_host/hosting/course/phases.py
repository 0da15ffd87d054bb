"""The course of a game: seating, the deal, publication and the opening of each phase.

A publication is a batch of outbox rows. The next phase opens at the forum's timestamp on the last
of them, and only then are the private results let go.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from forum_host.hosting.course import board, padding
from forum_host.hosting.course.deadlines import deadline_for
from forum_host.hosting.course.texts import Text, texts_of
from forum_host.hosting.game import events as e
from forum_host.hosting.game.references import blank
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.threads import SPARE, SPECTATORS, kind_of
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.deal import deal, salt_of
from forum_host.render import filters
from forum_host.rules.features import SecretChats
from forum_host.rules.protocol import EVERYONE, Decision, Notice, role_pm
from forum_host.rules.words import words
from forum_host.store.inbox import Status
from forum_host.store.outbox import Priority, Progress, Row
from forum_host.store.writes import Edit, Padding, PhasePost, ResultPost

# A post names the deadline before the forum has stamped it. Readers see minutes only.
_CLOSE_ENOUGH = timedelta(minutes=1)


def seat_players(tx: Transaction, players: Sequence[e.Person]) -> None:
    """Raises `SettingError` if these cannot play the game."""
    deck = tx.game.rules.deck(len(players), [person.name for person in players])
    tx.record(e.Seated(players=tuple(players), deck=tuple(deck)))
    board.post_first(tx, EVERYONE)


def deal_roles(tx: Transaction, opening_post_id: int, created_at: datetime) -> None:
    assert tx.game.seated
    salt = salt_of(opening_post_id, created_at)
    chance, lineup = tx.game.secret.mixed(salt), tx.game.lineup
    cards = lineup.dealt(chance) if lineup else deal(tx.game.seated.deck, chance)
    tx.record(e.Salted(salt=salt, cards=tuple(cards), at=created_at))
    rules = tx.game.rules
    decision = rules.start(cards, tx.game.table.scene(created_at, created_at))
    tx.record(*decision.events)
    role_cards = [card_for(tx.game, seat) for seat in range(len(cards))]
    public, private = texts_of(tx, Decision(notices=[*role_cards, *decision.notices]))
    spares = rules.spare_chats(tx.game.table.state) if isinstance(rules, SecretChats) else 0
    private += [Text(f"{SPARE}:{n}", tx.render("hosting.spare_chat")) for n in range(spares)]
    # Role PMs go last, so that whoever has one can play at once.
    for post in sorted(_shuffled(tx, private), key=_is_card):
        _queue(tx, post, awaited=True)
    padding.queue(tx, padding.for_changes(tx))
    for post, cause in with_causes(tx.game, public):
        _queue(tx, post, cause, awaited=False)
    tell_spectators(tx)


def card_for(game: Game, seat: int) -> Notice:
    view = game.rules.seat_view(game.table.state, seat)
    return Notice(f"{game.rules.name}/card", role_pm(seat), {"view": view})


def publish(tx: Transaction, decision: Decision, closed_at: datetime) -> None:
    """Commit a decision that ends the phase or the game."""
    public, private = texts_of(tx, decision)
    label = tx.game.current.label
    tx.record(e.Settled(closed_at=closed_at), *decision.events)
    for post, cause in with_causes(tx.game, public):
        _queue(tx, post, cause, awaited=True)
    for result in _shuffled(tx, private):
        _queue(tx, result, awaited=False)
    padding.queue(tx, padding.for_changes(tx))
    tell_spectators(tx, label, decision.reasoning)


def take_back_approval(tx: Transaction) -> bool:
    """Possible while none of its posts can have reached the forum."""
    game, outbox = tx.game, tx.store.outbox
    if game.step is not Step.PUBLISHING or not game.round or game.closed_at != game.round.deadline:
        return False
    batch = outbox.in_batch(game.name, game.batch)
    if any(row.status != Progress.READY or row.attempt.looks for row in batch):
        return False
    outbox.discard(
        [*batch, *(row for row in outbox.unsent(game.name) if row.status == Progress.WAITING)]
    )
    tx.record(e.Unsettled())
    return True


def with_causes(game: Game, public: Sequence[Text]) -> list[tuple[Text, str]]:
    """Each post with a cause that stays the same whichever players' posts are beside it."""
    from_the_end = range(len(public), 0, -1)
    return [
        (post, f"batch:{game.batch}:{place if post.author is None else f'by{post.author}'}")
        for post, place in zip(public, from_the_end, strict=True)
    ]


def _queue(
    tx: Transaction, post: Text | Padding, cause: str | None = None, *, awaited: bool
) -> None:
    game = tx.game
    if isinstance(post, Padding):
        priority = Priority.PHASE if awaited else Priority.RESULT
        padding.queue(tx, [post], priority, game.batch if awaited else None)
        return
    public = post.thread == EVERYONE
    phase_post = PhasePost(of_batch=game.batch, author=post.author, chart=post.chart)
    tx.queue(
        post.thread,
        post.text,
        Priority.PHASE if awaited or public else Priority.RESULT,
        status=Progress.READY if awaited else Progress.WAITING,
        batch=game.batch if awaited else None,
        cause=cause or f"batch:{game.batch}",
        write=phase_post if public else ResultPost(),
    )


def _shuffled(tx: Transaction, texts: Sequence[Text]) -> list[Text | Padding]:
    """With the padding among them, so that a post's place tells as little as their number."""
    paddings = padding.for_posts(tx, [post.thread for post in texts])
    posts: dict[str, Text | Padding] = {post.thread: post for post in texts}
    posts |= {f"padding:{number}": one for number, one in enumerate(paddings)}
    return [posts[key] for key in tx.game.secret.shuffled(posts, f"order:batch:{tx.game.batch}")]


def _is_card(post: Text | Padding) -> bool:
    return isinstance(post, Text) and kind_of(post.thread) == "role"


def tell_spectators(
    tx: Transaction, label: str | None = None, reasoning: Sequence[Notice] = ()
) -> None:
    game = tx.game
    if not game.spectators:
        return
    view, accounts = game.rules.host_view(game.table.state), game.table.roster.names
    spoilers = tx.render(f"{game.rules.name}/spoilers", view=view, accounts=accounts)
    message = "hosting.spectators.after_phase" if label else "hosting.spectators.first"
    steps = [tx.render(step) for step in reasoning]
    text = tx.render(message, label=label, reasoning=steps, spoilers=spoilers)
    if game.step is Step.PUBLISHING:
        _queue(tx, Text(SPECTATORS, text), awaited=False)
    else:
        tx.queue(SPECTATORS, text, Priority.RESULT)


def announced_deadline(game: Game, now: datetime) -> datetime:
    """The deadline for a post that is sent now."""
    phase = game.table.phase
    if game.step is Step.PUBLISHING and phase:
        return deadline_for(game, phase, now)
    return game.round.deadline if game.round else now


def fill_deadline(game: Game, text: str, deadline: datetime) -> str:
    return text.replace(blank(game, "deadline"), filters.date(deadline))


def open_if_published(tx: Transaction) -> None:
    game, store = tx.game, tx.store
    if game.step is not Step.PUBLISHING:
        return
    rows = store.outbox.in_batch(game.name, game.batch)
    if any(row.status not in (Progress.SENT, Progress.DROPPED) for row in rows):
        return
    at = max(row.sent_at or tx.at for row in rows if not isinstance(row.write, Padding))
    phase = game.table.phase
    deadline = deadline_for(game, phase, at) if phase else None
    tx.record(e.Published(at=at, label=phase.label if phase else None, deadline=deadline))
    store.outbox.release(game.name)
    store.inbox.requeue_late(game.name, Status.CARRIED)
    if deadline:
        for row in rows:
            _mend_deadline(tx, row, deadline)
        return
    for row in store.outbox.unsent(game.name):
        if row.is_stuck and row.status == Progress.READY:  # a last try, or it holds the game open
            store.outbox.save(replace(row, not_before=None))


def _mend_deadline(tx: Transaction, row: Row, deadline: datetime) -> None:
    """A post that was held up after its text was frozen may name too early a deadline."""
    named = row.attempt.deadline
    if row.thread != EVERYONE or row.status != Progress.SENT or named is None:
        return
    if abs(deadline - named) > _CLOSE_ENOUGH:
        text = filters.replace_date(row.text, named, filters.date(deadline))
        tx.queue(EVERYONE, text, write=Edit(post_id=row.post_id), cause=f"mend:{row.post_id}")


def announce(tx: Transaction, what: str, **data: Any) -> None:
    """Tell the topic of a change, mentioning the living so that they hear of it."""
    game = tx.game
    names = game.shown.known_roster.names  # seat order would give pen names away
    living = sorted(game.shown.living, key=lambda seat: names[seat].casefold())
    label = game.round.label if game.round else None
    news = words(f"hosting.news.{what}", label=label, **data)
    tx.say(EVERYONE, "hosting.news.post", news=news, living=living)
