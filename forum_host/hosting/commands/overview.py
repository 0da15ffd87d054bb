"""Commands that show how things stand, and the one that clears a stuck post."""

from dataclasses import replace

from forum_host.hosting.commands.command import Command, done, find_person, need_no_words
from forum_host.hosting.commands.mistakes import Mistake, Why
from forum_host.hosting.course import phases
from forum_host.hosting.course.reminders import owed_by
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.records import finished_games, records_of
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import POST
from forum_host.store.outbox import Progress
from forum_host.store.writes import FirstPost


def status(tx: Transaction, command: Command) -> str:
    game, current = tx.game, tx.game.round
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
            "owed": owed_by(tx, seat) if playing and command.spoilers else None,
        }
        for seat, player in enumerate(game.shown.players if game.salted else ())
    ]
    return tx.render(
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
        sealed=playing and game.table.sealed_posts is not None,
        signups=[game.names[user] for user in game.signups],
        seat_count=game.seat_count,
        unsent=len(tx.store.outbox.unsent(game.name)),
    )


def record(tx: Transaction, command: Command) -> str:
    name, rest = command.first_and_rest()
    need_no_words(rest)
    person = find_person(tx, command, name)
    # Loaded afresh: this transaction has added to the journal, and may yet be undone.
    records = records_of(finished_games(Games(tx.store, tx.site, lambda: tx.at)))
    return tx.render("hosts/record", name=person.name, record=records.get(person.user))


def help_(tx: Transaction, command: Command) -> str:
    return help_text(tx)


def help_text(tx: Transaction) -> str:
    game, rules = tx.game, tx.game.table.corrections
    corrections = rules.corrections if rules else frozenset()
    has_draft = "draft_order" in game.rules.settings_type.model_fields
    more = tx.render(
        "hosts/more_help",
        corrections=corrections,
        has_draft=has_draft,
        hosts_in_pms=game.file.hosts_in_pms,
    )
    usual = tx.render("hosts/help", corrections=corrections if game.table.sealed_posts else ())
    return f"{usual}\n\n{more}"


def skip(tx: Transaction, command: Command) -> str:
    """Give up on the stuck posts, so that those behind them can go."""
    need_no_words(command.words)
    stuck = [
        row
        for row in tx.store.outbox.unsent(tx.game.name)
        # Nothing can be dealt without the opening post.
        if row.is_stuck and not isinstance(row.write, FirstPost)
    ]
    if not stuck:
        raise Mistake(Why.NOTHING_STUCK)
    for row in stuck:
        tx.store.outbox.save(replace(row, status=Progress.DROPPED))
    phases.open_if_published(tx)
    return done(tx, "skip", count=len(stuck))
