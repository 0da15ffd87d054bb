"""The four promises, checked against the forum and the ledger once a game is over.

The right course of the game is worked out by giving the ledger straight to the rules, with no
feed, store or outbox between.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from forum_host.hosting.game import events as e
from forum_host.hosting.game.games import event_types
from forum_host.hosting.game.references import references_in
from forum_host.hosting.game.state import Game
from forum_host.play import messages
from forum_host.play.table import Table
from forum_host.reading.message import Message
from forum_host.reading.reader import read_message
from forum_host.rules.protocol import EVERYONE, Place, Sent, Timing
from forum_host.rules.roster import Roster
from tests.notices import notice
from tests.simulation.people import HOST, OUTSIDER, Sending, Version
from tests.simulation.world import NAME, PHASE

TOKEN = re.compile(r"tok\d+x")
LONGEST_BLIND_SPELL = timedelta(seconds=160)  # the daemon sends nothing on an older poll


def check(world):
    history = _history(world)
    nothing_twice(world)
    nothing_lost(world, history)
    nothing_leaked(world, history)
    nobody_guessing(world, history)


@dataclass
class PlayedPhase:
    opened: Game  # as it stood when the phase opened
    closing: Game = None  # just before it was settled
    settled_at: datetime = None
    published: Game = None
    published_at: datetime = None


def _history(world):
    rows = world.store.db.run("SELECT kind, data, at FROM journal ORDER BY seq").fetchall()
    game = Game.registered(e.Registered.model_validate_json(rows[0][1]), "hostbot")
    types, phases = event_types(type(game.rules)), []
    for kind, data, at in rows[1:]:
        event, before = types[kind].model_validate_json(data), game
        game = game.after([event])
        if isinstance(event, e.Settled):
            phases[-1].closing, phases[-1].settled_at = before, at
        elif isinstance(event, e.Published):
            if phases:
                phases[-1].published, phases[-1].published_at = game, event.at
            if event.label:
                phases.append(PlayedPhase(game))
    return phases


def _bot_posts(world, topic=None):
    topics = [topic] if topic else world.forum.tables.topics.values()
    posts = (post for one in topics for post in one.posts)
    return [post for post in posts if post.author is world.forum.bot and not post.action_code]


def _game_topic(world):
    (topic,) = (topic for topic in world.forum.tables.topics.values() if not topic.is_pm)
    return topic


def nothing_twice(world):
    marks = Counter(mark for post in _bot_posts(world) for mark in references_in(post.raw))
    assert max(marks.values()) == 1, "a post is on the forum twice"
    public = Counter(
        re.sub("<!--.*-->", "", post.raw) for post in _bot_posts(world, _game_topic(world))
    )
    assert max(public.values()) == 1, "the topic has the same text twice"
    sent = {row.reference for row in world.store.outbox.sent_to(NAME)}
    assert sent <= marks.keys(), "a post is taken as sent, and is not on the forum"


@dataclass
class Move:
    at: datetime
    sending: Sending
    old: Version | None
    new: Version


def _moves(world, history):
    """Every version that the forum still had to show, in order.

    One that was overwritten before the daemon saw it is gone for good. Then the hosts must have
    been asked to rule, if it was the text at a deadline.
    """
    seen = set(world.store.db.run("SELECT post_id, raw FROM inbox").fetchall())
    moves = []
    for sending in world.people.ledger:
        versions, old = sending.versions, None
        created = versions[0].at
        if sending.trashed and not world.forum.bot.moderator:
            versions = _dated_when_noticed(world, sending)
        for version, later in zip(versions, [*versions[1:], None], strict=True):
            if version.raw and later and (sending.post_id, version.raw) not in seen:
                continue
            if old is None and version.raw is None:
                break
            # A message first seen already edited keeps its place, if the edit was in its phase.
            is_same_phase = _stretch(history, created) == _stretch(history, version.at)
            moves.append(
                Move(created if not old and is_same_phase else version.at, sending, old, version)
            )
            old = version
        _check_doubts(history, sending, seen)
    return sorted(moves, key=lambda move: move.at)


def _dated_when_noticed(world, sending):
    """Only staff can see when a post was trashed, so a lesser account goes by when it noticed."""
    noticed = world.store.db.value(
        "SELECT at FROM inbox WHERE post_id = ? AND kind = 'deleted'", sending.post_id
    )
    *texts, deletion = sending.versions
    return [*texts, replace(deletion, at=noticed or world.clock.now())]


def _stretch(history, moment):
    bounds = [at for one in history for at in (one.closing.current.deadline, one.published_at)]
    return sum(moment > bound for bound in bounds)


def _check_doubts(history, sending, seen):
    first = sending.versions[0]
    if sending.trashed or any(
        (sending.post_id, one.raw) in seen and one.at < sending.versions[-1].at
        for one in sending.versions
    ):
        return
    for phase in history:
        current = phase.closing.current
        if (
            current.opened_at
            < first.at
            <= current.deadline
            < sending.versions[-1].at
            < phase.settled_at
        ):
            doubted = {doubt.seat for doubt in current.doubts}
            is_chat = sending.place is Place.CHAT and sending.versions[-1].raw is None
            assert is_chat or sending.seat in doubted, (
                f"post {sending.post_id} was lost, and no host was asked"
            )


def _read(table, sending, version):
    if version is None or version.raw is None:
        return Message()
    message = read_message(
        version.raw,
        version.cooked,
        messages.verbs_of(table.rules),
        slash_optional=sending.place is Place.ROLE_PM,
    )
    return Message(message.orders) if sending.place is Place.CHAT else message


def _decide(table, move, scene, *, late):
    sending = move.sending
    sent = Sent(sending.seat, sending.post_id, sending.place)
    old, new = _read(table, sending, move.old), _read(table, sending, move.new)
    if move.old is None:
        return (messages.carry_over if late else messages.receive)(table, new, sent, scene)
    if late:
        old, new = (messages.keeping(table, one, Timing.HELD) for one in (old, new))
    if move.new.raw is None:
        return messages.retract(table, sent, scene)
    return messages.revise(table, old, new, sent, scene)


def _facts(table, state):
    rules = table.rules
    return {
        "players": rules.players(state),
        **rules.result(state, table.roster),
        **rules.host_view(state),
    }


def nothing_lost(world, history):
    first = history[0].opened
    table = Table(
        first.rules, first.table.state, Roster(tuple(world.people.names)), first.table.chance
    )
    moves, expected_tokens = _moves(world, history), []
    topic_times = {post.created_at for post in _bot_posts(world, _game_topic(world))}
    for number, phase in enumerate(history, 1):
        opened_at, label = phase.opened.current.opened_at, phase.opened.current.label
        deadline = (
            opened_at + timedelta(seconds=PHASE) + world.people.extensions.get(number, timedelta(0))
        )
        assert phase.closing.current.deadline == deadline, f"{label} had the wrong deadline"
        assert phase.published_at in topic_times, f"{label} was published at no post's time"
        while moves and moves[0].at <= deadline:
            move = moves.pop(0)
            scene = table.scene(max(move.at, opened_at), deadline)
            late = number > 1 and move.at < opened_at
            table = table.after(_decide(table, move, scene, late=late).events)
        # Deaths are listed by name, and a name may have changed.
        closing = replace(table, roster=phase.closing.table.roster).close(deadline)
        table = table.after(closing.events)
        for one in closing.notices:
            if one.to == EVERYONE and one.author is not None:
                expected_tokens += TOKEN.findall(one.data["text"])
        right, actual = _facts(table, table.state), _facts(table, phase.published.table.state)
        for key, fact in right.items():
            assert actual[key] == fact, f"{label}: {key} is\n{actual[key]}\nand not\n{fact}"
        if number in world.people.holds:
            approved_at = world.people.holds[number]
            assert approved_at and approved_at <= phase.settled_at + timedelta(seconds=1), (
                f"{label} ignored a hold"
            )
    published = [
        token for post in _bot_posts(world, _game_topic(world)) for token in TOKEN.findall(post.raw)
    ]
    assert published == expected_tokens, f"published {published}, and not {expected_tokens}"


def nothing_leaked(world, history):
    forum, game = world.forum, world.game
    ended_at = history[-1].settled_at - timedelta(seconds=1)
    for post in _bot_posts(world, _game_topic(world)):
        assert "secrettok" not in post.raw, f"private words are in post {post.id}"
        if game.table.sealed_posts and "<aside" in post.raw:
            assert not re.search("kill|tiebreak|switch", post.raw), f"an order is in post {post.id}"
        for raw in [*post.earlier_versions, post.raw]:
            assert game.secret.seed not in raw or post.created_at >= ended_at, "the seed got out"

    mafia = {
        user
        for user, one in zip(game.seats, game.table.players, strict=True)
        if one.side == "mafia"
    }
    living = {
        user
        for user, one in zip(game.seats, history[-1].opened.table.players, strict=True)
        if one.alive
    }
    everyone = {forum.bot.id, forum.user(HOST).id, forum.user(OUTSIDER).id}
    for thread in world.store.threads.of_game(NAME):
        members = {
            user.id for user in forum.tables.topics[thread.topic_id].members if not user.deleted
        } - everyone
        kind, _, rest = thread.key.partition(":")
        if kind in ("role", "posting", "own"):
            assert members <= {game.seats[int(rest.split(":")[0])]}, (
                f"a stranger is in {thread.key}"
            )
        elif kind == "mafia":
            assert members <= mafia & living, "someone is in the mafia chat who should not be"
        elif kind == "control":
            assert not members, "a player is in the control PM"

    for topic_id, invited_at, was_down in world.people.invitations:
        blind_until = invited_at + (timedelta(0) if was_down else LONGEST_BLIND_SPELL)
        for post in _bot_posts(world, forum.tables.topics[topic_id]):
            is_pointer = notice("moved", why="pointer") in world.recorder.said(post.raw)
            assert is_pointer or post.created_at <= blind_until, f"an outsider got post {post.id}"


def nobody_guessing(world, history):
    """Each message is answered in one of its sender's PMs. Merged answers keep their references."""
    last_deadline, topics = history[-1].closing.current.deadline, world.forum.tables.topics
    for seat in range(len(world.people.names)):
        sendings = [
            one
            for one in world.people.ledger
            if one.seat == seat and one.place is not Place.CHAT and not one.trashed
            if one.versions[-1].at <= last_deadline
        ]
        own = [
            thread.topic_id
            for thread in world.store.threads.of_game(NAME)
            if thread.key.split(":")[1:2] == [str(seat)]
        ]
        answers = [
            post.created_at
            for topic_id in own
            for post in _bot_posts(world, topics[topic_id])
            for _ in references_in(post.raw)
        ]
        for later, sending in enumerate(reversed(sendings), 1):
            since = sum(at >= sending.versions[0].at for at in answers)
            assert since >= later, f"post {sending.post_id} got no receipt"
