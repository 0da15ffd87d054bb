"""Looks at the games' threads and people, and has `course` judge what it finds.

The feed tells of a PM that was closed or joined, but one that is made public just falls silent. So
nothing is sent to a PM that has not lately been seen to be one, and a phase's results wait for a
look at its members too. Besides, everything is looked at in turn, at a slow and fixed pace.
"""

from collections import deque
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import partial

from forum_host.discourse.forum import LIST_PAGE, Forum
from forum_host.discourse.records import ListedTopic, Topic
from forum_host.hosting.course.threads import game_topic, lockouts, people, soundness
from forum_host.hosting.game import threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.inbound.public_topics import PublicTopics
from forum_host.store.outbox import Progress, Row
from forum_host.store.threads import ThreadRecord
from forum_host.store.writes import NewPost, ResultPost

_KEEPS = timedelta(minutes=3)
_POLLS_A_LOOK = 25
_POLLS_A_PLAYER = 2  # in a phase's last hour
_FEW = 2  # for more PMs than this, the list of them is cheaper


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
        self._page = 0
        self._routine: deque[Callable[[], object]] = deque()
        self._polls = 0
        self._is_due = self._is_player_due = False
        self._looked_up: dict[tuple[str, int], datetime] = {}
        self._swept: dict[str, datetime] = {}

    def note_private(self, topic_ids: Iterable[int], at: datetime) -> None:
        """After each poll."""
        self._private_at.update(dict.fromkeys(topic_ids, at))
        self._polls += 1
        self._is_due |= self._polls % _POLLS_A_LOOK == 1
        self._is_player_due |= self._polls % _POLLS_A_PLAYER == 0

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
        elif self._is_due:
            self._routine = self._routine or deque(self._round())
            self._is_due = False
            if self._routine:
                self._routine.popleft()()
        else:
            return False
        return True

    def look_at(self, topic_id: int, by: str = "") -> Topic | None:
        """`by` is whoever has just changed it, if that is known."""
        topic, now = self._forum.topic(topic_id), self._forum.now()
        running = {game.name for game in self._games}
        for thread in (one for one in self._store.threads.at(topic_id) if one.game in running):
            is_public = threads.is_public(thread.key)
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
            self._page = self._page + 1 if self._read_list(self._page) else -1
        if len(self._wanted) <= _FEW:
            self._page = 0

    def _read_list(self, page: int) -> bool:
        """True if there may be another page."""
        listed, now = self._forum.sent_pms(page), self._forum.now()
        records = {thread.topic_id: thread for thread in self._threads()}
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

    def _round(self) -> Iterable[Callable[[], object]]:
        """Each step is one request, but for those PMs that turn out to need a closer look."""
        began, records = self._forum.now(), self._threads()
        pms = [one.topic_id for one in records if not _is_topic(one)]
        for page in range(len(pms) // LIST_PAGE + 1 if pms else 0):
            yield partial(self._read_list, page)
        yield lambda: self._wanted.update(
            [pm for pm in pms if self._sound_at.get(pm, began - _KEEPS) < began][:_FEW]
        )
        for thread in filter(_is_topic, records):
            yield partial(self.look_at, thread.topic_id)

    def _before_deadline(self, game: Game) -> list[tuple[Game, int]]:
        """The players to look up now. In the last minutes, all of its threads are wanted too."""
        now = self._forum.now()
        if game.step is not Step.PLAYING or not game.clock.runs or game.current.deadline_passed:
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


def _is_topic(thread: ThreadRecord) -> bool:
    return threads.is_public(thread.key)
