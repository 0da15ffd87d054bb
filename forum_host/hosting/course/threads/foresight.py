"""What about the players, the category or the account will get in a game's way.

`doctor` asks before a game starts, and the daemon whenever someone new takes a seat.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum, auto

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import Approval, Category, User
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step
from forum_host.rules.protocol import HOSTS

FIRST_DAY_REPLIES = 10
_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)


class Trouble(StrEnum):
    """`templates/hosts/snag.md.j2` words each."""

    LEVEL_ZERO = auto()
    NEWCOMER = auto()
    SILENCED = auto()
    LOCKED_OUT = auto()
    ACCESS_UNKNOWN = auto()
    PROFILE_HIDDEN = auto()
    TOPIC_APPROVAL = auto()
    REPLY_APPROVAL = auto()
    NO_MODERATOR = auto()


@dataclass(frozen=True)
class Snag:
    what: Trouble
    who: Sequence[str] = ()  # none, where it concerns the whole game
    category: str = ""
    groups: Sequence[str] = ()


@dataclass(frozen=True)
class Place:
    category: Category
    groups: Sequence[str]  # who may read it, if it is restricted
    approval: Approval | None


def look_at_place(forum: Forum, category_id: int) -> Place | None:
    """Up to four requests. None for a category that the account cannot see."""
    with suppress(Refused):
        if category := forum.category(category_id):
            groups = forum.category_groups(category_id) if category.read_restricted else []
            return Place(category, groups, forum.approval(category))
    return None


def account_snags(account: User) -> Iterator[Snag]:
    if not account.moderator:
        yield Snag(Trouble.NO_MODERATOR)


def place_snags(place: Place | None, account: User) -> Iterator[Snag]:
    if place is None:
        return
    name = place.category.name
    if place.category.read_restricted and not place.groups:
        yield Snag(Trouble.ACCESS_UNKNOWN, category=name)
    if place.approval and place.approval.topics and not account.moderator:
        yield Snag(Trouble.TOPIC_APPROVAL, category=name)
    if place.approval and place.approval.replies:
        yield Snag(Trouble.REPLY_APPROVAL, category=name)


def people_snags(people: Sequence[User], place: Place | None, now: datetime) -> Iterator[Snag]:
    category, groups = (place.category.name, place.groups) if place else ("", ())
    troubles = {user.username: set(_troubles(user, groups, now)) for user in people}
    for what in Trouble:
        if who := [name for name, theirs in troubles.items() if what in theirs]:
            yield Snag(what, who, category, groups)


def _troubles(user: User, admitted: Sequence[str], now: datetime) -> Iterator[Trouble]:
    if user.profile_hidden:
        yield Trouble.PROFILE_HIDDEN
        return
    if admitted and not user.admin and not any(group.name in admitted for group in user.groups):
        yield Trouble.LOCKED_OUT
    if user.silenced_till:
        yield Trouble.SILENCED
    if user.moderator or user.admin:
        return
    if user.trust_level == 0:
        yield Trouble.LEVEL_ZERO
    elif user.trust_level == 1 and _may_be_on_first_day(user, now):
        yield Trouble.NEWCOMER


def _may_be_on_first_day(user: User, now: datetime) -> bool:
    """The limit runs for a day from the first post, whose time no profile gives."""
    if user.last_posted_at is None:
        return True
    has_just_joined = user.created_at is not None and now - user.created_at < _WEEK
    has_hardly_posted = user.post_count is not None and user.post_count <= FIRST_DAY_REPLIES
    return now - user.last_posted_at < _DAY and (has_just_joined or has_hardly_posted)


class Lookout:
    """Warns each game's hosts, once of each thing, using only requests that nothing else wants."""

    def __init__(self, games: Games, forum: Forum) -> None:
        self._games, self._forum = games, forum
        self._places: dict[str, Place | None] = {}
        self._people: dict[int, User | None] = {}
        self._seen: dict[str, set[int]] = {}

    def look(self, account: User) -> bool:
        """Take one step, if half of the budget is free. True if there was one to take."""
        if self._forum.budget.free() * 2 < self._forum.budget.per_minute:
            return False
        for game in self._games:
            if game.step is not Step.OVER and (users := self._unseen(game)):
                self._step(game, users, account)
                return True
        return False

    def _unseen(self, game: Game) -> list[int]:
        if game.name not in self._seen:
            self._seen[game.name] = set(self._games.store.note(_note(game)).get("users", ()))
        return [user for user in (*game.hosts, *game.seats) if user not in self._seen[game.name]]

    def _step(self, game: Game, users: list[int], account: User) -> None:
        waiting = [user for user in users if user not in self._people]
        if game.name not in self._places:
            self._places[game.name] = look_at_place(self._forum, game.file.category)
        elif waiting:
            found = None
            with suppress(Refused):
                found = self._forum.user(game.names[waiting[0]])
            self._people[waiting[0]] = found if found and found.id == waiting[0] else None
        else:
            self._warn(game, users, account)

    def _warn(self, game: Game, users: list[int], account: User) -> None:
        place, seen = self._places.pop(game.name), self._seen.pop(game.name)
        people = [found for user in users if (found := self._people.pop(user))]
        snags = [] if seen else [*account_snags(account), *place_snags(place, account)]
        snags += people_snags(people, place, self._forum.now())
        with self._games.change(game.name, f"foresight:{users}") as tx:
            tx.store.take_note(_note(game), users=sorted({*seen, *users}))
            if snags:
                tx.say(HOSTS, "hosts/foresight", snags=snags)


def _note(game: Game) -> str:
    return f"foresight:{game.name}"
