"""A phase's times, and where a moment falls among them."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto


class When(Enum):
    MISSED = auto()  # in time for the last phase, but seen only after that had been approved
    BETWEEN = auto()  # after the last phase's deadline, and before this one opened
    IN_TIME = auto()
    LATE = auto()


@dataclass(frozen=True)
class PhaseClock:
    closed_before: datetime | None  # when the phase before it stopped taking messages
    opened_at: datetime
    deadline: datetime
    paused_at: datetime | None = None
    last_pause: tuple[datetime, datetime] | None = None
    time_left: timedelta = timedelta(0)  # what an interruption has cut off

    @property
    def due(self) -> datetime:
        """The deadline, but for an interruption."""
        return self.deadline + self.time_left

    @property
    def runs(self) -> bool:
        """A pause that began after the deadline stops only the publication."""
        return self.paused_at is None or self.paused_at > self.deadline

    def is_late(self, at: datetime) -> bool:
        return self.runs and at > self.deadline

    def when(self, at: datetime) -> When:
        """The first phase has none before it, so whoever has a role may play at once."""
        if self.closed_before is not None and at < self.opened_at:
            return When.MISSED if at <= self.closed_before else When.BETWEEN
        return When.LATE if self.is_late(at) else When.IN_TIME

    def was_paused(self, at: datetime) -> bool:
        if self.paused_at and at >= self.paused_at:
            return True
        return self.last_pause is not None and self.last_pause[0] <= at < self.last_pause[1]

    def shows(self, at: datetime) -> datetime:
        """In a pause it stands at its last instant, so that what a host does costs no time."""
        return min(at, self.paused_at - timedelta.resolution) if self.paused_at else at

    def overwrites(self, sent_at: datetime, changed_at: datetime) -> bool:
        """Sent in time and changed too late, so that the text at the deadline may be lost."""
        return self.is_late(changed_at) and not self.is_late(sent_at)

    def within(self, at: datetime) -> datetime:
        """The rules never see a time outside the phase, whenever a message is taken into it."""
        return min(max(at, self.opened_at), self.deadline)
