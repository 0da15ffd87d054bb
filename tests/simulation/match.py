"""One game of a run, with a ledger of all that the forum really took from its people."""

from dataclasses import dataclass, field
from datetime import datetime

from forum_host.rules.protocol import EVERYONE, Place


@dataclass
class Version:
    at: datetime
    raw: str | None  # as its author meant it; None for a deletion
    shown: str | None  # as the forum had it, with any words of someone else's
    number: int = 1  # a quick edit makes no new one


@dataclass
class Sending:
    """One message, with every text that its author ever gave it."""

    seat: int
    post_id: int
    where: tuple[int, int]  # its topic and its post number
    place: Place
    is_public: bool
    versions: list[Version] = field(default_factory=list)
    thread: str | None = None  # its key; None for a PM that its sender started
    visible_at: datetime | None = None  # if the forum showed it late
    mail_date: datetime | None = None  # as its header claims, if it came by e-mail
    removed: bool = False  # deleted or moved by staff, or gone with its author's account
    forged: int = 0  # how many versions it had when someone else edited it


@dataclass
class Ruling:
    phase: int  # its number
    at: datetime
    verb: str
    words: str


class Match:
    """The people look over the daemon's shoulder to learn the deadline and their threads.

    The checks do not: they have only the ledgers and the forum.
    """

    def __init__(self, world, plan, rules, seed):
        self.world, self.keys, self.phases = world, plan.keys, plan.phases
        self.name, self.rules, self.seed = plan.keys["name"], rules, seed
        self.names = plan.keys["players"]  # as at the start: old names must keep working
        self.users = [world.forum.user(name) for name in self.names]
        self.ledger: list[Sending] = []
        self.extensions = {}  # by phase number: when the host gave it another minute
        self.holds = {}  # by phase number: when the host then approved, if they have
        self.rulings: list[Ruling] = []
        self.lockouts = []  # when staff closed or archived the game topic
        self.all_visible_at = 0.0
        self.planned = 0  # the number of the last phase whose timetable has been drawn

    @property
    def game(self):
        return self.world.games.get(self.name)

    def topic(self, key=EVERYONE):
        """The forum's own record of the thread, if it has been started."""
        return next(iter(self.parts(key)[-1:]), None)

    def parts(self, key=EVERYONE):
        """The thread's topics, oldest first; none while it is between two."""
        threads = self.world.store.threads
        parts = threads.history(self.name, key) if threads.current(self.name, key) else []
        return [self.world.forum.tables.topics[part.topic_id] for part in parts]
