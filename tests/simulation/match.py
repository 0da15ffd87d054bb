"""One game of a run, with a ledger of all that the forum really took from its people."""

from dataclasses import dataclass, field
from datetime import datetime

from forum_host.rules.protocol import EVERYONE, Place


@dataclass
class Version:
    at: datetime
    raw: str | None  # None for a deletion
    cooked: str | None


@dataclass
class Sending:
    """One message, with every text that its author ever gave it."""

    seat: int
    post_id: int
    where: tuple[int, int]  # its topic and its post number
    place: Place
    is_public: bool
    versions: list[Version] = field(default_factory=list)
    trashed: bool = False
    forged: bool = False  # someone else has edited it


class Match:
    """The people look over the daemon's shoulder to learn the deadline and their threads."""

    def __init__(self, world, plan):
        self.world, self.keys, self.phases = world, plan.keys, plan.phases
        self.name = plan.keys["name"]
        self.names = plan.keys["players"]  # as at the start: old names must keep working
        self.users = [world.forum.user(name) for name in self.names]
        self.ledger: list[Sending] = []
        self.extensions = {}  # by phase number
        self.holds = {}  # by phase number: when the host then approved, if they have
        self.all_visible_at = 0.0
        self.planned = 0  # the number of the last phase whose timetable has been drawn

    @property
    def game(self):
        return self.world.games.get(self.name)

    @property
    def threads(self):
        return self.world.store.threads.of_game(self.name)

    def topic(self, key=EVERYONE):
        """The forum's own record of the thread, if it has been started."""
        thread = self.world.store.threads.current(self.name, key)
        return thread and self.world.forum.tables.topics[thread.topic_id]
