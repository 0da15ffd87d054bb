"""Vote counts: when one is posted in the topic, and what it holds (C8, C9)."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import reduce
from itertools import takewhile

from forum_host.reading.topic_posts import CitedPost
from forum_host.rules.classic import activity, pages
from forum_host.rules.classic import events as e
from forum_host.rules.classic.phrases import choice, ruling
from forum_host.rules.classic.rulings import ON_VOTES, Rulings
from forum_host.rules.classic.shown import Shown
from forum_host.rules.classic.state import Day, State
from forum_host.rules.classic.tally import Removal, Tally
from forum_host.rules.protocol import EVERYONE, Decision, Notice, Scene
from forum_host.rules.words import Words, words

BETWEEN_COUNTS = timedelta(minutes=5)
PAST_COUNTS_AT_ONCE = 3
# So that a count fits one post. A player's links are as long as four lines of its history.
_MOST_LINES, _LINES_A_PLAYER = 240, 4
_MOST_NOT_COUNTED = 30


def due(state: State, scene: Scene) -> Decision:
    day = state.today
    if day is None or state.village.over:
        return Decision()
    if scene.is_closed:
        # A hammer has had its count, and what the hosts have ruled waits for their approval.
        is_decided = day.tally.hammer or day.goes_on or day.rulings.executed is not None
        if is_decided or day.shown.final_for == scene.deadline:
            return Decision()
        return final(day, scene.deadline)
    shown, decision = day.shown, Decision()
    may_answer = shown.at is None or scene.now - shown.at >= BETWEEN_COUNTS
    for where, asked_in in [*shown.asked_as_of.items()][:PAST_COUNTS_AT_ONCE] if may_answer else ():
        event = e.CountPosted(at=scene.now, as_of=where, follows=asked_in)
        decision += _post(event, _earlier(state, where))
    is_usual = shown.posts >= state.settings.count_every and (
        shown.not_counted or day.tally.targets != shown.targets
    )
    if is_usual or (shown.asked_in and may_answer):
        # It may go out below posts that it does not know yet, so it links the last that it does.
        as_of = max(post.where for post in day.posted) if day.posted[-1].at else None
        event = e.CountPosted(at=scene.now, follows=shown.asked_in or day.posted[-1].where)
        decision += _post(event, page(day, as_of=as_of))
    return decision


def final(day: Day, ended_at: datetime) -> Decision:
    return _post(e.CountPosted(at=ended_at, final_for=ended_at), page(day, is_final=True))


def corrected(day: Day, at: datetime, ends_at: datetime | None) -> Decision:
    """After a post that the forum showed late. Without `ends_at` it has taken the hammer away."""
    view = page(day, is_final=ends_at is not None)
    return _post(e.CountPosted(at=at, final_for=ends_at), view | {"corrected": True})


def page(day: Day, *, as_of: e.Where | None = None, is_final: bool = False) -> pages.Count:
    return pages.Count(
        count=count_view(day),
        history=_history(day),
        as_of=as_of,
        is_final=is_final,
        is_stopped=day.is_stopped,
        is_past=False,
        corrected=False,
    )


def _post(event: e.CountPosted, view: pages.Count) -> Decision:
    return Decision([event], [Notice("classic/count", EVERYONE, view)])


def place_of(state: State, cited: CitedPost, asked_in: e.Where | None = None) -> e.Where | None:
    """Each part of a long topic numbers its posts from 1: the latest that has got so far is meant.

    None for a post that is yet to come, or is no part of the game.
    """
    places = [one.where for day in state.all_days for one in (*day.posted, *day.steps)]
    if asked_in:
        places.append((asked_in[0], asked_in[1] - 1))
    parts = [
        part for part, last in places if 0 < cited.number <= last and cited.topic in (None, part)
    ]
    return (max(parts), cited.number) if parts else None


def by_pm(state: State, cited: CitedPost) -> Words | None:
    where = place_of(state, cited)
    return where and words("classic/count", **_earlier(state, where))


def _earlier(state: State, where: e.Where) -> pages.Count:
    days = state.all_days
    day = next((day for day in reversed(days) if _had_begun(day, where)), days[0])

    def had_come(step: e.Voted | Removal) -> bool:
        return step.where < where if isinstance(step, Removal) else step.where <= where

    steps = tuple(takewhile(had_come, day.steps))
    rulings = (one for one in day.rulings.given if one.verb in ON_VOTES and one.where <= where)
    then = replace(
        day,
        steps=steps,
        tally=reduce(Tally.after, steps, day.morning),
        rulings=Rulings(tuple(rulings)),
        shown=Shown(),
    )
    return page(then, as_of=where) | {"is_past": True}


def _had_begun(day: Day, where: e.Where) -> bool:
    places = (one.where for one in (*day.posted, *day.steps))
    return any((0, 0) < place <= where for place in places)


def count_view(day: Day) -> pages.CountView:
    tally, idle = day.tally, sorted(day.tally.living - day.tally.votes.keys())
    wagons = [
        pages.Wagon(target=on, size=n, votes=[v for v in tally.votes.values() if v["target"] == on])
        for on, n in tally.wagons.items()
    ]
    hammer = tally.hammer
    key = "hammered" if hammer else "hammer" if tally.can_hammer else "majority"
    facts = {"hammer": hammer, "alive": len(tally.living), "majority": tally.majority}
    lines = [*map(_wagon_line, wagons)]
    # The others are results, which wait for approval.
    shown = [ruling(x) for x in day.rulings.standing if x.verb in (*ON_VOTES, "close")]
    return {
        "day": day.number,
        "wagons": wagons,
        "idle": idle,
        "posts": activity.posts_line(day),
        "away": activity.away_line(day),
        "hammer": hammer,
        "lines": words("classic.wagons", wagons=lines, idle=idle, idle_count=len(idle)),
        "to_end": Words(f"classic.to_end.{key}", facts),
        "not_counted": _not_counted(day),
        "rulings": words("classic.rulings", lines=shown) if shown else None,
    }


def _wagon_line(wagon: pages.Wagon) -> Words:
    keys = {0: "classic.voteless_voter", 1: "classic.voter"}
    voters = [
        words(keys.get(vote["weight"], "classic.weighty_voter"), vote=vote, post=vote["where"][1])
        for vote in wagon["votes"]
    ]
    target = wagon["target"]
    said = choice(target) if target == e.NOBODY else words("classic.candidate", seat=target)
    return words("classic.wagon", choice=said, votes=wagon["size"], voters=voters)


def _not_counted(day: Day) -> Words | None:
    """A post on which the hosts have ruled is listed with their rulings."""
    posts = [
        words("classic.not_counted.post", seat=one.seat, where=one.where, post=one.where[1])
        for one in day.shown.not_counted
        if one.where not in day.rulings.posts
    ]
    more = len(posts[:-_MOST_NOT_COUNTED]) or None
    kept = posts[-_MOST_NOT_COUNTED:]
    return words("classic.not_counted.list", posts=kept, more=more) if posts else None


def _history(day: Day) -> Words | None:
    lines, tally = [], day.morning
    for step in day.steps:
        before, tally = tally, tally.after(step)
        if before.hammer:
            break
        if isinstance(step, Removal):
            what = "cleared" if step.seat is None else "died"
            lines.append(words(f"classic.history.{what}", seat=step.seat))
        elif len(tally.moves) > len(before.moves):
            what, to = ("unvote", None) if step.target is None else ("vote", choice(step.target))
            facts = {"seat": step.seat, "choice": to, "where": step.where, "post": step.where[1]}
            lines.append(Words(f"classic.history.{what}", facts))
    if not tally.moves:
        return None
    most = _MOST_LINES - _LINES_A_PLAYER * len(tally.living)
    left_out, kept = lines[:-most], lines[-most:]
    if last := next((one for one in reversed(left_out) if "post" in one.facts), None):
        kept.insert(0, words("classic.history.earlier", post=last.facts["post"]))
    return words("classic.history.fold", lines=kept)
