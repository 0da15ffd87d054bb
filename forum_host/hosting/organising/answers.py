"""Carries out the requests that wait in the outbox, and writes their answers.

Whatever a request changes is stored together with its answer.
"""

import logging
import sqlite3
from contextlib import suppress
from dataclasses import replace

from forum_host.discourse.budget import WINDOW
from forum_host.discourse.errors import ForumError, Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.files import FileError
from forum_host.files.config import Config
from forum_host.files.errors import UnknownKey
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.references import seedless_reference
from forum_host.hosting.game.transaction import LONGEST_POST, parts_of
from forum_host.hosting.organising import questions, replies
from forum_host.hosting.organising.exports import Exports, Page
from forum_host.hosting.organising.new_game import NewGame
from forum_host.hosting.organising.plans import CannotStart, Plan, Question, game_data
from forum_host.hosting.organising.requests import (
    CONVERSATION,
    Conversation,
    Previewed,
    game_controlled_at,
)
from forum_host.render.renderer import Renderer
from forum_host.rules.words import Words, words
from forum_host.store.outbox import Priority, Progress, Row
from forum_host.store.writes import Answer, Ask, NewPost

log = logging.getLogger(__name__)

_LONGEST_PREVIEW = LONGEST_POST - 6000  # the rest is for the words and warnings around it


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
        self._checking_since = 0.0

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
        except Exception as error:  # one request must never stop the others
            if isinstance(error, (ForumError, sqlite3.Error)) and not isinstance(error, Refused):
                raise
            log_fault(log, error, f"post {asked.post_id} could not be answered")
            self._say(row, words("organising.fault"))

    def _say(self, row: Row, said: Words) -> None:
        text = self._renderer.render(said.key, said.facts)
        self._store.outbox.save(replace(row, status=Progress.READY, text=text))

    def _show(
        self,
        row: Row,
        said: Words,
        plan: Plan | None,
        game: Previewed | None = None,
        *,
        started: bool = False,
    ) -> None:
        """Answer, and remember the plan and which game a `/confirm` would now start."""
        assert isinstance(row.write, Answer)
        store = self._store
        with store.transaction(), CONVERSATION.change(store, row.thread, row.write.user_id) as note:
            note.plan, note.shown, note.started, note.open = plan, game, started, not started
            self._say(row, said)

    def _drop(self, row: Row) -> None:
        self._store.outbox.drop(row, write=NewPost())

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
        ask, plan = asked.request.ask, so_far.plan
        try:
            if ask is Ask.NEW_GAME:
                plan = None  # a refusal keeps as much of the new plan as could be read
                plan = replies.begun(asked.request, asked.post_id)
                plan = replies.with_name(plan, asked.request.ready)
                self._go_on(row, asked, plan, account)
            elif ask is Ask.NOTHING and plan and (new := self._read_reply(asked, plan)):
                plan = new
                self._go_on(row, asked, plan, account)
            elif ask is Ask.CONFIRM and so_far.shown:
                self._start(row, asked, so_far.shown, account)
            elif not so_far.started:
                self._show(row, _reminder(so_far, ask), plan, so_far.shown)
            elif ask is Ask.CONFIRM:
                self._say(row, words("organising.started_already"))
            else:  # a word of thanks needs no answer
                self._drop(row)
        except (CannotStart, FileError) as error:
            self._refuse(row, error, plan)

    def _read_reply(self, asked: Answer, plan: Plan) -> Plan | None:
        """An answer to a question is checked at once, so that a bad one is asked for again."""
        new = replies.after(plan, asked.request.text, asked.post_id, questions.offered(plan))
        if new and plan.question and new.question not in (Question.GAME, Question.SETUP):
            categories = self._config.organiser_categories
            NewGame(game_data(new, asked.username, categories[0]), new.number, categories)
        return new

    def _refuse(self, row: Row, error: CannotStart | FileError, plan: Plan | None) -> None:
        file = words("organising.cannot_start_because.file", problem=str(error))
        why = error.because if isinstance(error, CannotStart) else file
        if plan and isinstance(error, UnknownKey):  # no later line could take it back
            plan = replace(plan, keys={k: v for k, v in plan.keys.items() if k != error.key})
        if plan and plan.question:
            said = words("organising.ask_again", why=why, question=questions.ask(plan))
        else:
            said = words("organising.cannot_start", why=why, can_mend=bool(plan))
        self._show(row, said, plan)

    def _go_on(self, row: Row, asked: Answer, plan: Plan, account: User) -> None:
        if plan.question is None:
            self._preview(row, plan, asked.username, account)
        elif self._store.threads.at(int(row.thread)):  # the answer would go to that game
            self._show(row, words("organising.needs_own_pm"), None)
        else:
            self._show(row, questions.ask(plan), plan)

    def _preview(self, row: Row, plan: Plan, host: str, account: User) -> None:
        data = game_data(plan, host, self._config.organiser_categories[0])
        shown = Previewed(data, plan.number, row.reference)
        game = self._new_game(row, shown)
        category, time = game.file.category, game.file.deadline
        others = [str(one) for one in self._config.organiser_categories if one != category]
        seating = {"players": game.file.players, "seats": game.seats}
        warnings = game.check(self._forum, account)
        opening, *rest = parts_of(game.opening_post(self._games, account), _LONGEST_PREVIEW)
        cards, *more_cards = _packed(game.cards(), _LONGEST_PREVIEW - len(opening))
        preview = words(
            "organising.preview",
            file=game.file,
            deadlines=words(f"organising.deadlines.{'daily' if time else 'none'}", time=time),
            players=words(f"organising.players.{game.seating}", **seating),
            category=words("organising.category", category=category, others=others),
            warnings=warnings,
            has_hash=bool(game.file.players),
            opening=opening,
            is_cut=bool(rest),
            cards=words("organising.more_cards", cards=cards) if more_cards else cards,
        )
        with self._store.transaction():
            self._show(row, preview, plan, shown)
            for number, text in enumerate(more_cards):
                mark = seedless_reference(f"cards:{row.reference}:{number}")
                self._store.outbox.add_reply(int(row.thread), NewPost(), row.priority, mark, text)

    def _start(self, row: Row, asked: Answer, shown: Previewed, account: User) -> None:
        """The forum may have changed since the preview, so all is checked again.

        Not within the budget's minute, though: two checks would leave no request for the answer.
        """
        preview = self._store.snapshots.sighted(shown.reference)
        if preview is None or preview.id > asked.post_id:
            self._say(row, words("organising.read_first"))
            return
        is_fresh = self._forum.clock.monotonic() - self._checking_since < WINDOW
        if is_fresh and self._checking and self._checking[0] == shown.reference:
            game = self._checking[1]
        else:
            game = self._new_game(row, shown)
        game.check(self._forum, account)
        key = f"organising.started.{game.seating}"
        with self._store.transaction():
            if self._store.journal.find_game(game.file.name):  # from a message edited since
                key = "organising.started_already"
            else:
                game.start(self._games, account)
            # As a receipt it would wait behind the role PMs, which take a minute's requests.
            first = replace(row, priority=Priority.PHASE)
            self._show(first, words(key, file=game.file), None, started=True)

    def _new_game(self, row: Row, shown: Previewed) -> NewGame:
        if not self._checking or self._checking[0] != row.reference:
            game = NewGame(shown.data, shown.number, self._config.organiser_categories)
            self._checking = row.reference, game
            self._checking_since = self._forum.clock.monotonic()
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


def _packed(pieces: list[str], room: int) -> list[str]:
    """Into what room the first post has left, and as few more as will hold them."""
    posts = [""]
    for piece in (part for one in pieces for part in parts_of(one, _LONGEST_PREVIEW)):
        if len(posts[-1]) + len(piece) > (_LONGEST_PREVIEW if posts[1:] else room):
            posts.append("")
        posts[-1] += f"{piece}\n\n"
    return [post.strip() for post in posts]


def _reminder(so_far: Conversation, ask: Ask) -> Words:
    """For a message that takes the game no further."""
    plan = so_far.plan
    if plan and plan.question:
        why = words("organising.not_yet" if ask is Ask.CONFIRM else "organising.not_understood")
        return words("organising.ask_again", why=why, question=questions.ask(plan))
    first = "waiting" if so_far.shown else "nothing_to_confirm" if ask is Ask.CONFIRM else "no_game"
    return words("organising.how", first=words(f"organising.state.{first}"), can_mend=bool(plan))
