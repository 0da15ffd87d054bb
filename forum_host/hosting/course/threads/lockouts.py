"""When people could not play. If that was in a phase's last hour, its draft says so."""

from datetime import datetime, timedelta

from forum_host.hosting.game import events as e
from forum_host.hosting.game.alerts import Hindrance
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.roster import Seat
from forum_host.store.store import Store

LAST_HOUR = timedelta(hours=1)
_SAME_SPELL = timedelta(minutes=3)  # read-only is only seen at each poll
_READ_ONLY = "read-only"


def note_read_only(store: Store, at: datetime) -> None:
    spell = store.note(_READ_ONLY)
    goes_on = spell and at - datetime.fromisoformat(spell["until"]) < _SAME_SPELL
    with store.transaction():
        since = spell["since"] if goes_on else at.isoformat()
        store.take_note(_READ_ONLY, since=since, until=at.isoformat())


def begin(tx: Transaction, why: Hindrance, seat: Seat | None, since: datetime) -> None:
    if not is_on(tx, why, seat):
        tx.store.take_note(_note(tx), **{f"{why}:{seat}": {"since": since.isoformat()}})
        flag(tx)


def end(tx: Transaction, why: Hindrance, seat: Seat | None) -> None:
    if is_on(tx, why, seat):
        spell = tx.store.note(_note(tx))[f"{why}:{seat}"] | {"until": tx.at.isoformat()}
        tx.store.take_note(_note(tx), **{f"{why}:{seat}": spell})


def is_on(tx: Transaction, why: Hindrance, seat: Seat | None) -> bool:
    return "until" not in tx.store.note(_note(tx)).get(f"{why}:{seat}", {"until": None})


def flag(tx: Transaction) -> None:
    """Does nothing before the deadline, which may yet move."""
    game = tx.game
    if game.step is not Step.PLAYING or not game.current.deadline_passed:
        return
    deadline = game.current.deadline
    start = max(deadline - LAST_HOUR, game.current.opened_at)
    spells = tx.store.note(_note(tx)) | {f"{Hindrance.READ_ONLY}:None": tx.store.note(_READ_ONLY)}
    for key, spell in spells.items():
        why, _, whose = key.partition(":")
        seat = None if whose == "None" else int(whose)
        if not spell or (seat is not None and not game.table.players[seat].alive):
            continue
        since = datetime.fromisoformat(spell["since"])
        until = datetime.fromisoformat(spell.get("until", deadline.isoformat()))
        doubt = e.Doubted(seat=seat, why=Hindrance(why))
        if since <= deadline and until >= start and doubt not in tx.game.current.doubts:
            tx.record(doubt)


def _note(tx: Transaction) -> str:
    return f"lockouts:{tx.game.name}"
