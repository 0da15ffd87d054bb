"""C22: which rulings a day takes, and what the host and the topic are told of each."""

from forum_host.rules.classic import counts, phrases
from forum_host.rules.classic import events as e
from forum_host.rules.classic.rulings import ON_VOTES
from forum_host.rules.classic.state import Day, State
from forum_host.rules.classic.tally import is_before
from forum_host.rules.classic.voting import counted_after_all
from forum_host.rules.protocol import EVERYONE, SENDER, Decision, Notice, Scene
from forum_host.rules.rulings import Ruled
from forum_host.rules.words import Words, words


def refusal(state: State, ruled: Ruled) -> Words | None:
    day, verb, settings = state.today, ruled.verb, state.settings
    if day is None:
        return None if verb == "close" else words("classic.ruling_refused.night")
    dying = (*day.rulings.slain, *(day.shot.kills if day.shot else ()))
    if verb == "spare" and ruled.seat in dying:
        return None  # even if a modkill has come first
    named = [ruled.choice] if ruled.choice == "nothing" else [ruled.seat, ruled.choice]
    for seat in named:
        if seat in state.village.deaths:
            return words("classic.ruling_refused.dead", seat=seat)
    if verb in ON_VOTES and ruled.choice == e.NOBODY and not settings.no_execution:
        return words("classic.ruling_refused.must_execute")
    is_for_self = ruled.seat is not None and ruled.choice == ruled.seat
    if verb in ON_VOTES and is_for_self and not settings.self_vote:
        return words("classic.ruling_refused.self_vote")
    if verb == "spare":
        return words("classic.ruling_refused.not_slain", seat=ruled.seat)
    return None


def news_of(before: State, after: State, ruled: Ruled, scene: Scene, *, undone: bool) -> Decision:
    """A death or an execution is told to the topic only when its draft is approved."""
    was, day = before.today, after.today
    if was is None or day is None:
        return Decision()
    to_voters = counted_after_all(was, day)
    if ruled.verb == "close":
        return to_voters
    ruling = phrases.ruling(ruled)
    receipt = [] if undone else [Notice("classic.ruled.receipt", SENDER, {"ruling": ruling})]
    if ruled.verb not in ON_VOTES:
        if was.shot and not day.is_stopped and not scene.is_closed:
            facts = {"day": day.number, "living": after.village.living}
            receipt.append(Notice("classic.by_day.overruled", EVERYONE, facts))
        return Decision(notices=receipt) + to_voters
    no_effect = None if undone else _behind_the_hammer(day, ruled)
    is_final, count = scene.is_closed and not day.goes_on, counts.count_view(day)
    to_end = None if is_final and not day.tally.hammer else count["to_end"]
    counted = {"count": count, "no_effect": no_effect, "to_end": to_end}
    receipt.append(Notice("classic.ruled.count", SENDER, counted))
    if day.shot and not undone:
        receipt.append(Notice("classic.by_day.death_stands", SENDER, {"seat": day.shot.kills[0]}))
    is_reopened = was.is_stopped and not scene.is_closed
    voter = [] if ruled.seat is None else [ruled.seat]
    post = {
        "news": words(f"classic.ruled.{'undone' if undone else 'given'}", ruling=ruling),
        "is_after_hammer": no_effect is not None,
        "reopened": words("classic.ruled.reopened") if is_reopened else None,
        "count": words("classic/count", **counts.page(day, is_final=is_final)),
        "called": after.village.living if is_reopened else voter,
    }
    posted = e.CountPosted(at=scene.now, final_for=day.ends_at if is_final else None)
    return Decision([posted], [*receipt, Notice("classic.ruled.post", EVERYONE, post)]) + to_voters


def _behind_the_hammer(day: Day, ruled: Ruled) -> Words | None:
    hammer, votes = day.tally.hammer, day.rulings.votes
    if not hammer or ruled.choice == "nothing" or ruled.seat is None or hammer == votes[-1]:
        return None
    if is_before(votes[-1], hammer):
        return None
    return phrases.against_hammer(hammer)
