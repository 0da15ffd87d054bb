"""When people could not play. The draft of any phase in which that was so waits for a host."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from forum_host.hosting.game import events as e
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.doubts import Doubt
from forum_host.rules.roster import Seat
from forum_host.store.notes import Note

# A forum that fails, or a topic that opens late, for less than this has kept nobody from playing.
BRIEF = timedelta(minutes=10)


@dataclass
class _Spell:
    since: datetime
    until: datetime | None = None


_SPELLS = Note("lockouts", dict[str, _Spell])  # by game; then by `why:seat`


def note(tx: Transaction, why: Doubt, seat: Seat | None, since: datetime) -> None:
    """From then until now. A host who extends the phase has made up for it, and clears the flag."""
    if _is_news(tx.game, why, seat, since, tx.at):
        tx.record(e.Doubted(seat=seat, why=why))


def note_for_all(games: Games, why: Doubt, since: datetime, until: datetime) -> None:
    for game in (game for game in games if _is_news(game, why, None, since, until)):
        with games.change(game.name, why, until) as tx:
            note(tx, why, None, since)


def begin(tx: Transaction, why: Doubt, seat: Seat | None, since: datetime | None = None) -> None:
    """One that lasts. Unless the forum says since when, it may predate the deadline."""
    if not is_on(tx, why, seat):
        since = since or min(tx.at, tx.game.round.deadline if tx.game.round else tx.at)
        with _SPELLS.change(tx.store, tx.game.name) as spells:
            spells[f"{why}:{seat}"] = _Spell(since)
        note(tx, why, seat, since)


def end(tx: Transaction, why: Doubt, seat: Seat | None) -> None:
    if is_on(tx, why, seat):
        with _SPELLS.change(tx.store, tx.game.name) as spells:
            spell = spells[f"{why}:{seat}"]
            spell.until = tx.at
        note(tx, why, seat, spell.since)


def is_on(tx: Transaction, why: Doubt, seat: Seat | None) -> bool:
    spell = _SPELLS.get(tx.store, tx.game.name).get(f"{why}:{seat}")
    return spell is not None and spell.until is None


def flag(tx: Transaction) -> None:
    """Those that began in an earlier phase, or before an extension, and still last."""
    for key, spell in _SPELLS.get(tx.store, tx.game.name).items():
        why, _, whose = key.partition(":")
        if spell.until is None:
            note(tx, Doubt(why), None if whose == "None" else int(whose), spell.since)


def _is_news(game: Game, why: Doubt, seat: Seat | None, since: datetime, until: datetime) -> bool:
    if game.step is not Step.PLAYING or not (phase := game.table.phase):
        return False
    matters = game.table.players[seat].alive if seat is not None else True
    matters = matters and (phase.talk or why is not Doubt.TOPIC_SHUT)
    is_in_phase = since <= game.current.deadline and until >= game.current.opened_at
    return matters and is_in_phase and e.Doubted(seat=seat, why=why) not in game.current.doubts
