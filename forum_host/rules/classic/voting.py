"""What a post in the game topic does by day (C5 to C7, C9)."""

from enum import StrEnum, auto

from forum_host.reading.topic_posts import Talk
from forum_host.reading.votes import NO_EXECUTION, Ballot, Miss
from forum_host.rules.classic import activity, counts
from forum_host.rules.classic import events as e
from forum_host.rules.classic.phrases import choice
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.state import Day, State
from forum_host.rules.classic.tally import Entered, is_before
from forum_host.rules.problems import uncounted_words
from forum_host.rules.protocol import Decision, Event, Notice, Scene, Sent, role_pm
from forum_host.rules.words import words


class VoteRefusal(StrEnum):
    """Why a vote that was understood does not count."""

    DEAD_TARGET = auto()
    MUST_EXECUTE = auto()
    SELF_VOTE = auto()
    AFTER_HAMMER = auto()


def take_post(state: State, talk: Talk, sent: Sent, scene: Scene) -> Decision:
    before = state.today
    if before is None or sent.seat in state.village.deaths:
        return Decision()
    ballot = talk.ballot
    why = _refusal(ballot, sent.seat, state)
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
    told = _not_counted(after, ballot, why, sent, state.settings)
    notices = [told] if told else []
    if notices and why is not VoteRefusal.AFTER_HAMMER:
        events.append(e.NotCounted(seat=sent.seat, where=sent.where))
        after = after.after(events[-1])
    if talk.asks_for_count:
        as_of = counts.place_of(state, talk.count_as_of, sent.where) if talk.count_as_of else None
        events.append(e.CountAsked(where=sent.where, as_of=as_of))
    taken = Decision(events, notices, refused=bool(notices)) + _news(before, after, scene)
    return taken + activity.warn_of_limit(state, sent)


def keep_late_vote(state: State, talk: Talk, sent: Sent, scene: Scene) -> Decision:
    """Only one that needs no answer. Any other is read again if the day reopens."""
    taken = take_post(state, talk, sent, scene)
    if talk.ballot.misses or not any(isinstance(event, e.Voted) for event in taken.events):
        return Decision()
    return Decision([event for event in taken.events if isinstance(event, e.Posted | e.Voted)])


def counted_after_all(before: Day, after: Day) -> Decision:
    """Word to those whose votes had come after the day's end, now that this has moved."""
    counted = {vote.where for vote in _in_time(before)}
    posted = {step.where for step in before.log if isinstance(step, e.Voted)}
    latest = {vote.seat: vote for vote in _in_time(after)}
    return Decision(
        notices=[
            Notice("receipts.vote_in_time", role_pm(seat), {"where": vote.where})
            for seat, vote in latest.items()
            if not isinstance(vote, Entered)
            and vote.where in posted - counted - before.rulings.posts
            and seat in after.tally.living
        ]
    )


def _in_time(day: Day) -> list[e.Voted]:
    hammer = day.tally.hammer
    steps = day.steps[: day.steps.index(hammer) + 1] if hammer else day.steps
    return [step for step in steps if isinstance(step, e.Voted)]


def _target(ballot: Ballot) -> e.Target | None:
    return e.NOBODY if ballot.target == NO_EXECUTION else ballot.target


def _refusal(ballot: Ballot, voter: int, state: State) -> VoteRefusal | None:
    if ballot.target in state.village.deaths:
        return VoteRefusal.DEAD_TARGET
    if ballot.target == NO_EXECUTION and not state.settings.no_execution:
        return VoteRefusal.MUST_EXECUTE
    if ballot.target == voter and not state.settings.self_vote:
        return VoteRefusal.SELF_VOTE
    return None


def _not_counted(
    day: Day, ballot: Ballot, why: VoteRefusal | None, sent: Sent, settings: ClassicSettings
) -> Notice | None:
    """What the author is told, if anything that may be a vote did not count."""
    lost = (miss for miss in ballot.misses if _would_matter(miss, day, sent.seat))
    misses = [uncounted_words(miss, settings.vote_forms) for miss in lost]
    if not (why or misses):
        return None
    reasons = [words(f"classic.vote_refused.{why}", target=ballot.target)] if why else []
    standing = None
    if why is not VoteRefusal.AFTER_HAMMER:
        reasons += misses
        standing = words("classic.no_vote_stands")
        if (target := day.tally.targets.get(sent.seat)) is not None:
            standing = words("classic.vote_stands", choice=choice(target))
    facts = {"where": sent.where, "reasons": reasons, "standing": standing}
    return Notice("classic.vote_not_counted", role_pm(sent.seat), facts)


def _would_matter(miss: Miss, day: Day, voter: int) -> bool:
    """Nothing is lost by "I'm voting Ann" from one who is."""
    if miss.has_bad_name or len(miss.candidates) != 1:
        return True
    return _target(Ballot(miss.candidates[0])) != day.tally.targets.get(voter)


def _news(before: Day, after: Day, scene: Scene) -> Decision:
    """A hammer. A post that the forum showed late can also move or undo one, or the final count."""
    was, hammer = before.tally.hammer, after.tally.hammer
    was_final = was or before.shown.final_for == scene.deadline
    if not (was_final or hammer):
        return Decision()
    if hammer == was and after.tally.targets == before.tally.targets:
        return Decision()
    if not (was or hammer):
        return counts.corrected(after, scene.now, scene.deadline)
    closing = Decision(closes_at=after.ends_at)
    if hammer and not was_final:
        return counts.final(after, hammer.at) + closing
    has_ended = after.is_stopped and not after.goes_on
    corrected = counts.corrected(after, scene.now, after.ends_at if has_ended else None)
    return corrected + counted_after_all(before, after) + closing
