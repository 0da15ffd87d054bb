"""The four promises, checked against the forum and the ledgers once every game is over."""

import re
from collections import Counter
from datetime import timedelta

from forum_host.hosting.game.references import references_in, unmarked
from forum_host.hosting.game.threads import is_borrowed
from forum_host.rules.protocol import EVERYONE, HOSTS, Place
from tests.notices import notice
from tests.simulation.mishaps import OUTSIDER
from tests.simulation.mix import HOST
from tests.simulation.replay import history_of, replay
from tests.simulation.staff import ADMIN, FORGED

TOKEN = re.compile(r"tok\d+x")
LONGEST_BLIND_SPELL = timedelta(seconds=190)  # the daemon sends nothing on an older look at a PM
_SECOND = timedelta(seconds=1)


def check(world):
    marks = Counter(
        mark
        for topic in world.forum.tables.topics.values()
        for post in _bot_posts(world, topic)
        for mark in references_in(post.raw)
    )
    assert max(marks.values()) == 1, "a post is on the forum twice"
    nothing_reached_an_outsider(world)
    for match in world.matches:
        history = history_of(match)
        try:
            nothing_twice(match, marks)
            nothing_lost(match, history)
            hosts_rule_on_what_was_overwritten(match, history)
            hosts_rule_on_what_was_stranded(match, history)
            nothing_leaked(match, history)
            nothing_crossed_between_games(match)
            nobody_guessing(match, history)
            forum_matches_the_game(match)
        except AssertionError as failure:
            raise AssertionError(f"{match.name} ({match.keys['rules']}): {failure}") from failure
        world.count["phases"] += len(history)
        world.count[f"{match.keys['rules'].capitalize()} games"] += 1
        world.count["Market games with 24 seats"] += len(match.users) == 24


def _bot_posts(world, topic):
    return [post for post in topic.posts if post.author is world.forum.bot and not post.action_code]


def _topics(match, wanted):
    topics = match.world.forum.tables.topics
    return [topics[thread.topic_id] for thread in match.threads if wanted(thread.key)]


def _said(match, key):
    world, topics = match.world, _topics(match, lambda other: other == key)
    return world.recorder.said(*(post.raw for one in topics for post in _bot_posts(world, one)))


def nothing_twice(match, marks):
    world = match.world
    assert len(_topics(match, lambda key: key == EVERYONE)) == 1, "there are two game topics"
    texts = [unmarked(post.raw) for post in _bot_posts(world, match.topic())]
    if match.game.table.topic_votes:  # whoever asks for the count gets it, changed or not
        texts = [text for text in texts if not world.recorder.said(text).all("classic/count")]
    assert len(set(texts)) == len(texts), "the topic has the same text twice"
    sent = {row.reference for row in world.store.outbox.sent_to(match.name)}
    assert sent <= marks.keys(), "a post is taken as sent, and is not on the forum"


def nothing_lost(match, history):
    posts, expected = _bot_posts(match.world, match.topic()), []
    topic_times = {post.created_at for post in posts}
    for number, (phase, right) in enumerate(replay(match, history), 1):
        label, deadline = phase.opened.current.label, phase.closing.current.deadline
        assert deadline == right.deadline, f"{label} closed at {deadline} and not {right.deadline}"
        assert phase.published_at in topic_times, f"{label} was published at no post's time"
        actual = _facts(right.table, phase.published.table.state)
        for key, fact in _facts(right.table, right.table.state).items():
            assert actual[key] == fact, f"{label}: {key} is\n{actual[key]}\nand not\n{fact}"
        if number in match.holds:
            approved_at = match.holds[number]
            assert approved_at and approved_at <= phase.settled_at + _SECOND, (
                f"{label} ignored a hold"
            )
        for one in right.closing.notices:
            if one.to == EVERYONE and one.author is not None:
                expected += TOKEN.findall(one.data["text"])
    published = [token for post in posts for token in TOKEN.findall(post.raw)]
    assert published == expected, f"published {published}, and not {expected}"


def _facts(table, state):
    rules = table.rules
    facts = {
        "players": rules.players(state),
        **rules.result(state, table.roster),
        **rules.host_view(state),
    }
    # A night order sent just after a hammer may be taken before the hammer is seen, and not be
    # held. It is the same order either way, and the night's own record has it.
    return {
        key: fact
        for key, fact in facts.items()
        if not (table.topic_votes and key in ("actions", "kill"))
    }


def hosts_rule_on_what_was_overwritten(match, history):
    """The text at a deadline is gone, if it was changed afterwards and had never been seen."""
    for sending in match.ledger:
        first, last = sending.versions[0], sending.versions[-1]
        is_seen = any(match.world.has_seen(sending, one) for one in sending.versions[:-1])
        if sending.trashed or is_seen or (sending.place is Place.CHAT and last.raw is None):
            continue
        for phase in history:
            current, chat = phase.closing.current, phase.opened.table.thread("mafia")
            if sending.place is Place.CHAT and not (chat.open and sending.seat in chat.seats):
                continue
            # Orders sent by day are for the night, so an edit just after a hammer is in time.
            was_hammered = current.deadline < (current.usual_deadline or current.deadline)
            if was_hammered and not sending.is_public:
                continue
            if current.opened_at < first.at <= current.deadline < last.at < phase.settled_at:
                doubted = {doubt.seat for doubt in current.doubts}
                assert sending.seat in doubted, (
                    f"post {sending.post_id} was lost, and no host was asked"
                )


def hosts_rule_on_what_was_stranded(match, history):
    for sending in filter(match.world.is_stranded, match.ledger):
        sent_at, closed = sending.versions[0].at, (one for one in history if not one.was_cut_short)
        rounds = [one.closing.current for one in closed if sent_at <= one.closing.current.deadline]
        doubted = {doubt.seat for current in rounds[:1] for doubt in current.doubts}
        is_excused = not rounds or sending.trashed or not sending.versions[-1].raw
        assert is_excused or sending.seat in doubted, (
            f"post {sending.post_id} was stranded, unknown to the hosts"
        )


def nothing_leaked(match, history):
    world, game = match.world, match.game
    ended_at = history[-1].settled_at - _SECOND
    for post in _bot_posts(world, match.topic()):
        for one in world.recorder.said(post.raw).all("correspondence/post"):
            assert not re.search("kill|tiebreak|switch", one["text"]), (
                f"an order is in post {post.id}"
            )
        for raw in [*post.earlier_versions, post.raw]:
            assert FORGED not in raw, f"words that staff put in are in post {post.id}"
            assert "secrettok" not in raw, f"private words are in post {post.id}"
            assert game.secret.seed not in raw or post.created_at >= ended_at, "the seed got out"

    # The last deaths are announced with the ending, after which nothing is secret.
    table, forum = history[-1].opened.table, world.forum
    mafia = {seat for seat, one in enumerate(table.players) if one.side == "mafia" and one.alive}
    onlookers = {forum.bot, forum.user(HOST), forum.user(OUTSIDER), forum.user(ADMIN)}
    for thread in match.threads:
        members = {
            user for user in forum.tables.topics[thread.topic_id].members if not user.deleted
        }
        kind, _, rest = thread.key.partition(":")
        if kind in ("role", "posting", "own"):
            seats = {int(rest.split(":")[0])}
        elif kind in ("mafia", HOSTS) and not thread.left_at:
            seats = mafia if kind == "mafia" else set()
        else:
            continue
        strangers = members - onlookers - {match.users[seat] for seat in seats}
        assert not strangers, f"a stranger is in {thread.key}"


def nothing_crossed_between_games(match):
    """A PM that a player started is left out, as it may serve one game after another."""
    theirs = {
        token
        for other in match.world.matches
        if other is not match
        for sending in other.ledger
        for version in sending.versions
        for token in TOKEN.findall(version.raw or "")
    }
    for topic in _topics(match, lambda key: not is_borrowed(key)):
        for post in _bot_posts(match.world, topic):
            assert theirs.isdisjoint(TOKEN.findall(post.raw)), f"post {post.id} is of another game"


def nothing_reached_an_outsider(world):
    for topic_id, at, was_down in world.exposures:
        blind_until = at + (timedelta(0) if was_down else LONGEST_BLIND_SPELL)
        for post in _bot_posts(world, world.forum.tables.topics[topic_id]):
            if post.created_at > blind_until:
                is_pointer = notice("moved", why="pointer") in world.recorder.said(post.raw)
                assert is_pointer, f"an outsider got post {post.id}"


def nobody_guessing(match, history):
    """Each message is answered in one of its sender's PMs. Merged answers keep their references."""
    closed = [phase.closing.current.deadline for phase in history if not phase.was_cut_short]
    for seat in range(len(match.users)):
        sendings = [
            one
            for one in match.ledger
            if one.seat == seat and one.place is not Place.CHAT and not one.trashed
            if one.versions[-1].at <= closed[-1] and not match.world.is_stranded(one)
        ]
        answers = [
            post.created_at
            for topic in _topics(match, lambda key, seat=seat: key.split(":")[1:2] == [str(seat)])
            for post in _bot_posts(match.world, topic)
            for _ in references_in(post.raw)
        ]
        for later, sending in enumerate(reversed(sendings), 1):
            since = sum(at >= sending.versions[0].at for at in answers)
            assert since >= later, f"post {sending.post_id} got no receipt"


def forum_matches_the_game(match):
    """No outage may be taken for a missing right, or leave the topic as it was before."""
    world, topic, control = match.world, match.topic(), _said(match, HOSTS)
    assert not topic.closed, "the topic stays closed after the ending"
    assert notice("alert", what="cannot_close") not in control, "a right was taken to be missing"
    if world.forum.bot.moderator:  # any other account runs out of edits
        assert notice("alert", what="no_edits") not in control, "the board was given up"
        board = world.recorder.said(topic.posts[0].raw)
        assert notice("hosting/board", over=True) in board, "the board does not show the end"
