"""C24: a player goes away or comes back, on their own word or a host's."""

import re
from datetime import UTC, datetime, timedelta

from forum_host.files.times import read_end
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.activity import AwaySet
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words

LONGEST = timedelta(days=30)

_ENDS_IT = re.compile(r"(?:off|over|none|cancel|back|no (?:more|longer))\b", re.IGNORECASE)


def read_until(tx: Transaction, typed: str) -> datetime | None:
    """None for `/away off`. Raises `ValueError`."""
    if _ENDS_IT.match(typed):
        return None
    daily = tx.game.file.daily
    until = read_end(typed, tx.at, daily.zone if daily else UTC)
    if not tx.at < until <= tx.at + LONGEST:
        raise ValueError(f"{until} is past, or too far off")
    return until


def set_away(tx: Transaction, seat: Seat, until: datetime | None) -> tuple[Words, Words | None]:
    """Gives the news for the player and, unless nothing has changed, for the hosts."""
    activity = tx.game.table.activity
    assert activity
    if activity.living[seat].away_until == until:
        what = "away" if until else "not_away"
        return words(f"hosting.activity.{what}", until=until), None
    tx.record(AwaySet(seat=seat, at=tx.at, until=until))
    what = "away" if until else "back"
    to_player = words(f"hosting.activity.{what}", until=until)
    return to_player, words(f"alerts.quiet.{what}", seat=seat, until=until)
