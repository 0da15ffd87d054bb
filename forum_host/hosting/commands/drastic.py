"""Commands that cannot be taken back, and so ask first."""

from forum_host.hosting import events as e
from forum_host.hosting import phases
from forum_host.hosting.commands.command import Command, Mistake, done, find_seat, need_phase
from forum_host.hosting.desk import Desk
from forum_host.hosting.drafts import short_code
from forum_host.hosting.threads import SIGNUPS
from forum_host.rules.protocol import HOSTS, Decision
from forum_host.rules.roster import Seat
from forum_host.store.outbox import Priority

_RESULTS = ("town", "mafia", "draw")
_FILLERS = ("the", "game", "please", "now", "wins", "win", "as", "a")


def modkill(desk: Desk, command: Command) -> str:
    need_phase(desk)
    seat = find_seat(desk, command.first_and_rest()[0])
    after = desk.game.table.after(_removal(desk, seat).events)
    code = short_code(desk.game, f"{desk.cause}:modkill:{seat}")
    desk.record(e.ConfirmationAsked(code=code, verb="modkill", seat=seat))
    winner = after.rules.winner(after.state) if command.spoilers else None
    return done(desk, "confirm_modkill", seat=seat, code=code, winner=winner)


def end(desk: Desk, command: Command) -> str:
    if desk.game.salted:
        need_phase(desk)
    words = [word for word in command.words.casefold().split() if word not in _FILLERS]
    if words[1:] or (words and words[0] not in _RESULTS):
        raise Mistake
    winner = next(iter(words), None)
    code = short_code(desk.game, f"{desk.cause}:end:{winner}")
    desk.record(e.ConfirmationAsked(code=code, verb="end", winner=winner))
    return done(desk, "confirm_end", code=code, winner=winner)


def confirm(desk: Desk, command: Command) -> str:
    game, asked = desk.game, desk.game.to_confirm
    if asked is None or command.code != asked.code:
        raise Mistake("nothing_to_confirm")
    if not game.salted:
        _call_off(desk)
        return done(desk, "end")
    need_phase(desk)
    if asked.seat is None:
        phases.publish(
            desk, game.rules.end(game.table.state, asked.winner, game.scene(desk.at)), desk.at
        )
        return done(desk, "end")
    decision = _removal(desk, asked.seat)
    desk.record(e.Modkilled(seat=asked.seat, at=desk.at))
    if game.table.after(decision.events).phase is None:
        phases.publish(desk, decision, desk.at)
    else:
        cause, desk.cause = desk.cause, f"modkill:{asked.seat}"  # the same after a restore
        desk.carry_out(decision, HOSTS, Priority.PHASE)
        desk.cause = cause
    return done(desk, "modkill", seat=asked.seat)


def _call_off(desk: Desk) -> None:
    """End a game in which nothing has been dealt."""
    game, store = desk.game, desk.store
    desk.record(e.Published(at=desk.at, label=None, deadline=None))
    store.outbox.discard(
        [row for row in store.outbox.unsent(game.name) if row.details.get("first")]
    )
    if store.threads.current(game.name, SIGNUPS):
        desk.say(SIGNUPS, "hosting/news", what="called_off", living=[])


def _removal(desk: Desk, seat: Seat) -> Decision:
    game = desk.game
    if not game.table.players[seat].alive:
        raise Mistake("dead", seat=seat)
    return game.rules.modkill(game.table.state, seat, game.scene(desk.at))
