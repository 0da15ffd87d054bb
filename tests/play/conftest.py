from datetime import UTC, datetime, timedelta

import pytest

from forum_host.play import messages
from forum_host.play.clock import PhaseClock
from forum_host.play.submission import Act, Submission
from forum_host.play.table import Table
from forum_host.reading.cooking import cook
from forum_host.reading.message import Message
from forum_host.rules.chance import Chance
from forum_host.rules.protocol import Place, Sent
from forum_host.rules.registry import GAMES
from forum_host.rules.roster import Roster

NAMES = ("Gina", "Otto", "Ann", "Bea", "Cal", "Dov", "Eve")
GINA, OTTO, ANN, BEA = range(4)
CASE = "I have read the whole day again, and I still do not trust the quiet ones."


def at(minute):
    return datetime(2030, 1, 1, tzinfo=UTC) + timedelta(minutes=minute)


# The last phase closed at minute 10, and this one runs from 20 to 60.
CLOCK = PhaseClock(at(10), at(20), at(60))


def dealt(game, cards, start=None):
    rules = GAMES[game](GAMES[game].settings_type())
    table = Table(rules, rules.before_deal(), Roster(NAMES), Chance("seed"))
    return table.after(rules.stage(cards, start, table.scene(at(0), at(0))).events)


@pytest.fixture
def letters():
    return dealt("correspondence", ["godfather", "goon", *["townie"] * 5])


@pytest.fixture
def market():
    return dealt("market", ["mafia", "mafia", "town cop", *["town"] * 4], "D1")


def written(table, seat, text, minute, *, was=None, sent_at=None, place=Place.POSTING_PM, **more):
    """A message whose id is the minute at which it was sent; with `was`, an edit of it."""
    new, old = (
        messages.read(table, one, cook(one), place) if one else Message() for one in (text, was)
    )
    act = Act.NEW if was is None else Act.EDITED if text else Act.DELETED
    sent_at = sent_at or minute
    fields = {"act": act, "thread": f"posting:{seat}", "new": new, "old": old, **more}
    return Submission(
        sent=Sent(seat, sent_at, place), at=at(minute), created_at=at(sent_at), **fields
    )


def after(table, *submissions):
    for one in submissions:
        table = table.after(one.decide(table, CLOCK).events)
    return table


def view(table, seat):
    return table.rules.seat_view(table.state, seat)


def templates(decision):
    return [notice.key.replace("/", ".").partition(".")[2] for notice in decision.notices]
