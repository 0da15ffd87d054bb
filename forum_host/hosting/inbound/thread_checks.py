"""Looks at the games' threads and people, and has `course` judge what it finds.

The feed tells of a PM that was closed or joined, but one that is made public just falls silent. So
nothing is sent to a PM that has not lately been seen to be one, and a phase's results wait for a
look at its members too. A draft waits for one, since such a PM takes its unread messages out of the
feed. Besides, everything is looked at in turn, at a slow and fixed pace.
"""

from collections import deque
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import partial
from math import ceil

from forum_host.discourse.forum import LIST_PAGE, Forum
from forum_host.discourse.records import ListedTopic, Topic
from forum_host.hosting.course.threads import game_topic, lockouts, people, soundness
from forum_host.hosting.game import threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game
from forum_host.hosting.inbound.public_topics import PublicTopics
from forum_host.store.outbox import Progress, Row
from forum_host.store.threads import ThreadRecord
from forum_host.store.writes import NewPost, ResultPost

_KEEPS = timedelta(minutes=3)
_LONG_AGO = timedelta(days=365)
_FEW = 2  # for more PMs than this, the list of them is cheaper

_Look = Callable[[], object]


class ThreadChecks:
    def __init__(self, games: Games, forum: Forum, topics: PublicTopics, bot_id: int) -> None:
        self._games, self._store, self._forum, self._bot_id = games, games.store, forum, bot_id
        self._topics = topics
        self._judged: set[str] = set()
        self._private_at: dict[int, datetime] = {}  # by topic: when it was seen to be a PM,
        self._sound_at: dict[int, datetime] = {}  # and when its members were checked as well
        # Members beyond the recorded ones: the bot, and hosts who came or went, as they may.
        self._unlisted: dict[int, int] = {}
        self._wanted: set[int] = set()
        self._for_drafts: set[int] = set()  # of those, the ones that a draft waits for
        self._drafting: dict[str, datetime] = {}  # by game: the last deadline that added to them
        self._page = 0
        self._listed: set[int] = set()  # since the last round
        self._thread_round: deque[_Look] = deque()
        self._player_round: deque[_Look] = deque()
        self._due: dict[str, _Look] = {"threads": self._next_thread}
        self._is_player_due = False
        self._looked_up: dict[tuple[str, int], datetime] = {}
        self._swept: dict[str, datetime] = {}

    def note_private(self, topic_ids: Iterable[int], at: datetime) -> None:
        """After each poll."""
        self._private_at.update(dict.fromkeys(topic_ids, at))
        self._is_player_due = True

    def take_thread_turn(self) -> None:
        self._due["threads"] = self._next_thread

    def take_player_turn(self) -> None:
        self._due["players"] = self._next_player

    def check_soon(self, topic_id: int) -> None:
        self._wanted.add(topic_id)

    def take_judged(self) -> set[str]:
        """The games whose records of their threads may have changed."""
        judged, self._judged = self._judged, set()
        return judged

    def must_look_first(self, game: Game, row: Row) -> bool:
        """Before a send. True if that took a look, after which the row must be chosen anew."""
        if not self._is_in_doubt(game, row):
            return False
        games = {one.name: one for one in self._games}
        waiting = (one for one in self._store.outbox.unsent() if one.game in games)
        self._wanted |= {
            thread.topic_id
            for one in waiting
            if (thread := self._is_in_doubt(games[one.game], one))
        }
        thread = self._store.threads.current(game.name, row.thread)
        self._look_for(thread.topic_id if thread else 0)
        return True

    def want_for_draft(self, game: Game) -> None:
        """After the sweep at its deadline, which has vouched for the PMs that it read."""
        deadline = game.current.deadline
        if game.current.draft or self._drafting.get(game.name) == deadline:
            return
        self._drafting[game.name] = deadline
        unseen = {
            one.topic_id
            for one in self._threads()
            if one.game == game.name and _takes_orders(game, one)
            if self._private_at.get(one.topic_id, deadline) <= deadline
        }
        self._wanted |= unseen
        self._for_drafts |= unseen

    @property
    def holds_up_drafts(self) -> bool:
        return bool(self._for_drafts & self._wanted)

    def look_for_drafts(self) -> bool:
        """True if there was anything to look at."""
        had_to = self.holds_up_drafts
        while self.holds_up_drafts:
            sound_at = dict(self._sound_at)
            self._look_for(min(self._for_drafts & self._wanted))
            self._sound_at = sound_at  # the results get a look of their own, after the approval
        self._for_drafts.clear()
        return had_to

    def step(self) -> bool:
        """Make one look that can wait for a free budget, if any is due."""
        if self._forum.budget.is_tight:
            return False
        players = [pair for game in self._games for pair in self._before_deadline(game)]
        if self._wanted:
            self._look_for(min(self._wanted))
        elif players and (self._is_player_due or players[0][0].name in self._swept):
            self._look_up(*players[0])
            self._is_player_due = False
        elif self._due:
            self._due.popitem()[1]()
        else:
            return False
        return True

    def look_at(self, topic_id: int, by: str = "") -> Topic | None:
        """`by` is whoever has just changed it, if that is known."""
        topic, now = self._forum.topic(topic_id), self._forum.now()
        running = {game.name for game in self._games}
        for thread in (one for one in self._store.threads.at(topic_id) if one.game in running):
            is_public = _is_topic(thread)
            if is_public and topic and topic.closed != thread.closed:
                self._topics.read_up_to(topic_id, now)  # to learn if someone else closed it
            self._judged.add(thread.game)
            if topic:
                self._unlisted[topic_id] = len(topic.details.allowed_users) - len(thread.members)
            with self._games.change(thread.game, f"check:{topic_id}:{now.isoformat()}") as tx:
                if is_public:
                    game_topic.judge(tx, thread, topic, by)
                else:
                    soundness.judge(tx, thread, topic, self._bot_id, by)
        self._checked(topic_id, now)
        return topic

    def _is_in_doubt(self, game: Game, row: Row) -> ThreadRecord | None:
        is_next = isinstance(row.write, NewPost) and row.status == Progress.READY
        if not is_next or threads.is_public(row.thread):
            return None
        if (thread := self._store.threads.current(game.name, row.thread)) is None:
            return None
        since, seen = self._forum.now() - _KEEPS, self._private_at
        if isinstance(row.write, ResultPost):
            since, seen = max(since, game.closed_at or since), self._sound_at
        return None if seen.get(thread.topic_id, game.registered_at) > since else thread

    def _look_for(self, topic_id: int) -> None:
        """One request towards checking this topic, which may serve for others that are wanted."""
        pms = [
            one for one in self._threads() if one.topic_id in self._wanted and not _is_topic(one)
        ]
        if self._page < 0 or len(pms) <= _FEW or topic_id not in {one.topic_id for one in pms}:
            self._wanted.discard(topic_id)  # so that one that keeps failing holds up no other
            self.look_at(topic_id)
        else:
            page, self._page = self._page, -1  # if the list fails, each gets a look of its own
            self._page = page + 1 if self._read_list(page) else -1
        if len(self._wanted) <= _FEW:
            self._page = 0

    def _read_list(self, page: int) -> bool:
        """True if there may be another page."""
        listed, now = self._forum.sent_pms(page), self._forum.now()
        records = {thread.topic_id: thread for thread in self._threads()}
        self._listed.update(row.id for row in listed)
        for row in (row for row in listed if row.id in records):
            if self._is_as_recorded(records[row.id], row):
                self._checked(row.id, now)
            else:
                self._wanted.add(row.id)
        return len(listed) >= LIST_PAGE and page < len(records) // LIST_PAGE + 1

    def _is_as_recorded(self, thread: ThreadRecord, row: ListedTopic) -> bool:
        heads = len(thread.members) + self._unlisted.get(row.id, 1)
        is_plain = row.is_pm and not row.archived and not row.groups
        return is_plain and (row.closed, row.allowed_user_count) == (thread.closed, heads)

    def _checked(self, topic_id: int, at: datetime) -> None:
        self._private_at[topic_id] = self._sound_at[topic_id] = at
        self._wanted.discard(topic_id)

    def _threads(self) -> list[ThreadRecord]:
        all_threads = (
            one for game in self._games for one in self._store.threads.of_game(game.name)
        )
        return [one for one in all_threads if not one.left_at and not threads.is_borrowed(one.key)]

    def _next_thread(self) -> None:
        """Each step is one request, but for those PMs that turn out to need a closer look."""
        if not self._thread_round:
            records = self._threads()
            pms = [one.topic_id for one in records if not _is_topic(one)]
            pages = ceil(len(pms) / LIST_PAGE)
            self._thread_round += (partial(self._read_list, page) for page in range(pages - 1))
            self._thread_round += [partial(self._read_last_list, pages - 1, pms)] if pms else []
            topics = (one.topic_id for one in records if _is_topic(one))
            self._thread_round += (partial(self.look_at, topic_id) for topic_id in topics)
        if self._thread_round:
            self._thread_round.popleft()()

    def _read_last_list(self, page: int, pms: list[int]) -> None:
        """A PM that was on no page may have been made public. The longest unseen go first."""
        self._read_list(page)
        now = self._forum.now()
        pms = sorted(pms, key=lambda pm: self._sound_at.get(pm, now - _LONG_AGO))
        self._wanted.update(pm for pm in pms[:_FEW] if pm not in self._listed)
        self._listed = set()

    def _next_player(self) -> None:
        self._player_round = self._player_round or deque(
            partial(self._look_up_if_playing, game.name, user)
            for game in self._games
            for user in game.seats
        )
        if self._player_round:
            self._player_round.popleft()()

    def _look_up_if_playing(self, name: str, user: int) -> None:
        for game in (game for game in self._games if game.name == name and user in game.seats):
            self._look_up(game, user)

    def _before_deadline(self, game: Game) -> list[tuple[Game, int]]:
        """The players to look up now. In the last minutes, all of its threads are wanted too."""
        now = self._forum.now()
        if not game.is_on_the_clock or game.current.deadline_passed:
            return []
        since = max(game.current.deadline - lockouts.LAST_HOUR, game.current.opened_at)
        if now < since:
            return []
        seats = [seat for seat, player in enumerate(game.table.players) if player.alive]
        sweep_at = game.current.deadline - min(_KEEPS * 2 / 3, (game.current.deadline - since) / 5)
        if now < sweep_at:
            self._swept.pop(game.name, None)
        else:
            if self._swept.get(game.name) != sweep_at:
                self._swept[game.name] = sweep_at
                self._wanted |= {one.topic_id for one in self._threads() if one.game == game.name}
            since, seats = sweep_at, list(game.rules.waiting_on(game.table.state))
        users = (game.seats[seat] for seat in seats)
        return [
            (game, user) for user in users if self._looked_up.get((game.name, user), since) <= since
        ]

    def _look_up(self, game: Game, user: int) -> None:
        people.look_up(self._games, self._forum, game, user)
        self._looked_up[game.name, user] = self._forum.now() + timedelta.resolution


def _takes_orders(game: Game, thread: ThreadRecord) -> bool:
    return threads.owner_of(thread.key) is not None or bool(game.shown.thread(thread.key).verbs)


def _is_topic(thread: ThreadRecord) -> bool:
    return threads.is_public(thread.key)
