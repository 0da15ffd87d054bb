"""A game that an organiser has described: checked as `start` and `doctor` would, and previewed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from forum_host.discourse.errors import NotNow
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.discourse.titles import title_fault
from forum_host.files.game_file import game_from
from forum_host.files.setup_preview import preview_of
from forum_host.hosting.commands.starting import enrol
from forum_host.hosting.course.threads import forum_warnings
from forum_host.hosting.game import events as e
from forum_host.hosting.game.games import Games
from forum_host.hosting.organising.plans import FILE, CannotStart
from forum_host.rules.words import Words
from forum_host.store.writes import FirstPost, RulesPost

_LONGEST_NAME = 28  # of the 40 that a game's name may have; the rest is for a number


class _RollBack(Exception):
    pass


class NewGame:
    """Raises `FileError` or `CannotStart`. A check cut short by the budget goes on if repeated."""

    def __init__(self, data: dict[str, Any], number: int, categories: Sequence[int]) -> None:
        file, self._rules = game_from(data, FILE, on_disk=False)
        self._data = data
        # Every name gets a number, since to hear that one is taken would tell of another game.
        self.file = file.model_copy(update={"name": f"{file.name[:_LONGEST_NAME]}-{number}"})
        if fault := title_fault(file.title):
            raise CannotStart("title", problem=fault)
        if file.category not in categories:
            raise CannotStart("category_not_allowed", categories=[*map(str, categories)])
        self.seating = "listed" if file.players else "signups"  # the end of some messages' keys
        self.seats = len(file.players) or file.seats or self._rules.usual_seats
        self._place: forum_warnings.Place | None = None
        self._users: dict[str, User | None] = {}

    def check(self, forum: Forum, account: User) -> list[Words]:
        file = self.file
        if account.trust_level < 1 and not account.moderator:
            raise CannotStart("no_pms")
        self._place = self._place or forum_warnings.look_at_place(forum, file.category)
        if self._place is None or self._place.category.permission != 1:
            raise CannotStart("category_closed", category=file.category)
        for name in (*file.hosts, *file.players, *file.spectators):
            if name not in self._users:
                if forum.budget.is_tight:
                    raise NotNow("running games need the requests", 0)
                self._users[name] = forum.user(name)
        if unknown := [name for name, user in self._users.items() if user is None]:
            raise CannotStart("unknown_people", who=unknown)
        users = self._found()
        if any(user.id == account.id for user in users.values()):
            raise CannotStart("bot_named")
        if suspended := [user.username for user in users.values() if user.suspended]:
            raise CannotStart("suspended", who=suspended)
        writers = [users[name] for name in (*file.hosts, *file.players)]
        return [
            *forum_warnings.about_account(account),
            *forum_warnings.about_place(self._place, account),
            *forum_warnings.about_people(writers, self._place, forum.now()),
        ]

    def start(self, games: Games, account: User) -> None:
        people = {name: e.Person(user=u.id, name=u.username) for name, u in self._found().items()}
        enrol(games, self.file, self._rules, account, people)

    def opening_post(self, games: Games, account: User) -> str:
        """The game is started and rolled back, so that this is the very post that it would make."""
        with suppress(_RollBack), games.store.transaction():
            self.start(games, account)
            rows = games.store.outbox.unsent(self.file.name)
            texts = [row.text for row in rows if isinstance(row.write, FirstPost | RulesPost)]
            raise _RollBack
        return "\n\n".join(texts)

    def cards(self) -> list[str]:
        """How its set-up was read, and each role PM, in pieces that no post may cut."""
        preview = preview_of(self.file, self._rules, self._data)
        return preview.folded() if preview else []

    def _found(self) -> dict[str, User]:
        return {name: user for name, user in self._users.items() if user}
