"""Looks at the games' threads, and has `course` judge what it finds.

The feed tells of a PM that was closed or joined, but not of one that was made public. So a thread
is looked at before a secret goes there, before a draft, and now and then as a routine.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from math import ceil

from forum_host.discourse.forum import LIST_PAGE, Forum
from forum_host.discourse.records import ListedTopic, Topic
from forum_host.hosting.course.threads import game_topic, private_threads
from forum_host.hosting.game import threads
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.inbound.public_topics import PublicTopics
from forum_host.hosting.inbound.routine_checks import Check
from forum_host.rules.protocol import HOSTS
from forum_host.store.threads import ThreadRecord

_LATELY = timedelta(minutes=2)  # enough for a post that tells only what anyone may know
_JUST_NOW, _A_RUN = timedelta(seconds=1), timedelta(minutes=1)
_LONG_AGO = timedelta(days=365)
_FEW = 2  # for more PMs than this, the list of them is cheaper


class ThreadChecks:
    def __init__(
        self, games: Games, forum: Forum, failures: Failures, topics: PublicTopics, bot_id: int
    ) -> None:
        self._games, self._store, self._forum, self._bot_id = games, games.store, forum, bot_id
        self._failures, self._topics = failures, topics
        self._judged: set[str] = set()
        self._seen_at: dict[int, datetime] = {}  # by topic: when it was seen to be what it should,
        self._checked_at: dict[int, datetime] = {}  # and when its members were checked as well
        self._in_feed_at: dict[int, datetime] = {}
        # Members beyond the recorded ones: the bot, and hosts who came or went, as they may.
        self._unlisted: dict[int, int] = {}
        self.highest: dict[int, int] = {}  # the number of each topic's last post
        self._wanted: set[int] = set()
        self._off_the_list: set[int] = set()  # the list of PMs cannot show that these are sound
        self._page, self._page_at = 0, forum.now()

    def note_private(self, topic_ids: Iterable[int], at: datetime) -> None:
        """These were among the newest posts of the feed."""
        self._in_feed_at = dict.fromkeys(topic_ids, at)
        self._seen_at.update(self._in_feed_at)

    def was_seen_since(self, topic_id: int, since: datetime) -> bool:
        return self._seen_at.get(topic_id, since) > since

    def check_soon(self, *topic_ids: int) -> None:
        self._wanted.update(topic_ids)

    def take_judged(self) -> set[str]:
        """The games whose records of their threads may have changed."""
        judged, self._judged = self._judged, set()
        return judged

    def is_safe(self, thread: ThreadRecord, is_secret: bool) -> bool:
        """Just before a post. False if a look has changed where, or whether, it is to go."""
        topic_id, lately = thread.topic_id, self._forum.now() - _LATELY
        if thread.left_at or threads.is_public(thread.key):
            return True
        is_known = self._is_fresh(thread) if is_secret else self.was_seen_since(topic_id, lately)
        if not is_known:
            self.look_at(topic_id)
        return thread in self._store.threads.at(topic_id)

    def _is_fresh(self, thread: ThreadRecord) -> bool:
        """The feed that brought a host's command has shown that the control PM is still a PM.

        It would have shown an invitation too, so in a run of commands one look a minute will do.
        """
        topic_id, now = thread.topic_id, self._forum.now()
        is_checked = self._checked_at.get(topic_id, now - _LONG_AGO) > now - _A_RUN
        is_plain = thread.key == HOSTS and not thread.closed and topic_id not in self._wanted
        return (
            is_plain
            and is_checked
            and self._in_feed_at.get(topic_id, now - _LONG_AGO) > now - _JUST_NOW
        )

    def step(self) -> bool:
        """One request towards the checks that can wait for a free budget, if any is wanted."""
        return self.check_some(self._wanted)

    def check_some(self, topic_ids: Collection[int]) -> bool:
        """One request towards checking these. False if there is none to make now."""
        due = [one for one in topic_ids if not self._failures.is_resting(("look", one))]
        if not due:
            return False
        pms = {one.topic_id for one in self._threads() if not threads.is_public(one.key)}
        on_the_list = pms.intersection(due) - self._off_the_list
        if len(on_the_list) > _FEW:
            self._read_next_page(on_the_list)
        else:
            with suppress(Postponed):
                self.look_at(min(due))
        return True

    def _read_next_page(self, sought: set[int]) -> None:
        """If the list ends or fails, each of the rest gets a look of its own."""
        now = self._forum.now()
        page = self._page if now - self._page_at < _LATELY else 0
        has_more = False
        with suppress(Postponed):
            has_more = self._read_list(page)
        rest = {one for one in sought if not self.was_seen_since(one, now)}
        self._off_the_list |= set() if has_more else rest
        self._page, self._page_at = page + 1 if has_more and len(rest) > _FEW else 0, now

    def look_at(self, topic_id: int, by: str = "") -> Topic | None:
        """`by` is whoever has just changed it, if that is known. May raise `Postponed`."""
        running = {game.name for game in self._games}
        records = [one for one in self._store.threads.at(topic_id) if one.game in running]
        self._wanted.add(topic_id)  # until it has worked
        with self._failures.trying(("look", topic_id), [one.game for one in records], topic_id):
            topic, now = self._forum.topic(topic_id), self._forum.now()
            for thread in records:
                self._judge(thread, topic, by, now)
        self._checked(topic_id, now)
        return topic

    def _judge(self, thread: ThreadRecord, topic: Topic | None, by: str, now: datetime) -> None:
        is_public, topic_id = threads.is_public(thread.key), thread.topic_id
        if is_public and topic and topic.closed != thread.closed:
            self._topics.read_up_to(topic_id, now)  # to learn if someone else closed it
        if topic:
            self.highest[topic_id] = topic.highest_post_number
            self._unlisted[topic_id] = len(topic.details.allowed_users) - len(thread.members)
        with self._games.change(thread.game, f"check:{topic_id}:{now.isoformat()}") as tx:
            if is_public:
                game_topic.judge(tx, thread, topic, by)
            else:
                private_threads.judge(tx, thread, topic, self._bot_id, by)
        if thread not in self._store.threads.at(topic_id):
            self._judged.add(thread.game)

    def _read_list(self, page: int) -> bool:
        """True if there may be another page."""
        with self._failures.trying("list of PMs", ()):
            listed, now = self._forum.sent_pms(page), self._forum.now()
        records = {thread.topic_id: thread for thread in self._threads()}
        for row in (row for row in listed if row.id in records):
            self.highest[row.id] = row.highest_post_number
            if self._is_as_recorded(records[row.id], row):
                self._checked(row.id, now)
            else:
                self._wanted.add(row.id)
                self._off_the_list.add(row.id)
        return len(listed) >= LIST_PAGE and page < len(records) // LIST_PAGE + 1

    def _is_as_recorded(self, thread: ThreadRecord, row: ListedTopic) -> bool:
        heads = len(thread.members) + self._unlisted.get(row.id, 1)
        has_its_members = threads.is_borrowed(thread.key) or row.allowed_user_count == heads
        is_plain = row.is_pm and not row.archived and not row.groups
        return is_plain and has_its_members and row.closed == thread.closed

    def _checked(self, topic_id: int, at: datetime) -> None:
        self._seen_at[topic_id] = self._checked_at[topic_id] = at + timedelta.resolution
        self._wanted.discard(topic_id)
        self._off_the_list.discard(topic_id)

    def _threads(self) -> list[ThreadRecord]:
        of_game = self._store.threads.of_game
        return [one for game in self._games for one in of_game(game.name) if not one.left_at]

    def routine(self) -> Iterator[Check]:
        records = [one for one in self._threads() if not threads.is_borrowed(one.key)]
        pms = [one.topic_id for one in records if not threads.is_public(one.key)]
        pages = ceil(len(pms) / LIST_PAGE)
        yield from (partial(self._read_list, page) for page in range(pages - 1))
        if pms:
            yield partial(self._read_last_page, pages - 1, pms, self._forum.now())
        topics = (one.topic_id for one in records if threads.is_public(one.key))
        yield from (partial(self.look_at, topic_id) for topic_id in topics)

    def _read_last_page(self, page: int, pms: list[int], began: datetime) -> None:
        """A PM that was on no page may have been made public. The longest unchecked go first."""
        self._read_list(page)
        checked = sorted((self._checked_at.get(pm, began - _LONG_AGO), pm) for pm in pms)
        self._wanted.update(pm for at, pm in checked[:_FEW] if at <= began)
