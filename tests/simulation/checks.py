"""The four promises, checked once every game is over.

The checks have only what the people did and what the forum shows. They never open the database.
"""

import re
from collections import Counter
from datetime import timedelta
from functools import partial

from forum_host.hosting.game.references import references_in, unmarked
from forum_host.render.renderer import Renderer
from forum_host.rules.protocol import EVERYONE, Place
from tests.notices import notice
from tests.simulation.chats import chats_follow_the_game
from tests.simulation.choices import first_that_fits
from tests.simulation.mishaps import OUTSIDER
from tests.simulation.mix import HOST, PROD_AFTER
from tests.simulation.replay import Replay
from tests.simulation.shown import Shown
from tests.simulation.staff import ADMIN, FORGED

TOKEN = re.compile(r"tok\d+x")
BETWEEN_LOOK_AND_POST = timedelta(seconds=0.2)
LONGEST_BLIND_SPELL = timedelta(seconds=160)  # for a trade's receipt, which tells no secret


def check(world):
    posts = [post for post in world.forum.tables.posts.values() if post.author is world.forum.bot]
    marks = Counter(mark for post in posts for mark in references_in(post.raw))
    assert max(marks.values()) == 1, "a post is on the forum twice"
    nothing_reached_an_outsider(world, posts)
    for match in world.matches:
        shown = Shown(match)
        try:
            nothing_twice(match, shown)
            phases = first_that_fits(partial(nothing_lost, match, shown))
            hosts_had_their_say(match, shown, phases)
            nothing_leaked(match, shown, phases)
            nothing_crossed_between_games(match, shown)
            nobody_guessing(match, shown, phases)
            only_the_quiet_were_prodded(match, shown, phases)
            forum_matches_the_game(shown)
        except AssertionError as failure:
            raise AssertionError(f"{match.name} ({match.keys['rules']}): {failure}") from failure
        world.count.update(what_happened(phases))
        world.count["phases"] += len(phases)
        world.count[f"{match.keys['rules'].capitalize()} games"] += 1
        world.count["Market games with 24 seats"] += len(match.users) == 24
        world.count["game topics that filled up"] += len(shown.parts) - 1


def what_happened(phases):
    events = (event for phase in phases for event in phase.closing.events)
    for event in events:
        if getattr(event, "cause", None) == "day":
            yield "deaths by day actions"
    for one in (one for phase in phases for one in phase.receipts):
        if one.key.endswith("by_day.report"):
            yield "reports of day actions"


def nothing_twice(match, shown):
    titles = [topic.title for topic in shown.parts]
    assert len(set(titles)) == len(titles), "there are two game topics"
    # Whoever asks for the count gets it, changed or not, and a ruling or a stop can come again.
    keys = ("count", "ruled.post", "by_day.stopped", "by_day.overruled")
    keys += ("news.stopped", "news.closed", "news.reopened")
    recurring = [notice(key) for key in keys]
    posts = shown.posts(shown.parts)
    posts = (one for one in posts if not any(x in shown.said([one]) for x in recurring))
    texts = [unmarked(post.raw) for post in posts]
    assert len(set(texts)) == len(texts), "the topic has the same text twice"


def nothing_lost(match, shown, choose, phases):
    """Each phase's posts, results and reasoning are on the forum as the rules would have them."""
    in_topic, expected = shown.posts(shown.parts), []
    replay = Replay(match, shown, choose)
    for phase, closing in zip(replay.phases(), shown.closings, strict=True):
        label, word = phase.opened.phase.label, _wording(match, phase.opened)
        assert closing.created_at > phase.deadline, f"{label} closed before {phase.deadline}"
        # A straggler that changes no result brings no new draft, and so no new reasoning.
        shown_at = (one.visible_at for one in match.ledger if one.visible_at)
        has_straggler = any(phase.deadline < at < closing.created_at for at in shown_at)
        reasoning = () if has_straggler else phase.closing.reasoning
        for one in (*phase.closing.notices, *reasoning, *phase.receipts):
            if one.author is not None:
                expected += TOKEN.findall(one.facts["text"])
                continue
            seat = re.fullmatch(r"role:(\d+)", one.to)
            posts = shown.posts(shown.role_pms(int(seat[1])) if seat else shown.topics)
            if one.to == EVERYONE:
                posts = [shown.ending if one.key.endswith("ending") else closing]
            since = [post for post in posts if post.created_at > phase.opened_at]
            is_there = shown.has(word(one), posts if one in phase.receipts else since)
            instead = f"\n\nand not:\n\n{posts[0].raw}" if one.to == EVERYONE else ""
            assert is_there, f"{label} should have brought:\n\n{word(one)}{instead}"
        flags = shown.flags(label, closing)
        for sending in phase.in_doubt:
            name = f"/{sending.where[0]}/" if sending.is_public else match.names[sending.seat]
            assert name in flags, f"post {sending.post_id} was lost, and no host was asked"
        phases.append(phase)
    published = [token for post in in_topic for token in TOKEN.findall(post.raw)]
    assert published == expected, f"published {published}, and not {expected}"
    was_stopped = len(phases) >= match.phases
    assert was_stopped or not replay.table.phase, "the game ended before it was won"
    chats_follow_the_game(match, shown, phases)  # a day's new chat may show in nothing else
    return phases


def _wording(match, table):
    about = {"title": match.keys["title"], "hosts": [HOST], "forum_url": match.world.url}
    renderer = Renderer(table.rules, match.names, topic_url=f"{match.world.url}/t/0", **about)

    def word(one):
        text = renderer.notice(one, deadline="blank", chart="blank" if one.chart else "")
        # A vote that a host has entered has no post, and links to any near it.
        return re.sub(r"\[#0\]\(\S+/t/0/0\)", "blank", text)

    return word


def hosts_had_their_say(match, shown, phases):
    for phase, closing in zip(phases, shown.closings, strict=True):
        label = phase.opened.phase.label
        if phase.number in match.holds:
            approved_at = match.holds[phase.number]
            assert approved_at and approved_at <= closing.created_at, f"{label} ignored a hold"
        since = match.extensions.get(phase.number, phase.opened_at)
        if phase.opened.phase.talk and any(since < at < phase.deadline for at in match.lockouts):
            assert shown.flags(label, closing), (
                f"players were shut out of {label}, and no host was asked"
            )


def nothing_leaked(match, shown, phases):
    forum = match.world.forum
    for post in shown.posts(shown.parts):
        for one in shown.said([post]).all("correspondence/post"):
            assert not re.search("kill|tiebreak|switch", one["text"]), (
                f"an order is in post {post.id}"
            )
        for raw in [*post.earlier_versions, post.raw]:
            assert FORGED not in raw, f"words that staff put in are in post {post.id}"
            assert "secrettok" not in raw, f"private words are in post {post.id}"
            assert match.seed not in raw or post is shown.ending, "the seed got out"

    # The last deaths are announced with the ending, after which nothing is secret.
    table = phases[-1].settled if phases[-1].settled.phase else phases[-1].opened
    mafia = [seat for seat, one in enumerate(table.players) if one.side == "mafia" and one.alive]
    onlookers = {forum.bot, forum.user(HOST), forum.user(OUTSIDER), forum.user(ADMIN)}
    threads = [
        *((pm, [seat]) for seat in range(len(match.users)) for pm in shown.pms_of(seat)),
        *((pm, mafia) for pm in shown.titled("Mafia chat")[-1:]),
        *((pm, []) for pm in shown.titled("Host control")),
    ]
    for pm, seats in threads:
        members = {user for user in pm.members if not user.deleted}
        strangers = members - onlookers - {match.users[seat] for seat in seats}
        assert not strangers, f"a stranger is in {pm.title}"


def nothing_crossed_between_games(match, shown):
    """A PM that a player started is left out, as it may serve one game after another."""
    theirs = {
        token
        for other in match.world.matches
        if other is not match
        for sending in other.ledger
        for version in sending.versions
        for token in TOKEN.findall(version.raw or "")
    }
    for post in shown.posts(shown.topics):
        assert theirs.isdisjoint(TOKEN.findall(post.raw)), f"post {post.id} is of another game"


def nothing_reached_an_outsider(world, posts):
    for topic_id, at, was_down in world.exposures:
        for post in posts:
            if post.topic_id != topic_id or post.action_code or post.created_at <= at:
                continue
            said = world.recorder.said(post.raw)
            is_trade = said.count(notice("trade_receipt")) == len(references_in(post.raw))
            spell = LONGEST_BLIND_SPELL if is_trade else BETWEEN_LOOK_AND_POST
            was_on_its_way = not was_down and post.created_at <= at + spell
            is_pointer = notice("moved.pointer") in said
            assert was_on_its_way or is_pointer, f"an outsider got post {post.id}"


def nobody_guessing(match, shown, phases):
    """Each message is answered in one of its sender's PMs. Merged answers keep their references."""
    for seat in range(len(match.users)):
        sendings = [
            one
            for one in match.ledger
            if one.seat == seat and one.place is not Place.CHAT and not one.removed
            if one.versions[-1].at <= phases[-1].deadline
        ]
        posts = shown.posts(shown.pms_of(seat))
        answers = [post.created_at for post in posts for _ in references_in(post.raw)]
        for later, sending in enumerate(reversed(sendings), 1):
            since = sum(at >= sending.versions[0].at for at in answers)
            assert since >= later, f"post {sending.post_id} got no receipt"


def only_the_quiet_were_prodded(match, shown, phases):
    """Each prod takes a silence of `prod_after`, in open day."""
    days = [span for phase in phases if phase.opened.phase.votes for span in phase.talk]
    # A day seems open for as long as the forum hides the message that has stopped it.
    hidden = [(one.versions[0].at, one.visible_at) for one in match.ledger if one.visible_at]
    days = [(a, max([b, *(until for at, until in hidden if at <= b)])) for a, b in days]
    if (last := phases[-1].settled.phase) and last.votes:  # the host ended the game in this one
        days.append((shown.closings[-1].created_at, shown.ending.created_at))
    for seat in range(len(match.users)):
        prods = shown.said(shown.posts(shown.role_pms(seat))).count(notice("activity.prod"))
        posts = [one for one in match.ledger if one.seat == seat and one.is_public]
        posts = [one for one in posts if len(one.versions) == 1 and not one.removed]
        starts = [shown.dealt_at, *(one.versions[0].at for one in posts)]
        ends = [*(one.visible_at or one.versions[0].at for one in posts), shown.ending.created_at]
        silences = (
            sum(max((min(end, b) - max(start, a)).total_seconds(), 0) for a, b in days)
            for start, end in zip(starts, ends, strict=True)
        )
        most = sum(silence // PROD_AFTER for silence in silences)
        is_on = match.keys.get("prod_after", "never") != "never"
        assert prods <= most * is_on, f"{match.names[seat]} was prodded for no silence"
        match.world.count["lurkers prodded"] += prods


def forum_matches_the_game(shown):
    """No outage may be taken for a missing right, or leave the topic as it was before."""
    *earlier, topic = shown.parts
    is_full = any(post.author is shown.forum.tables.system for post in topic.posts)
    assert is_full or not topic.closed, "the topic stays closed after the ending"
    for part, next_part in zip(earlier, shown.parts[1:], strict=True):
        links = (f"/t/{one.id})" for one in shown.parts if one.id >= next_part.id)
        assert any(link in shown.posts([part])[-1].raw for link in links), "a part has no pointer"
    assert notice("alerts.cannot_close") not in shown.control, "a right was missing"
    if shown.forum.bot.moderator:  # any other account runs out of edits
        assert notice("alerts.no_edits") not in shown.control, "the board was given up"
        board = shown.said(topic.posts[:1])
        assert notice("hosting/board", over=True) in board, "the board does not show the end"
