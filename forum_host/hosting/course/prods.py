"""C24: prods for players who have gone quiet, and warnings to those who are short of posts.

A silence brings one prod and one report, however long it lasts. All of this follows from what
anyone can see in the topic, so a burst of these PMs tells nothing and needs no padding.
They are sent as receipts, so that all that one thread is told at once goes as one post.
"""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta

from forum_host.hosting.game import events as e
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.activity import AwaySet, Presence, Prodded, SilenceReported
from forum_host.rules.protocol import HOSTS, role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words
from forum_host.store.outbox import Priority

Task = Callable[[Transaction, Seat, Presence], None]

_TOO_MANY_PRODS = 3
_STALE = timedelta(minutes=10)
_LAST_PART = 4  # `min_posts` warns when a quarter of the day is left


def due(
    game: Game, now: datetime, pms_read_at: datetime, topic_read_at: datetime | None
) -> dict[Seat, list[Task]]:
    """A silence is measured only as far as the forum has been read."""
    activity = game.table.activity
    if activity is None:
        return {}
    read_at = min(pms_read_at, topic_read_at or game.registered_at)
    is_open = game.takes_votes and not game.paused_at and now < game.current.deadline
    is_open = is_open and read_at > game.current.opened_at and now - read_at < _STALE

    def tasks(seat: Seat, one: Presence) -> Iterator[Task]:
        if one.away_until:
            if one.away_until <= pms_read_at:
                yield _end_absence
        elif is_open:
            if activity.prod_after:
                yield from _for_silence(game, one, activity.prod_after, read_at)
            if one.today < (activity.min_posts or 0) and _is_time_to_warn(game, seat, read_at):
                yield _warn

    found = {seat: [*tasks(seat, one)] for seat, one in activity.living.items()}
    return {seat: todo for seat, todo in found.items() if todo}


def carry_out(tx: Transaction, todo: dict[Seat, list[Task]]) -> None:
    activity = tx.game.table.activity
    assert activity
    for seat in tx.shuffled_seats(todo):
        for task in todo[seat]:
            task(tx, seat, activity.living[seat])


def count_prod(tx: Transaction, seat: Seat, *, by_host: bool) -> None:
    activity = tx.game.table.activity
    if activity and seat in activity.living:
        tx.record(Prodded(seat=seat, at=tx.at, by_host=by_host))
        if (prods := activity.living[seat].prods + 1) >= _TOO_MANY_PRODS:
            news = words("alerts.quiet.prods", seat=seat, prods=prods)
            _offer_replacement(tx, seat, news, f"prods:{prods}")


def silence(game: Game, one: Presence, now: datetime) -> timedelta:
    return _open_time(game, one, _heard_from(game, one), now)


def _for_silence(game: Game, one: Presence, limit: timedelta, now: datetime) -> Iterator[Task]:
    since = _heard_from(game, one)
    prodded_at = one.prodded_at if one.prodded_at and one.prodded_at >= since else None
    if prodded_at and one.reported_at and one.reported_at >= prodded_at:
        return
    # The second wait runs from the prod, so one that an outage has held up gives the full time.
    if _open_time(game, one, prodded_at or since, now) >= limit:
        yield _report if prodded_at else _prod


def _heard_from(game: Game, one: Presence) -> datetime:
    return one.last_at or one.took_over_at or game.registered_at


def _open_time(game: Game, one: Presence, start: datetime, end: datetime) -> timedelta:
    """How much of the span was open day, with the player not away."""
    end = min(end, game.votes_end_at, game.paused_at or end)
    total = timedelta(0)
    for stop, go_on in sorted((*game.stops, *one.absences, (end, end))):
        total += max(min(stop, end) - start, timedelta(0))
        start = max(start, stop, go_on)
    return total


def _is_time_to_warn(game: Game, seat: Seat, now: datetime) -> bool:
    current, phase = game.current, game.table.phase
    assert phase
    is_late = current.deadline - now <= phase.length / _LAST_PART
    return is_late and _warning(game, seat) not in current.reminded


def _warning(game: Game, seat: Seat) -> str:
    return f"min_posts:{game.current.label}:{game.seats[seat]}"


def _prod(tx: Transaction, seat: Seat, one: Presence) -> None:
    said = words("hosting.activity.prod", seat=seat, silence=_shown_silence(tx, one))
    since = _heard_from(tx.game, one).isoformat()
    tx.say(role_pm(seat), said, Priority.RECEIPT, cause=f"prod:{since}:{tx.game.seats[seat]}")
    count_prod(tx, seat, by_host=False)


def _report(tx: Transaction, seat: Seat, one: Presence) -> None:
    tx.record(SilenceReported(seat=seat, at=tx.at))
    news = words("alerts.quiet.silence", seat=seat, silence=_shown_silence(tx, one))
    _offer_replacement(tx, seat, news, f"silence:{_heard_from(tx.game, one).isoformat()}")


def _warn(tx: Transaction, seat: Seat, one: Presence) -> None:
    activity, about = tx.game.table.activity, _warning(tx.game, seat)
    assert activity
    tx.record(e.Reminded(about=about))
    said = words("hosting.activity.few_posts", posts=one.today, least=activity.min_posts)
    tx.say(role_pm(seat), said, Priority.RECEIPT, cause=about)


def _end_absence(tx: Transaction, seat: Seat, one: Presence) -> None:
    tx.record(AwaySet(seat=seat, at=tx.at, until=None))


def _offer_replacement(tx: Transaction, seat: Seat, news: Words, cause: str) -> None:
    game = tx.game
    new = game.names[game.signups[0]] if game.signups else "NEW_PLAYER"
    line = f"/replace {game.table.roster.names[seat]} {new}"
    offer = words("alerts.quiet.offer", news=news, line=line)
    tx.say(HOSTS, offer, Priority.RECEIPT, cause=f"{cause}:{game.seats[seat]}")


def _shown_silence(tx: Transaction, one: Presence) -> timedelta:
    return rounded(silence(tx.game, one, tx.at))


def rounded(length: timedelta) -> timedelta:
    unit = timedelta(hours=1) if length >= timedelta(hours=10) else timedelta(minutes=1)
    return length // unit * unit or length
