"""Reminders to players who still owe something, and to hosts about a waiting draft."""

from datetime import datetime, timedelta

from forum_host.hosting.course import padding
from forum_host.hosting.course.deadlines import deadline_for, last_moment_for
from forum_host.hosting.game import events as e
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import Transaction
from forum_host.render.filters import listed
from forum_host.rules.protocol import HOSTS, Phase, role_pm
from forum_host.rules.roster import Seat
from forum_host.store.outbox import Priority

_WARNING_TIME = timedelta(hours=1)


def due_for_players(game: Game, now: datetime) -> str | None:
    """Only the latest that has come up, so that an outage does not end in a volley."""
    current = game.current
    times = (current.deadline - before for before in game.file.reminders)
    passed = [time for time in times if current.opened_at < time <= now < current.deadline]
    return _unless_sent(game, "players", passed)


def remind_players(tx: Transaction, about: str) -> None:
    game = tx.game
    tx.record(e.Reminded(about=about))
    seats = tx.shuffled_seats(game.rules.waiting_on(game.table.state))
    for seat in seats:
        tx.say(role_pm(seat), "hosting.reminder", Priority.RECEIPT, owed=owed_by(tx, seat))
    padding.queue(tx, padding.for_reminders(tx, len(seats)), Priority.RECEIPT)


def owed_by(tx: Transaction, seat: Seat) -> str | None:
    rules = tx.game.rules
    owed = rules.waiting_on(tx.game.table.state).get(seat, ())
    return listed(tx.render(f"{rules.name}.owed.{part}") for part in owed) or None


def due_for_hosts(game: Game, now: datetime, next_phase: Phase | None) -> str | None:
    delivered_at = game.current.delivered_at
    if not game.current.draft or not delivered_at:
        return None
    times = [delivered_at + after for after in game.file.draft_reminders]
    if next_phase and (approve_by := _approve_by(game, now, next_phase)):
        times.append(approve_by - min(_WARNING_TIME, next_phase.length / 4))
    return _unless_sent(game, "hosts", [time for time in times if delivered_at < time <= now])


def remind_hosts(tx: Transaction, about: str, next_phase: Phase | None) -> None:
    game = tx.game
    assert game.current.draft
    tx.record(e.Reminded(about=about))
    tx.say(
        HOSTS,
        "drafts.waiting",
        label=game.current.label,
        code=game.current.draft.code,
        approve_by=next_phase and _approve_by(game, tx.at, next_phase),
    )


def _approve_by(game: Game, now: datetime, phase: Phase) -> datetime | None:
    """After this, the waiting draft costs the game a day."""
    return last_moment_for(game, phase, deadline_for(game, phase, now))


def _unless_sent(game: Game, whom: str, passed: list[datetime]) -> str | None:
    if not passed or game.paused_at:
        return None
    about = f"{whom}:{max(passed).isoformat()}"
    sent = (other for other in game.current.reminded if other.startswith(whom))
    return about if about > max(sent, default="") else None
