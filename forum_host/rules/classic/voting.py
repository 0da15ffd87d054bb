"""What a post in the game topic does by day (C5 to C7, C9)."""

from datetime import timedelta
from enum import StrEnum, auto

from forum_host.reading.topic_posts import Talk
from forum_host.reading.votes import NO_EXECUTION, Ballot
from forum_host.rules.classic import events as e
from forum_host.rules.classic.pages import Count
from forum_host.rules.classic.phrases import choice
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.state import Day, State
from forum_host.rules.classic.tally import is_before
from forum_host.rules.classic.views import count_view
from forum_host.rules.problems import uncounted_words
from forum_host.rules.protocol import EVERYONE, Decision, Event, Notice, Scene, Sent, role_pm
from forum_host.rules.words import Words, words

BETWEEN_ASKED_COUNTS = timedelta(minutes=5)


class VoteRefusal(StrEnum):
    """Why a vote that was understood does not count."""

    DEAD_TARGET = auto()
    MUST_EXECUTE = auto()
    AFTER_HAMMER = auto()


def take_post(
    state: State, talk: Talk, sent: Sent, scene: Scene, settings: ClassicSettings
) -> Decision:
    before = state.today
    if before is None or sent.seat in state.village.deaths:
        return Decision()
    ballot = talk.ballot
    why = _refusal(ballot, state, settings)
    target = None if why else _target(ballot)
    events: list[Event] = [e.Posted(seat=sent.seat, where=sent.where, at=scene.now)]
    after = before.after(events[0])
    if target is not None or ballot.unvote:
        vote = e.Voted(
            seat=sent.seat, target=target, where=sent.where, at=scene.now, deadline=scene.deadline
        )
        events.append(vote)
        after = after.after(vote)
        if after.tally.hammer and is_before(after.tally.hammer, vote):
            why = VoteRefusal.AFTER_HAMMER
    misses = [uncounted_words(miss, settings.vote_forms) for miss in ballot.misses]
    notices = [_not_counted(after, ballot, why, misses, sent)] if why or misses else []
    decision = Decision(events, notices, refused=bool(notices))
    if before.tally.hammer or after.tally.hammer:
        return decision + _hammer_news(before, after)
    return decision + _count_if_due(after, talk, sent, scene, settings)


def keep_late_vote(
    state: State, talk: Talk, sent: Sent, scene: Scene, settings: ClassicSettings
) -> Decision:
    """Only one that needs no answer. Any other is read again if the day reopens."""
    taken = take_post(state, talk, sent, scene, settings)
    if talk.ballot.misses:
        return Decision()
    return Decision([event for event in taken.events if isinstance(event, e.Voted)])


def _target(ballot: Ballot) -> e.Target | None:
    return e.NOBODY if ballot.target == NO_EXECUTION else ballot.target


def _refusal(ballot: Ballot, state: State, settings: ClassicSettings) -> VoteRefusal | None:
    if ballot.target in state.village.deaths:
        return VoteRefusal.DEAD_TARGET
    if ballot.target == NO_EXECUTION and not settings.no_execution:
        return VoteRefusal.MUST_EXECUTE
    return None


def _not_counted(
    day: Day, ballot: Ballot, why: VoteRefusal | None, misses: list[Words], sent: Sent
) -> Notice:
    reasons = [words(f"classic.vote_refused.{why}", target=ballot.target)] if why else []
    standing = None
    if why is not VoteRefusal.AFTER_HAMMER:
        reasons += misses
        standing = words("classic.no_vote_stands")
        if (target := day.tally.targets.get(sent.seat)) is not None:
            standing = words("classic.vote_stands", choice=choice(target))
    facts = {"where": sent.where, "reasons": reasons, "standing": standing}
    return Notice("classic.vote_not_counted", role_pm(sent.seat), facts)


def _hammer_news(before: Day, after: Day) -> Decision:
    """A post that the forum showed late can also move a hammer, or undo it."""
    was, hammer = before.tally.hammer, after.tally.hammer
    if hammer == was and after.tally.targets == before.tally.targets:
        return Decision()
    closing = Decision(closes_at=after.ends_at)
    return _count(after, e.CountPosted(), corrected=was is not None) + closing


def _count_if_due(
    day: Day, talk: Talk, sent: Sent, scene: Scene, settings: ClassicSettings
) -> Decision:
    may_ask = day.asked_at is None or scene.now - day.asked_at >= BETWEEN_ASKED_COUNTS
    if may_ask and talk.asks_for_count:
        return _count(day, e.CountPosted(asked_at=scene.now), as_of=sent.where)
    if day.posts >= settings.count_every and day.tally.targets != day.shown:
        return _count(day, e.CountPosted(), as_of=sent.where)
    return Decision()


def _count(
    day: Day, event: e.CountPosted, *, as_of: tuple[int, int] | None = None, corrected: bool = False
) -> Decision:
    """After an outage it may go out far below the post that it follows from, so it links that."""
    view = Count(count=count_view(day), as_of=as_of, corrected=corrected)
    return Decision([event], [Notice("classic/count", EVERYONE, view)])
