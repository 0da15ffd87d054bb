"""Carries out the requests that wait in the outbox, and writes their answers.

Whatever a request changes is stored together with its answer.
"""

import logging
import sqlite3
from contextlib import suppress
from dataclasses import replace

from forum_host.discourse.errors import ForumError, Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.files import FileError
from forum_host.files.config import Config
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.organising.exports import Exports, Page
from forum_host.hosting.organising.new_game import CannotStart, NewGame, game_data, ready_games
from forum_host.hosting.organising.requests import CONVERSATION, Previewed, game_controlled_at
from forum_host.render.renderer import Renderer
from forum_host.rules.words import Words, words
from forum_host.store.outbox import Progress, Row
from forum_host.store.writes import Answer, Ask, NewPost

log = logging.getLogger(__name__)


class Answers:
    """A request that is left unanswered, as by a `ForumError`, is taken up again later."""

    def __init__(
        self, config: Config, games: Games, forum: Forum, failures: Failures, page: Page | None
    ) -> None:
        self._config, self._games, self._store, self._forum = config, games, games.store, forum
        self._failures, self._exports = failures, page and Exports(games, page)
        self._renderer = Renderer(bot=forum.username)
        self._admitted: str | None = None  # these two save asking the forum again in that case
        self._checking: tuple[str, NewGame] | None = None

    def answer_next(self, account: User) -> bool:
        """Take one step, unless the games need the budget. True if there was one to take."""
        first: dict[str, Row] = {}  # in each PM, a request waits until the last answer is out
        for row in [] if self._forum.budget.is_tight else self._store.outbox.unsent_of_no_game():
            first.setdefault(row.thread, row)
        for row in first.values():
            if row.status == Progress.WAITING and isinstance(row.write, Answer):
                with suppress(Postponed), self._failures.trying(("request", row.thread), ()):
                    self._answer(row, row.write, account)
                    return True
        return False

    def _answer(self, row: Row, asked: Answer, account: User) -> None:
        try:
            if self._store.snapshots.sighted(row.reference):  # it was answered before a restore
                self._drop(row)
            elif asked.request.ask is Ask.EXPORT:
                self._export(row)
            elif self._is_organiser(row, asked):
                self._organise(row, asked, account)
            else:
                self._turn_away(row, asked)
        except CannotStart as error:
            self._show(row, words("organising.cannot_start", why=error.because), None)
        except FileError as error:
            why = words("organising.cannot_start_because.file", problem=str(error))
            self._show(row, words("organising.cannot_start", why=why), None)
        except Exception as error:  # one request must never stop the others
            if isinstance(error, (ForumError, sqlite3.Error)) and not isinstance(error, Refused):
                raise
            log_fault(log, error, f"post {asked.post_id} could not be answered")
            self._say(row, words("organising.fault"))

    def _say(self, row: Row, said: Words) -> None:
        text = self._renderer.render(said.key, said.facts)
        self._store.outbox.save(replace(row, status=Progress.READY, text=text))

    def _show(self, row: Row, said: Words, game: Previewed | None, started: bool = False) -> None:
        """Answer, and remember which game a `/confirm` would now start."""
        assert isinstance(row.write, Answer)
        store = self._store
        with store.transaction(), CONVERSATION.change(store, row.thread, row.write.user_id) as note:
            note.shown, note.started, note.open = game, started, not started
            self._say(row, said)

    def _drop(self, row: Row) -> None:
        self._store.outbox.save(replace(row, status=Progress.DROPPED, write=NewPost()))

    def _is_organiser(self, row: Row, asked: Answer) -> bool:
        """Users and groups share their names on a forum, so a name in the list is only one."""
        listed = {name.casefold() for name in self._config.organisers}
        if asked.username.casefold() in listed or self._admitted == row.reference:
            return True
        user = self._forum.user(asked.username) if listed else None
        if user is None or user.id != asked.user_id:
            return False
        is_in = any(group.name.casefold() in listed for group in user.groups)
        if user.profile_hidden:
            groups = (self._forum.group_members(name) or [] for name in sorted(listed))
            is_in = any(member.id == user.id for members in groups for member in members)
        self._admitted = row.reference if is_in else None
        return is_in

    def _turn_away(self, row: Row, asked: Answer) -> None:
        """The refusal has one reference for each person, so nobody gets it twice."""
        mark = f"{asked.user_id:014x}"  # as the migration to format 3 writes it
        text = self._renderer.say("organising.not_an_organiser")
        store = self._store
        with store.transaction(), CONVERSATION.change(store, row.thread, asked.user_id) as so_far:
            so_far.open = False
            store.outbox.add_reply(int(row.thread), NewPost(), row.priority, mark, text)
            self._drop(row)

    def _organise(self, row: Row, asked: Answer, account: User) -> None:
        so_far = CONVERSATION.get(self._store, row.thread, asked.user_id)
        ask, shown = asked.request.ask, so_far.shown
        if ask is Ask.NEW_GAME and (asked.request.ready or asked.request.keys):
            self._preview(row, asked, account)
        elif ask is Ask.CONFIRM and shown:
            preview = self._store.snapshots.sighted(shown.reference)
            if preview is None or preview.id > asked.post_id:
                self._say(row, words("organising.read_first"))
            else:
                self._start(row, shown, account)
        elif ask is Ask.NEW_GAME or not so_far.started:
            ready = [*ready_games()]
            how = words(
                "organising.how",
                is_waiting=bool(shown),
                confirmed_nothing=ask is Ask.CONFIRM,
                example=ready[0],
                ready=ready,
                categories=[*map(str, self._config.organiser_categories)],
            )
            self._show(row, how, shown)
        elif ask is Ask.CONFIRM:
            self._say(row, words("organising.started_already"))
        else:  # a word of thanks needs no answer
            self._drop(row)

    def _preview(self, row: Row, asked: Answer, account: User) -> None:
        data = game_data(asked.request, asked.username, self._config.organiser_categories[0])
        shown = Previewed(data, asked.post_id, row.reference)
        game = self._new_game(row, shown)
        preview = words(
            "organising.preview",
            file=game.file,
            players=words(f"organising.players.{game.seating}", players=game.file.players),
            warnings=game.check(self._forum, account),
            has_hash=bool(game.file.players),
            opening=game.opening_post(self._games, account),
        )
        self._show(row, preview, shown)

    def _start(self, row: Row, shown: Previewed, account: User) -> None:
        """The forum may have changed since the preview, so all is checked again."""
        game = self._new_game(row, shown)
        game.check(self._forum, account)
        key = f"organising.started.{game.seating}"
        with self._store.transaction():
            if self._store.journal.find_game(game.file.name):  # from a message edited since
                key = "organising.started_already"
            else:
                game.start(self._games, account)
            self._show(row, words(key, file=game.file), None, started=True)

    def _new_game(self, row: Row, shown: Previewed) -> NewGame:
        if not self._checking or self._checking[0] != row.reference:
            game = NewGame(shown.data, shown.number, self._config.organiser_categories)
            self._checking = row.reference, game
        return self._checking[1]

    def _export(self, row: Row) -> None:
        name = game_controlled_at(self._store, int(row.thread))
        if name is None:  # the hosts have since been moved to a new control PM
            self._drop(row)
        elif self._exports is None:
            self._say(row, words("organising.export.unavailable", name=name))
        elif (page := self._exports.page(name, row.reference)) is not None:
            try:
                address = self._forum.upload(page, f"{name}.html", for_pm=True)
            except Refused as refusal:
                self._say(row, words("organising.export.refused", name=name, reason=refusal.reason))
            else:
                self._say(row, words("organising.export.ready", name=name, address=address))
            self._exports.forget()
