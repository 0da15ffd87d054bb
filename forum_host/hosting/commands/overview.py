"""Commands that show how things stand, and the one that clears a stuck post."""

from forum_host.hosting.commands.declaration import Refusal, Request
from forum_host.hosting.course import phases
from forum_host.hosting.course.reminders import owed_by
from forum_host.hosting.game.events import Person
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.records import finished_games, records_of
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import POST
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words
from forum_host.store.writes import FirstPost


def status(tx: Transaction, request: Request) -> Words:
    game, current = tx.game, tx.game.round
    notes = {
        "paused": game.paused_at,
        "restored": game.restored_at,
        "held": current and current.held,
        "unsent": len(tx.store.outbox.unsent(game.name)),
    }
    seats = range(len(game.shown.players) if game.salted else 0)
    names = [game.names[user] for user in game.signups]
    waiting = "signed_up" if game.step is Step.SIGNUPS else "replacements"
    return words(
        "commands.status.done",
        headline=_headline(game),
        notes=[words(f"commands.status.note.{key}", count=n) for key, n in notes.items() if n],
        players=[_player(tx, seat, spoilers=request.spoilers) for seat in seats],
        waiting=names and words(f"commands.status.{waiting}", names=names),
    )


def _headline(game: Game) -> Words:
    if game.step is Step.SIGNUPS:
        return words("commands.status.signups", count=len(game.signups), seats=game.seat_count)
    if game.step is Step.OVER:
        winner = game.shown.winner
        return words("commands.status.over" if winner else "commands.status.ended", winner=winner)
    if game.round is None:
        return words("commands.status.dealing")
    label, draft = game.round.label, game.round.draft
    if game.step is not Step.PLAYING:
        return words("commands.status.publishing", label=label)
    if draft:
        return words("commands.status.draft", label=label, code=draft.code)
    return words("commands.status.playing", label=label)


def _player(tx: Transaction, seat: Seat, *, spoilers: bool) -> Words:
    game, player = tx.game, tx.game.shown.players[seat]
    playing, state = game.step is Step.PLAYING, "alive" if player.alive else "dead"
    if player.alive and playing and game.table.sealed_posts:
        owes_post = POST in game.rules.waiting_on(game.table.state).get(seat, ())
        state = "no_post" if owes_post else "posted"
    facts = {"seat": seat, "state": words(f"commands.status.state.{state}")}
    if not spoilers:  # even that someone owes an order says something of their role
        return words("commands.status.player", **facts)
    return words(
        "commands.status.spoiled_player",
        **facts,
        account=game.shown.has_pen_names and game.shown.roster.names[seat],
        side=player.side,
        role=player.role,
        owed=playing and owed_by(tx, seat),
    )


def record(tx: Transaction, request: Request, person: Person) -> Words:
    # Loaded afresh: this transaction has added to the journal, and may yet be undone.
    found = records_of(finished_games(Games(tx.store, tx.site, lambda: tx.at))).get(person.user)
    if found is None:
        return words("commands.record.none", name=person.name)
    others = {"drawn": found.drawn, "replaced_out": found.replaced_out, "hosted": found.hosted}
    lines = [
        words("commands.record.side", side=side, won=found.won[side], played=played)
        for side, played in found.played.items()
    ]
    lines += [words(f"commands.record.{key}", times=n) for key, n in others.items() if n]
    return words("commands.record.done", name=person.name, record=found, lines=lines)


def skip(tx: Transaction, request: Request) -> Words:
    """Give up on the stuck posts, so that those behind them can go."""
    stuck = [
        row
        for row in tx.store.outbox.unsent(tx.game.name)
        # Nothing can be dealt without the opening post.
        if row.is_stuck and not isinstance(row.write, FirstPost)
    ]
    if not stuck:
        raise Refusal("commands.refused.nothing_stuck")
    for row in stuck:
        tx.store.outbox.drop(row)
    phases.open_if_published(tx)
    return words("commands.skip.done", count=len(stuck))
