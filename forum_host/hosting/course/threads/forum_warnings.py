"""What about the players, the category or the account will get in a game's way.

`doctor` asks before a game starts, and the daemon whenever someone new takes a seat.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import Approval, Category, User
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step
from forum_host.rules.protocol import HOSTS
from forum_host.rules.words import Words, words
from forum_host.store.notes import Note

FIRST_DAY_REPLIES = 10
_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_PLAYER_LIMITS = ("level_zero", "newcomer", "silenced", "locked_out", "profile_hidden")


@dataclass
class _Checked:
    users: list[int] = field(default_factory=list)


_CHECKED = Note("foresight", _Checked)  # by game; stored games have it under this name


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


def about_account(account: User) -> Iterator[Words]:
    if not account.moderator:
        yield words("alerts.forum_warning.no_moderator")


def about_place(place: Place | None, account: User) -> Iterator[Words]:
    if place is None:
        return
    name = place.category.name
    if place.category.read_restricted and not place.groups:
        yield words("alerts.forum_warning.access_unknown", category=name)
    if place.approval and place.approval.topics and not account.moderator:
        yield words("alerts.forum_warning.topic_approval", category=name)
    if place.approval and place.approval.replies:
        yield words("alerts.forum_warning.reply_approval", category=name)


def about_people(people: Sequence[User], place: Place | None, now: datetime) -> Iterator[Words]:
    category, groups = (place.category.name, place.groups) if place else ("", ())
    limits = {user.username: set(_limits(user, groups, now)) for user in people}
    for limit in _PLAYER_LIMITS:
        if who := [name for name, theirs in limits.items() if limit in theirs]:
            yield words(f"alerts.forum_warning.{limit}", who=who, category=category, groups=groups)


def _limits(user: User, admitted: Sequence[str], now: datetime) -> Iterator[str]:
    if user.profile_hidden:
        yield "profile_hidden"
        return
    if admitted and not user.admin and not any(group.name in admitted for group in user.groups):
        yield "locked_out"
    if user.silenced_till:
        yield "silenced"
    if user.moderator or user.admin:
        return
    if user.trust_level == 0:
        yield "level_zero"
    elif user.trust_level == 1 and _may_be_on_first_day(user, now):
        yield "newcomer"


def _may_be_on_first_day(user: User, now: datetime) -> bool:
    """The limit runs for a day from the first post, whose time no profile gives."""
    if user.last_posted_at is None:
        return True
    has_just_joined = user.created_at is not None and now - user.created_at < _WEEK
    has_hardly_posted = user.post_count is not None and user.post_count <= FIRST_DAY_REPLIES
    return now - user.last_posted_at < _DAY and (has_just_joined or has_hardly_posted)


class ForumWarner:
    """Warns each game's hosts, once of each thing, using only requests that nothing else wants."""

    def __init__(self, games: Games, forum: Forum) -> None:
        self._games, self._forum = games, forum
        self._places: dict[str, Place | None] = {}
        self._people: dict[int, User | None] = {}

    def look(self, account: User) -> bool:
        """Take one step, if half of the budget is free. True if there was one to take."""
        if self._forum.budget.free() * 2 < self._forum.budget.per_minute:
            return False
        for game in self._games:
            seen = _CHECKED.get(self._games.store, game.name).users
            users = [user for user in (*game.hosts, *game.seats) if user not in seen]
            if users and game.step is not Step.OVER:
                self._step(game, users, account)
                return True
        return False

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
        place, seen = self._places.pop(game.name), _CHECKED.get(self._games.store, game.name).users
        people = [found for user in users if (found := self._people.pop(user))]
        warnings = [] if seen else [*about_account(account), *about_place(place, account)]
        warnings += about_people(people, place, self._forum.now())
        with self._games.change(game.name, f"forum warnings:{users}") as tx:
            _CHECKED.put(tx.store, _Checked(sorted({*seen, *users})), game.name)
            if warnings:
                tx.say(HOSTS, "alerts.forum_warnings", warnings=warnings)
