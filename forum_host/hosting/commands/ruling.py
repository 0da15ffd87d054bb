"""The hosts' last word (C22): the commands that `/undo` can take back."""

import re
from dataclasses import replace
from functools import partial

from forum_host.hosting.commands.arguments import check_unused, is_filler
from forum_host.hosting.commands.declaration import Refusal, Request, paragraphs
from forum_host.hosting.course import phases
from forum_host.hosting.game import events as e
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.ruling_words import TopicPost, first_player, read_ruling
from forum_host.play.rulings import Bench
from forum_host.reading.commands import without_remark
from forum_host.rules.protocol import EVERYONE, HOSTS, SENDER, Decision
from forum_host.rules.roster import Seat
from forum_host.rules.rulings import Ruled
from forum_host.rules.words import Words, words

_NUMBER = "([0-9]{1,9})"
_LINK = re.compile(rf"/t/(?:[^/]*[^/0-9][^/]*/)?{_NUMBER}/{_NUMBER}\b")
_LINK_BY_ID = re.compile(rf"/p/{_NUMBER}\b")
_PHASE = re.compile(r"\b(?:day|night|early|voting|votes?)\b", re.IGNORECASE)
_THE_LATEST = re.compile(r"\b(?:ruling|command|last|latest|my|one|of)\b", re.IGNORECASE)


def on_the_day(tx: Transaction, request: Request, typed: str) -> Words:
    """`/count`, `/vote`, `/unvote` and `/execute`."""
    game, bench = tx.game, _bench(tx)
    if not game.table.day_rulings:  # the votes are in sealed posts
        seat, target = first_player(game.table, typed)
        if request.verb == "unvote":
            check_unused(target)
        elif not target:
            raise Refusal
        target = target if request.verb == "vote" else "nobody"
        return on_words(tx, replace(request, verb="vote"), seat, target)
    ruled = read_ruling(bench, request.verb, typed, partial(_find_post, tx), _next_post(tx))
    return _give(tx, ruled)


def on_a_seat(tx: Transaction, request: Request, seat: Seat, text: str = "") -> Words:
    """Change a post, or a player's fate. The game's rules know how."""
    return _give(tx, _bench(tx).ruling(request.verb, seat=seat, words=text))


def on_words(tx: Transaction, request: Request, seat: Seat, typed: str) -> Words:
    """A dash or quotation marks may be among the words that are meant, or only around them."""
    texts, refusals = (typed, without_remark(typed)), []
    for reading in (one for text in texts for one in (text, text.strip("\"'“”‘’"))):
        try:
            return on_a_seat(tx, request, seat, reading)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def close(tx: Transaction, request: Request, rest: str) -> Words:
    check_unused(_PHASE.sub("", rest))
    return _give(tx, _bench(tx).ruling("close"))


def undo(tx: Transaction, request: Request, rest: str) -> Words:
    """Words that name another ruling than the latest must not take that back."""
    decision, (ruled, _) = _bench(tx).undo(), tx.game.table.rulings[-1]
    names = [tx.game.table.roster.names[x] for x in (ruled.seat, ruled.choice) if type(x) is int]
    own = "|".join(map(re.escape, [*names, ruled.verb, str(ruled.where[1])]))
    rest = _THE_LATEST.sub("", re.sub(rf"\b(?:{own})\b", "", rest, flags=re.IGNORECASE))
    latest = words("commands.undo.latest", verb=ruled.verb, seat=ruled.seat)
    if not is_filler(rest):
        raise Refusal("commands.refused.not_the_latest", latest=latest, verb=ruled.verb)
    return paragraphs(words("commands.undo.done", latest=latest), *_carry_out(tx, decision, ruled))


def _bench(tx: Transaction) -> Bench:
    return Bench(tx.game.table, tx.game.clock, tx.at)


def _give(tx: Transaction, ruled: Ruled) -> Words:
    receipt = _carry_out(tx, _bench(tx).give(ruled), ruled)
    is_auto = tx.game.file.wait == "auto" and tx.game.clock.deadline <= tx.at
    return paragraphs(*receipt, words("commands.undo.how", verb=ruled.verb, is_auto=is_auto))


def _carry_out(tx: Transaction, decision: Decision, ruled: Ruled) -> list[Words]:
    """Gives the parts of the host's receipt."""
    is_correction = _bench(tx).is_correction(ruled)
    if is_correction and ruled.seat is not None:
        tx.record(e.Corrected(seat=ruled.seat, at=tx.at))
    others = [notice for notice in decision.notices if notice.to != SENDER]
    receipt = [Words(one.key, one.facts) for one in decision.notices if one.to == SENDER]
    tx.carry_out(replace(decision, notices=others), HOSTS)
    current = tx.game.current
    if decision.closes_at:
        what = "closed" if ruled.verb == "close" else "stopped"
        what = what if current.ended_early else "reopened"
        if not any(notice.to == EVERYONE for notice in others):
            phases.announce(tx, what)
        is_paused = tx.game.paused_at is not None
        receipt.append(words(f"commands.ruled.{what}", label=current.label, is_paused=is_paused))
    elif not is_correction and tx.game.clock.is_late(tx.at):
        receipt.append(words("commands.ruled.new_draft"))
    return receipt


def _next_post(tx: Transaction) -> tuple[int, int]:
    """When the host wrote, however much later that is read."""
    parts = [thread.topic_id for thread in tx.store.threads.history(tx.game.name, EVERYONE)]
    places = [(part, tx.store.snapshots.last_number_by(part, tx.at) + 1) for part in parts]
    return max((where for where in places if where[1] > 1), default=places[-1])


def _find_post(tx: Transaction, typed: str) -> TopicPost:
    game, snapshots = tx.game, tx.store.snapshots
    parts = [thread.topic_id for thread in tx.store.threads.history(game.name, EVERYONE)]
    if link := _LINK.search(typed):
        places = [(int(link[1]), int(link[2]))]
    elif link := _LINK_BY_ID.search(typed):
        seen = snapshots.get(int(link[1]))
        places = [(seen.topic_id, seen.post_number)] if seen else []
    elif re.fullmatch(_NUMBER, typed):
        places = [(part, int(typed)) for part in parts]
    else:
        raise Refusal
    found = [post for where in places if where[0] in parts and (post := _post_at(tx, where))]
    todays = [post for post in found if not post.at or post.at >= game.current.opened_at]
    if len(todays) > 1:  # each part of a long topic numbers its posts from 1
        todays = [post for post in todays if post.seat is not None] or todays
    if len(todays) > 1:
        raise Refusal(
            "commands.refused.several_posts", links=[tx.site.link(*post.where) for post in todays]
        )
    if not found:
        raise Refusal("commands.refused.no_post", typed=typed)
    post = (todays or found)[-1]
    if post.seat is None and not _is_in_doubt(tx, post.where):
        raise Refusal("commands.refused.not_a_players_post", where=post.where)
    return post


def _post_at(tx: Transaction, where: tuple[int, int]) -> TopicPost | None:
    for post in tx.store.snapshots.in_topic(where[0], where[1] - 1, where[1]):
        return TopicPost(where, tx.game.seat_of(post.user_id, post.created_at), post.created_at)
    return TopicPost(where, None, None) if _is_in_doubt(tx, where) else None


def _is_in_doubt(tx: Transaction, where: tuple[int, int]) -> bool:
    return any(doubt.where == where for doubt in tx.game.current.doubts)
