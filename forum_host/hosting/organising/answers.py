"""Carries out one errand. Whatever it changes is stored together with its answer."""

from typing import Any

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.files import FileError
from forum_host.files.config import Config
from forum_host.hosting.game.games import Games
from forum_host.hosting.organising.errands import Errand, Errands
from forum_host.hosting.organising.exports import Exports, Page
from forum_host.hosting.organising.proposal import Flaw, Flawed, Proposal
from forum_host.hosting.organising.requests import Ask, find_ready, game_data, ready_games
from forum_host.render.renderer import built_in
from forum_host.rules.protocol import HOSTS
from forum_host.store.store import Store


def talk_note(topic_id: int, user_id: int) -> str:
    """Of an organiser's talk with the bot in one PM. It holds the game that was last shown.

    While the talk is `open`, all that they write there is for us and not for a game.
    """
    return f"organising:{topic_id}:{user_id}"


def game_controlled_at(store: Store, topic_id: int) -> str | None:
    threads = store.threads.at(topic_id)
    return next((one.game for one in threads if one.key == HOSTS and not one.left_at), None)


class Answers:
    """`answer` is called again for an errand that it leaves unanswered, as by a `ForumError`."""

    def __init__(self, config: Config, games: Games, forum: Forum, page: Page | None) -> None:
        self._config, self._games, self._store, self._forum = config, games, games.store, forum
        self._exports, self._errands = page and Exports(games, page), Errands(games.store)
        self._admitted: str | None = None  # these two spare requests when an errand is repeated
        self._checking: tuple[str, Proposal] | None = None

    def answer(self, errand: Errand, account: User) -> None:
        if errand.request.ask is Ask.EXPORT:
            self._export(errand)
        elif not self._is_organiser(errand):
            self._turn_away(errand)
        else:
            try:
                self._organise(errand, account)
            except FileError as error:
                self._point_out(errand, Flawed(Flaw.FILE, problem=str(error)))
            except Flawed as flawed:
                self._point_out(errand, flawed)

    def say(self, errand: Errand, template: str, **facts: Any) -> None:
        errand.answer = built_in(f"organising/{template}", bot=self._forum.username, **facts)
        self._errands.save(errand)

    def remember(
        self, errand: Errand, shown: dict[str, Any] | None, *, started: bool = False
    ) -> None:
        with self._store.transaction():
            note = talk_note(errand.topic_id, errand.user_id)
            self._store.take_note(note, shown=shown, started=started, open=not started)

    def _is_organiser(self, errand: Errand) -> bool:
        """Users and groups share their names on a forum, so a name in the list is only one."""
        listed = {name.casefold() for name in self._config.organisers}
        if errand.username.casefold() in listed or self._admitted == errand.reference:
            return True
        user = self._forum.user(errand.username) if listed else None
        if user is None or user.id != errand.user_id:
            return False
        is_in = any(group.name.casefold() in listed for group in user.groups)
        if user.profile_hidden:
            groups = (self._forum.group_members(name) or [] for name in sorted(listed))
            is_in = any(member.id == user.id for members in groups for member in members)
        self._admitted = errand.reference if is_in else None
        return is_in

    def _turn_away(self, errand: Errand) -> None:
        note = f"turned away:{errand.user_id}"
        with self._store.transaction():
            self._store.take_note(talk_note(errand.topic_id, errand.user_id), open=False)
            if self._store.note(note):
                self._errands.remove(errand)
            else:
                self._store.take_note(note, at=errand.at.isoformat())
                self.say(errand, "not_an_organiser")

    def _organise(self, errand: Errand, account: User) -> None:
        request, talk = errand.request, self._store.note(talk_note(errand.topic_id, errand.user_id))
        shown = talk.get("shown")
        if request.ask is Ask.NEW_GAME and (request.ready or request.keys):
            self._propose(errand, account)
        elif request.ask is Ask.CONFIRM and shown:
            preview = self._store.snapshots.sighted(shown["reference"])
            if preview is None or preview.id > errand.post_id:
                self.say(errand, "read_first")
            else:
                self._start(errand, account, shown)
        elif request.ask is Ask.NEW_GAME or not talk.get("started"):
            with self._store.transaction():
                self.remember(errand, shown)
                categories = self._config.organiser_categories
                facts = {"waits": shown, "confirmed": request.ask is Ask.CONFIRM}
                self.say(errand, "how", ready=[*ready_games()], categories=categories, **facts)
        elif request.ask is Ask.CONFIRM:
            self.say(errand, "started_already")
        else:  # a word of thanks needs no answer
            self._errands.remove(errand)

    def _propose(self, errand: Errand, account: User) -> None:
        request, ready = errand.request, None
        if request.ready and (ready := find_ready(request.ready)) is None:
            raise Flawed(Flaw.NO_SUCH_READY, typed=request.ready, ready=[*ready_games()])
        category = self._config.organiser_categories[0]
        data = game_data(ready, request.keys, errand.username, category)
        proposal = self._proposal(errand, data, errand.post_id)
        snags = proposal.check(self._forum, account)
        opening = proposal.opening_post(self._games, account)
        shown = {"data": data, "number": errand.post_id, "reference": errand.reference}
        with self._store.transaction():
            self.remember(errand, shown)
            self.say(errand, "preview", file=proposal.file, snags=snags, opening=opening)

    def _start(self, errand: Errand, account: User, shown: dict[str, Any]) -> None:
        """The forum may have changed since the preview, so all is checked again."""
        proposal = self._proposal(errand, shown["data"], shown["number"])
        proposal.check(self._forum, account)
        with self._store.transaction():
            self.remember(errand, None, started=True)
            if self._store.journal.find_game(proposal.file.name):  # from a message edited since
                self.say(errand, "started_already")
            else:
                proposal.start(self._games, account)
                self.say(errand, "started", file=proposal.file)

    def _proposal(self, errand: Errand, data: dict[str, Any], number: int) -> Proposal:
        if not self._checking or self._checking[0] != errand.reference:
            proposal = Proposal(data, number, self._config.organiser_categories)
            self._checking = errand.reference, proposal
        return self._checking[1]

    def _point_out(self, errand: Errand, flawed: Flawed) -> None:
        with self._store.transaction():
            self.remember(errand, None)
            self.say(errand, "flaw", flaw=flawed.flaw, **flawed.facts)

    def _export(self, errand: Errand) -> None:
        name = game_controlled_at(self._store, errand.topic_id)
        if name is None:  # the hosts have since been moved to a new control PM
            self._errands.remove(errand)
        elif self._exports is None:
            self.say(errand, "export_refused", name=name, reason=None)
        elif (page := self._exports.page(name, errand.reference)) is not None:
            filename = f"{name}.html"
            try:
                address = self._forum.upload(page, filename, for_pm=True)
            except Refused as refusal:
                self.say(errand, "export_refused", name=name, reason=refusal.reason)
            else:
                self.say(errand, "export", filename=filename, address=address)
            self._exports.forget()
