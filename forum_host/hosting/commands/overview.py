"""Commands that show how things stand, and the one that clears a stuck post."""

from dataclasses import replace

from forum_host.hosting import phases
from forum_host.hosting.commands.command import Command, Mistake, done
from forum_host.hosting.desk import Desk
from forum_host.hosting.game import Step
from forum_host.hosting.reminders import owed_by
from forum_host.rules.protocol import POST
from forum_host.store.outbox import Stage


def status(desk: Desk, command: Command) -> str:
    game, current = desk.game, desk.game.round
    playing = game.step is Step.PLAYING
    waiting_on = game.rules.waiting_on(game.table.state) if playing else {}
    seats = [
        {
            "seat": seat,
            "alive": player.alive,
            "posted": POST not in waiting_on.get(seat, ()),
            # Even that someone owes an order says something of their role.
            "side": player.side if command.spoilers else None,
            "role": player.role if command.spoilers else None,
            "owed": owed_by(desk, seat) if playing and command.spoilers else None,
        }
        for seat, player in enumerate(game.shown.players if game.salted else ())
    ]
    return desk.render(
        "hosts/status",
        step=game.step.name.lower(),
        label=current and current.label,
        draft=current and current.draft and current.draft.code,
        held=bool(current and current.held),
        paused=game.paused_at is not None,
        restored=game.restored_at is not None,
        winner=game.rules.winner(game.shown.state),
        seats=seats,
        spoilers=command.spoilers,
        sealed=playing and game.rules.post_limit is not None,
        signups=[game.names[user] for user in game.signups],
        seat_count=game.seat_count,
        unsent=len(desk.store.outbox.unsent(game.name)),
    )


def help_(desk: Desk, command: Command) -> str:
    return desk.render("hosts/help", corrections=desk.game.rules.corrections)


def skip(desk: Desk, command: Command) -> str:
    """Give up on the stuck posts, so that those behind them can go."""
    stuck = [
        row
        for row in desk.store.outbox.unsent(desk.game.name)
        # Nothing can be dealt without the opening post.
        if row.is_stuck and not row.details.get("first")
    ]
    if not stuck:
        raise Mistake("nothing_stuck")
    for row in stuck:
        desk.store.outbox.save(replace(row, status=Stage.DROPPED))
    phases.open_if_published(desk)
    return done(desk, "skip", count=len(stuck))
