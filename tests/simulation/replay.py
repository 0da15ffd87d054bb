"""The right course of a game: its ledger given straight to the rules, with no daemon between.

The daemon's journal gives only the deal, and the times at which its phases were published.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from forum_host.hosting.game import events as e
from forum_host.hosting.game.games import event_types
from forum_host.hosting.game.state import Game
from forum_host.play import messages
from forum_host.play.lateness import Doubt
from forum_host.play.table import Table
from forum_host.reading.message import Message
from forum_host.rules.protocol import Decision, Place, Sent, Timing
from tests.simulation.match import Sending, Version
from tests.simulation.mix import PHASE


@dataclass
class PlayedPhase:
    """A phase as the daemon played it."""

    opened: Game  # as it stood when the phase opened
    closing: Game = None  # just before it was settled
    settled_at: datetime = None
    published: Game = None
    published_at: datetime = None
    was_cut_short: bool = False  # by the host's ending the game


@dataclass
class RightPhase:
    deadline: datetime
    closing: Decision
    table: Table  # once it is settled


@dataclass
class Move:
    at: datetime
    sending: Sending
    old: Version | None
    new: Version


def history_of(match):
    sql = "SELECT kind, data, at FROM journal WHERE game = ? ORDER BY seq"
    rows = match.world.store.db.run(sql, match.name).fetchall()
    game = Game.registered(e.Registered.model_validate_json(rows[0][1]), "hostbot")
    types, phases, last = event_types(type(game.rules)), [], None
    for kind, data, at in rows[1:]:
        event, before = types[kind].model_validate_json(data), game
        game = game.after([event])
        if isinstance(event, e.Settled):
            phases[-1].closing, phases[-1].settled_at = before, at
            phases[-1].was_cut_short = isinstance(last, e.CommandGiven) and last.verb == "confirm"
        elif isinstance(event, e.Published):
            if phases:
                phases[-1].published, phases[-1].published_at = game, event.at
            if event.label:
                phases.append(PlayedPhase(game))
        last = event
    return phases


def replay(match, history):
    """Each phase that ran to its close, as the daemon played it and as it should have gone."""
    first, moves = history[0].opened.table, _moves(match, history)
    table = replace(first, roster=replace(first.roster, names=tuple(match.names), aliases={}))
    for number, phase in enumerate(history, 1):
        if phase.was_cut_short:
            return
        opened_at = phase.opened.current.opened_at
        deadline = opened_at + timedelta(seconds=PHASE) + match.extensions.get(number, timedelta(0))
        while moves and moves[0].at <= deadline:
            move = moves.pop(0)
            scene = table.scene(max(move.at, opened_at), deadline)
            decision = _decide(table, move, scene, late=number > 1 and move.at < opened_at)
            table, deadline = table.after(decision.events), decision.closes_at or deadline
        # Deaths are listed by name, and a name may have changed.
        closing = replace(table, roster=phase.closing.table.roster).close(deadline)
        table = table.after(closing.events)
        yield phase, RightPhase(deadline, closing, table)


def _came_back_late(match, sending, history):
    """Its PM was public until the hosts had approved a draft that warned them of the gap."""
    world, sent_at = match.world, sending.versions[0].at
    was_exposed = any(
        one.topic_id == sending.where[0] and one.at >= sent_at for one in world.exposures
    )
    sql = "SELECT 1 FROM inbox WHERE post_id = ? AND status = 'taken'"
    rounds = [one.closing.current for one in history if sent_at <= one.closing.current.deadline]
    doubt = e.Doubted(seat=sending.seat, why=Doubt.SHUT_OUT)
    were_warned = any(doubt in current.doubts for current in rounds[:1])
    return was_exposed and were_warned and not world.store.db.value(sql, sending.post_id)


def _moves(match, history):
    """Every version that the forum still had to show, in order.

    One that was overwritten before the daemon saw it is gone for good.
    """
    world, moves = match.world, []
    for sending in match.ledger:
        versions, old = sending.versions, None
        created = versions[0].at
        if sending.trashed:
            versions = _as_far_as_seen(world, sending)
        if not versions or world.is_stranded(sending) or _came_back_late(match, sending, history):
            continue
        for version, later in zip(versions, [*versions[1:], None], strict=True):
            if version.raw and later and not world.has_seen(sending, version):
                continue
            if old is None and version.raw is None:
                break
            # A message first seen already edited keeps its place, if the edit was in its phase.
            keeps_place = not old and _stretch(history, created) == _stretch(history, version.at)
            moves.append(Move(created if keeps_place else version.at, sending, old, version))
            old = version
    return sorted(moves, key=lambda move: move.at)


def _as_far_as_seen(world, sending):
    """What staff delete still stands. A lesser account takes it for the author's act."""
    texts = [one for one in sending.versions if one.raw and world.has_seen(sending, one)]
    sql = "SELECT at FROM inbox WHERE post_id = ? AND kind = 'deleted'"
    noticed = world.store.db.value(sql, sending.post_id)
    return [*texts, Version(noticed, None, None)] if noticed else texts


def _stretch(history, moment):
    bounds = [at for one in history for at in (one.closing.current.deadline, one.published_at)]
    return sum(moment > bound for bound in bounds)


def _decide(table, move, scene, *, late):
    sending = move.sending
    sent = Sent(sending.seat, sending.post_id, sending.place, where=sending.where)
    if sending.is_public:
        if late or move.old or not table.phase.votes:
            return Decision()
        return table.topic_votes.topic_post(table.state, move.new.cooked, sent, scene)
    old, new = _read(table, sending, move.old), _read(table, sending, move.new)
    if move.old is None:
        return (messages.carry_over if late else messages.receive)(table, new, sent, scene)
    if late:
        old, new = (messages.keeping(table, one, Timing.HELD) for one in (old, new))
    if move.new.raw is None:
        return messages.retract(table, sent, scene)
    return messages.revise(table, old, new, sent, scene)


def _read(table, sending, version):
    if version is None or version.raw is None:
        return Message()
    message = messages.read(table, version.raw, version.cooked, sending.place, seat=sending.seat)
    if sending.place is not Place.CHAT:
        return message
    chat = table.thread("mafia")
    return Message(message.orders if chat.open and sending.seat in chat.seats else ())
