"""Posts that a topic's numbers show to exist, and that have never been seen.

The forum may have shown one very late, or staff may have deleted or moved it. What can still be had
is read, and the rest is reported, as it may have held a vote or an order.
"""

from datetime import datetime

from forum_host.discourse.forum import Forum
from forum_host.hosting.game.failures import Failures
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.hosting.inbound.items import item_of
from forum_host.store.inbox import Change
from forum_host.store.snapshots import Snapshot
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord

_MOST = 20  # in one topic and phase; beyond that the hosts must look anyway


class Gaps:
    def __init__(
        self, store: Store, forum: Forum, failures: Failures, changes: ChangeFinder
    ) -> None:
        self._store, self._forum, self._failures, self._changes = store, forum, failures, changes
        self._asked: set[tuple[int, int, datetime]] = set()  # the budget may end between two

    def unasked(
        self, thread: ThreadRecord, since: datetime, deadline: datetime, highest: int = 0
    ) -> list[int]:
        """Among its posts since then. `highest` is its last number, if the forum has said."""
        missing = self._store.snapshots.gaps(thread.topic_id, since, highest)[:_MOST]
        others = (number for number in missing if number != thread.last_number)
        return [one for one in others if (thread.topic_id, one, deadline) not in self._asked]

    def fill(self, thread: ThreadRecord, numbers: list[int], deadline: datetime) -> None:
        """May raise `Postponed`."""
        topic_id = thread.topic_id
        for number in numbers:
            with self._failures.trying(("gap", topic_id), [thread.game], topic_id):
                post = self._forum.post_by_number(topic_id, number)
                if post and post.user_id:  # a deleted account's posts name nobody
                    self._changes.take([post], {}, {}, private=False)
                else:
                    self._report(topic_id, number)
            self._asked.add((topic_id, number, deadline))

    def _report(self, topic_id: int, number: int) -> None:
        waiting = (one for one in self._store.inbox.to_read() if one.kind == Change.MISSING)
        if any((one.topic_id, one.post_number) == (topic_id, number) for one in waiting):
            return  # from before a restart
        before, after = self._store.snapshots.around(topic_id, number)
        since, until = before or self._forum.now(), after or self._forum.now()
        gap = Snapshot(0, False, topic_id, number, 0, "", since, since, False, True, "", "")
        with self._store.transaction():
            self._store.inbox.put(item_of(Change.MISSING, until, gap))
