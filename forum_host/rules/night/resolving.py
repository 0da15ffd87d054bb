"""Settles one night (B6 to B18, C12 to C18), step by step as the game's book lists them.

For actions that are settled together, the aims and failures are fixed before any effect runs, which
makes them simultaneous. Kills only mark their victims, who act on until dawn.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from forum_host.rules.night import chats, deaths, effects
from forum_host.rules.night.book import INVESTIGATIONS, TOWN, Ability, Effect, Passive, Step
from forum_host.rules.night.events import ChatJoined, Deed, Fact, NightSettled
from forum_host.rules.night.interference import next_together
from forum_host.rules.night.tonight import Action, Tonight, ordered_actions
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat

_RETALIATION = Ability(verb="shoot back at", effect=Effect.RETALIATE)


@dataclass(frozen=True)
class Dawn:
    settled: NightSettled
    dead: tuple[Seat, ...]
    chats: tuple[ChatJoined, ...]


def resolve(village: Village, steps: Sequence[Step]) -> Dawn:
    step_of = {effect: step for step in reversed(steps) for effect in step.ranks}
    ordered = list(ordered_actions(village))
    night = Tonight(village, [action for action in ordered if action.effect in step_of])
    for action in night.actions:
        action.blockable = step_of[action.effect].blockable
    for step in steps:
        _run(night, step, [action for action in night.actions if step_of[action.effect] is step])
        if Effect.RETALIATE in step.ranks:
            settle(night, step.name, list(_retaliations(night)))
    for action in (one for one in ordered if one.effect not in step_of):  # so nothing touches it
        action.step, action.outcome = action.effect, "for_hosts"
        night.settled.append(action)
    return _dawn(night)


def _run(night: Tonight, step: Step, waiting: list[Action]) -> None:
    def turn(action: Action) -> tuple[int, int, str]:
        return step.ranks[action.effect], action.turn, "" if action.turn else action.role

    waiting = sorted(waiting, key=turn)
    while waiting:
        together = next_together(night, step, [one for one in waiting if not one.cancelled])
        settle(night, step.name, [one for one in waiting if one in together or one.cancelled])
        waiting = [one for one in waiting if not one.outcome]


def settle(night: Tonight, step: str, together: list[Action]) -> None:
    for action in (one for one in together if not one.cancelled):
        action.aimed = night.aim(action)
        obstacles = (night.obstacle(action, seat) for seat in action.aimed)
        action.outcome = next(filter(None, obstacles), "")
    for action in together:
        action.step = step
        if action.cancelled or action.outcome:
            action.outcome = action.cancelled or action.outcome
            _tell_of_failure(night, action)
        else:
            _arrive(night, action)
            action.outcome = getattr(effects, action.effect)(night, action)
        night.settled.append(action)


def _tell_of_failure(night: Tonight, action: Action) -> None:
    """B16: to anyone but an investigator, this would betray a jailing."""
    if action.effect in INVESTIGATIONS:
        why = Fact(kind="blocked" if action.cancelled else "failed")
        tells_why = night.village.book.tells_why
        night.told[action.seat].append(why if tells_why else effects.no_result(night, action))


def _arrive(night: Tonight, action: Action) -> None:
    """What an action that works does, whatever it is for (B11, B15, C17)."""
    for seat in night.aim(action):
        told = night.told[seat]
        if action.ability.tells:
            told.append(Fact(kind=action.ability.tells))
        for kind in filter(None, (action.ability.signs, action.limits.loud)):
            told += {Fact(kind=kind, about=action.seat)}.difference(told)
        if action.limits.weak and night.village.sides[seat] != TOWN:
            night.marked.add(action.seat)
            action.fatal = True


def _retaliations(night: Tonight) -> Iterator[Action]:
    """C13: these are no actions, so nothing cancels, moves or sees them."""
    for owner in night.village.living:
        for power in night.now.working(owner, Passive.SHOOTS_VISITORS)[:1]:
            visitors = {visit.seat for visit, seat in night.visits() if seat == owner} - {owner}
            for seat in [] if owner in night.away else sorted(visitors):
                aimed = (seat,)
                yield Action(owner, power.name, _RETALIATION, aimed, Effect.RETALIATE, aimed=aimed)


def _dawn(night: Tonight) -> Dawn:
    village = night.village
    overrules = tuple(one for one in village.overrules if one.seat not in village.deaths)
    spared = {one.seat for one in overrules if one.how == "spare"}
    night.marked |= {one.seat for one in overrules if one.how == "slay"}
    night.marked -= spared
    for telling in (one for one in overrules if one.how == "tell"):
        night.told[telling.seat].append(Fact(kind="hosts", words=(telling.text,)))
    following = deaths.followers(night.now, night.marked, spared)
    night.marked |= {one.seat for one in following}
    recruited = _recruit(night)
    joined = [
        ChatJoined(key=team, seats=tuple(sorted(x for x in recruited if recruited[x] == team)))
        for team in sorted(set(recruited.values()))
    ]
    invitations = (action for action in night.settled if action.outcome == effects.INVITED)
    joined += filter(None, (_invite(night, action) for action in invitations))
    for event in joined:
        for seat in event.seats:
            night.told[seat].append(Fact(kind="chat", words=(chats.kind_of(event.key),)))
    # B17: the newly dead get no results.
    hearing = sorted(seat for seat, facts in night.told.items() if facts)
    settled = NightSettled(
        night=village.number,
        deeds=tuple(deed_of(night, action) for action in night.settled),
        told={seat: tuple(night.told[seat]) for seat in hearing if seat not in night.marked},
        vanillized=tuple(sorted(night.vanillized)),
        overrules=overrules,
        followers=(*night.followers, *following),
        recruited=recruited,
    )
    return Dawn(settled, tuple(sorted(night.marked)), tuple(joined))


def _recruit(night: Tonight) -> dict[Seat, str]:
    recruited: dict[Seat, str] = {}
    for action in (one for one in night.settled if one.outcome == effects.RECRUITING):
        seat, team = action.target, night.village.sides[action.seat]
        if night.now.sides[seat] != TOWN or night.now.working(seat, Passive.UNRECRUITABLE):
            action.outcome = "unrecruitable"
        elif night.marked & {seat, action.seat}:
            action.outcome = "no_recruit"
        elif seat not in recruited:
            recruited[seat] = team
            night.told[seat].append(Fact(kind="recruited", words=(team,)))
    return recruited


def _invite(night: Tonight, action: Action) -> ChatJoined | None:
    event = chats.joining(night.village, action.effect, action.seat, action.target, night.marked)
    if event is None:
        died = {action.seat, action.target} & night.marked
        action.outcome = "no_chat" if died else "already_in_chat"
    return event


def deed_of(night: Tonight, action: Action) -> Deed:
    chosen = action.named[0] if action.named else None
    return Deed(
        step=action.step,
        seat=action.seat,
        role=action.role,
        verb=action.ability.verb,
        target=chosen,
        others=action.named[1:],
        using=action.using,
        outcome=action.outcome,
        by=action.by,
        empowered=action.seat in night.empowered and not action.cancelled,
        redirected_to=action.target if action.aimed and action.target != chosen else None,
        fatal=action.fatal,
        result=action.result,
        is_ordered=action.effect is not Effect.RETALIATE,
    )
