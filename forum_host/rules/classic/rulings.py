"""C22: what the hosts' rulings on a day come to, taken together."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from forum_host.rules.classic.events import NOBODY, Acted, Target, Voted
from forum_host.rules.classic.tally import Entered, Removal
from forum_host.rules.roster import Seat
from forum_host.rules.rulings import Ruled

ON_VOTES = ("count", "vote", "unvote")
_ENDING = ("execute", "close")


@dataclass(frozen=True)
class Rulings:
    given: tuple[Ruled, ...] = ()  # since the day began or last went on, the oldest first

    @cached_property
    def standing(self) -> list[Ruled]:
        """Without those that a later one has replaced or withdrawn."""
        latest = {_subject(one, place): place for place, one in enumerate(self.given)}
        kept = (self.given[place] for place in sorted(latest.values()))
        return [one for one in kept if one.verb != "spare"]

    @property
    def slain(self) -> list[Seat]:
        return [one.seat for one in self.standing if one.verb == "slay" and one.seat is not None]

    @property
    def executed(self) -> Target | None:
        return next((_target(one) for one in self.standing if one.verb == "execute"), None)

    @property
    def end_the_day(self) -> bool:
        return any(x.verb in _ENDING or (x.verb == "slay" and x.is_late) for x in self.standing)

    @cached_property
    def stopped_at(self) -> datetime | None:
        slain = self.slain
        stops = (
            x for x in self.given if x.verb in _ENDING or (x.verb == "slay" and x.seat in slain)
        )
        return next((one.at for one in stops), None)

    @cached_property
    def posts(self) -> frozenset[tuple[int, int]]:
        return frozenset(one.where for one in self.given if one.verb == "count")

    def spare(self, shot: Acted) -> bool:
        """A `/spare` saves from the shots before it, and from no later one."""
        saved = {one.seat for one in self.given if one.verb == "spare" and one.at >= shot.at}
        return saved.issuperset(shot.kills)

    def let_stand(self, step: Voted | Removal) -> bool:
        if isinstance(step, Removal | Entered):
            return True
        return step.where not in self.posts and not (self.stopped_at and step.at > self.stopped_at)

    @property
    def votes(self) -> list[Entered]:
        return [
            Entered(
                seat=one.seat,
                target=_target(one),
                where=one.where,
                at=one.posted_at or one.at,
                deadline=one.due,
                has_post=one.verb == "count",
                can_hammer=not (one.is_late or self._follows_the_end(one)),
            )
            for one in self.standing
            if one.verb in ON_VOTES and one.seat is not None and one.choice != "nothing"
        ]

    def _follows_the_end(self, vote: Ruled) -> bool:
        """Commands in one message share a time."""
        if vote.posted_at:
            return any(one.verb in _ENDING and one.at < vote.posted_at for one in self.given)
        place = next(place for place, one in enumerate(self.given) if one is vote)
        return any(one.verb in _ENDING for one in self.given[:place])


def _subject(ruled: Ruled, place: int) -> object:
    """Of two rulings with one subject, the later stands."""
    life = ("life", ruled.seat)
    return {"count": ruled.where, "slay": life, "spare": life, "execute": "execution"}.get(
        ruled.verb, place
    )


def _target(ruled: Ruled) -> Target | None:
    return ruled.choice if isinstance(ruled.choice, int) or ruled.choice == NOBODY else None
