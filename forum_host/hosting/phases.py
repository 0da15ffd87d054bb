"""The course of a game: seating, the deal, publication and the opening of each phase.

A publication is a batch of outbox rows. The next phase opens at the forum's timestamp on the last
of them, and only then are the private results let go.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from forum_host.hosting import board
from forum_host.hosting import events as e
from forum_host.hosting.deadlines import deadline_for
from forum_host.hosting.desk import Desk
from forum_host.hosting.game import Game, Step
from forum_host.hosting.letters import Letter, write_letters
from forum_host.hosting.references import blank
from forum_host.hosting.threads import SPECTATORS, kind_of
from forum_host.play.deal import deal, salt_of
from forum_host.render import filters
from forum_host.rules.protocol import EVERYONE, Decision, Notice, role_pm
from forum_host.store.inbox import Status
from forum_host.store.outbox import Priority, Row, Stage, Write

# A post names the deadline before the forum has stamped it. Readers see minutes only.
_CLOSE_ENOUGH = timedelta(minutes=1)


def seat_players(desk: Desk, players: Sequence[e.Person]) -> None:
    """Raises `SettingError` if these cannot play the game."""
    deck = desk.game.rules.deck(len(players), [person.name for person in players])
    desk.record(e.Seated(players=tuple(players), deck=tuple(deck)))
    board.post_first(desk, EVERYONE)


def deal_roles(desk: Desk, opening_post_id: int, created_at: datetime) -> None:
    assert desk.game.seated
    salt = salt_of(opening_post_id, created_at)
    cards = deal(desk.game.seated.deck, desk.game.secret.mixed(salt))
    desk.record(e.Salted(salt=salt, cards=tuple(cards), at=created_at))
    rules = desk.game.rules
    decision = rules.start(cards, desk.game.table.scene(created_at, created_at))
    desk.record(*decision.events)
    role_cards = [card_for(desk.game, seat) for seat in range(len(cards))]
    public, private = write_letters(desk, Decision(notices=[*role_cards, *decision.notices]))
    # Role PMs go last, so that whoever has one can play at once.
    for letter in sorted(_shuffled(desk, private), key=lambda one: kind_of(one.thread) == "role"):
        _queue(desk, letter, awaited=True)
    for letter, cause in with_causes(desk.game, public):
        _queue(desk, letter, cause, awaited=False)
    tell_spectators(desk)


def card_for(game: Game, seat: int) -> Notice:
    view = game.rules.seat_view(game.table.state, seat)
    return Notice(f"{game.rules.name}/card", role_pm(seat), {"view": view})


def publish(desk: Desk, decision: Decision, closed_at: datetime) -> None:
    """Commit a decision that ends the phase or the game."""
    public, private = write_letters(desk, decision)
    label = desk.game.current.label
    desk.record(e.Settled(closed_at=closed_at), *decision.events)
    for letter, cause in with_causes(desk.game, public):
        _queue(desk, letter, cause, awaited=True)
    for letter in _shuffled(desk, private):
        _queue(desk, letter, awaited=False)
    tell_spectators(desk, label, decision.reasoning)


def take_back_approval(desk: Desk) -> bool:
    """Possible while none of its posts can have reached the forum."""
    game, outbox = desk.game, desk.store.outbox
    if game.step is not Step.PUBLISHING or not game.round or game.closed_at != game.round.deadline:
        return False
    batch = outbox.in_batch(game.name, game.batch)
    if any(row.status != Stage.READY or row.details.get("looks") for row in batch):
        return False
    outbox.discard(
        [*batch, *(row for row in outbox.unsent(game.name) if row.status == Stage.WAITING)]
    )
    desk.record(e.Unsettled())
    return True


def with_causes(game: Game, public: Sequence[Letter]) -> list[tuple[Letter, str]]:
    """Each post with a cause that stays the same whichever players' posts are beside it."""
    from_the_end = range(len(public), 0, -1)
    return [
        (letter, f"batch:{game.batch}:{place if letter.author is None else f'by{letter.author}'}")
        for letter, place in zip(public, from_the_end, strict=True)
    ]


def _queue(desk: Desk, letter: Letter, cause: str | None = None, *, awaited: bool) -> None:
    game = desk.game
    public = letter.thread == EVERYONE
    details: dict[str, Any] = (
        {"of_batch": game.batch, "author": letter.author} if public else {"result": True}
    )
    if letter.chart:
        details["chart"] = letter.chart
    desk.queue(
        letter.thread,
        letter.text,
        Priority.PHASE if awaited or public else Priority.RESULT,
        status=Stage.READY if awaited else Stage.WAITING,
        batch=game.batch if awaited else None,
        cause=cause or f"batch:{game.batch}",
        **details,
    )


def _shuffled(desk: Desk, letters: Sequence[Letter]) -> list[Letter]:
    by_thread = {letter.thread: letter for letter in letters}
    order = desk.game.secret.shuffled(by_thread, f"order:batch:{desk.game.batch}")
    return [by_thread[thread] for thread in order]


def tell_spectators(desk: Desk, label: str | None = None, reasoning: Sequence[Notice] = ()) -> None:
    game = desk.game
    if not game.spectators:
        return
    spoilers = desk.render(
        f"{game.rules.name}/spoilers", view=game.rules.host_view(game.table.state)
    )
    steps = [desk.word(step) for step in reasoning]
    text = desk.render("hosting/spectators", label=label, reasoning=steps, spoilers=spoilers)
    if game.step is Step.PUBLISHING:
        _queue(desk, Letter(SPECTATORS, text), awaited=False)
    else:
        desk.queue(SPECTATORS, text, Priority.RESULT)


def announced_deadline(game: Game, now: datetime) -> datetime:
    """The deadline for a post that is sent now."""
    phase = game.table.phase
    if game.step is Step.PUBLISHING and phase:
        return deadline_for(phase, now, game.file.daily)
    return game.round.deadline if game.round else now


def fill_deadline(game: Game, text: str, deadline: datetime) -> str:
    return text.replace(blank(game, "deadline"), filters.date(deadline))


def open_if_published(desk: Desk) -> None:
    game, store = desk.game, desk.store
    if game.step is not Step.PUBLISHING:
        return
    rows = store.outbox.in_batch(game.name, game.batch)
    if any(row.status not in (Stage.SENT, Stage.DROPPED) for row in rows):
        return
    at = max(row.sent_at or desk.at for row in rows)
    phase = game.table.phase
    deadline = deadline_for(phase, at, game.file.daily) if phase else None
    desk.record(e.Published(at=at, label=phase.label if phase else None, deadline=deadline))
    store.outbox.release(game.name)
    store.inbox.requeue_late(game.name, Status.CARRIED)
    if deadline:
        for row in rows:
            _mend_deadline(desk, row, deadline)


def _mend_deadline(desk: Desk, row: Row, deadline: datetime) -> None:
    """A post that was held up after its text was frozen may name too early a deadline."""
    if row.thread != EVERYONE or row.status != Stage.SENT or "deadline" not in row.details:
        return
    named = datetime.fromisoformat(row.details["deadline"])
    if abs(deadline - named) > _CLOSE_ENOUGH:
        text = row.text.replace(filters.date(named), filters.date(deadline))
        post_id = row.details["post_id"]
        desk.queue(EVERYONE, text, kind=Write.EDIT, cause=f"mend:{post_id}", post_id=post_id)


def move_deadline(desk: Desk, deadline: datetime) -> None:
    desk.record(e.DeadlineMoved(deadline=deadline))
    desk.store.inbox.requeue_late(desk.game.name, Status.REOPENED)


def announce(desk: Desk, what: str, **data: Any) -> None:
    """Tell the topic of a change, mentioning the living so that they hear of it."""
    game = desk.game
    living = [seat for seat, player in enumerate(game.shown.players) if player.alive]
    label = game.round.label if game.round else None
    desk.say(EVERYONE, "hosting/news", what=what, living=living, label=label, **data)
