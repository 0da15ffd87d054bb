"""Commands that cannot be taken back, and so ask first."""

from forum_host.hosting.commands.command import (
    Command,
    did,
    done,
    need_no_words,
    need_phase,
    only_seat,
)
from forum_host.hosting.commands.mistakes import Mistake, Why
from forum_host.hosting.course import phases
from forum_host.hosting.course.drafts import short_code
from forum_host.hosting.game import events as e
from forum_host.hosting.game.threads import SIGNUPS
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import HOSTS, Decision
from forum_host.rules.roster import Seat
from forum_host.store.outbox import Priority
from forum_host.store.writes import FirstPost

_RESULTS = ("town", "mafia", "draw")
_FILLERS = ("the", "game", "please", "now", "wins", "win", "as", "a", "for")


def modkill(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    seat = only_seat(tx, command)
    after = tx.game.table.after(_removal(tx, seat).events)
    code = short_code(tx.game, f"{tx.cause}:modkill:{seat}")
    tx.record(e.ConfirmationAsked(code=code, verb="modkill", seat=seat))
    winner = after.rules.winner(after.state) if command.spoilers else None
    return done(tx, "confirm_modkill", seat=seat, code=code, winner=winner)


def end(tx: Transaction, command: Command) -> str:
    if tx.game.salted:
        need_phase(tx)
    words = [word for word in command.words.casefold().split() if word not in _FILLERS]
    winner = " ".join(words) or None
    sides = {player.side for player in tx.game.table.players} - {"jester"}  # who wins beside others
    if winner and winner not in (*_RESULTS, *sides):
        raise Mistake
    code = short_code(tx.game, f"{tx.cause}:end:{winner}")
    tx.record(e.ConfirmationAsked(code=code, verb="end", winner=winner))
    ask = done if winner in (None, *_RESULTS) else did
    return ask(tx, "confirm_end", code=code, winner=winner)


def confirm(tx: Transaction, command: Command) -> str:
    game, asked = tx.game, tx.game.to_confirm
    if asked is None or command.code != asked.code:
        raise Mistake(Why.NOTHING_TO_CONFIRM)
    need_no_words(command.first_and_rest()[1])
    if not game.salted:
        _call_off(tx)
        return done(tx, "end")
    need_phase(tx)
    if asked.seat is None:
        phases.publish(tx, game.rules.end(game.table.state, asked.winner, game.scene(tx.at)), tx.at)
        return done(tx, "end")
    decision = _removal(tx, asked.seat)
    tx.record(e.Modkilled(seat=asked.seat, at=tx.at))
    if game.table.after(decision.events).phase is None:
        phases.publish(tx, decision, tx.at)
    else:
        cause, tx.cause = tx.cause, f"modkill:{asked.seat}"  # the same after a restore
        tx.carry_out(decision, HOSTS, Priority.PHASE)
        tx.cause = cause
    return done(tx, "modkill", seat=asked.seat)


def _call_off(tx: Transaction) -> None:
    """End a game in which nothing has been dealt."""
    game, store = tx.game, tx.store
    tx.record(e.Published(at=tx.at, label=None, deadline=None))
    store.outbox.discard(
        [row for row in store.outbox.unsent(game.name) if isinstance(row.write, FirstPost)]
    )
    if store.threads.current(game.name, SIGNUPS):
        tx.say(SIGNUPS, "hosting/news", what="called_off", living=[])


def _removal(tx: Transaction, seat: Seat) -> Decision:
    game = tx.game
    if not game.table.players[seat].alive:
        raise Mistake(Why.DEAD, seat=seat)
    return game.rules.modkill(game.table.state, seat, game.scene(tx.at))
