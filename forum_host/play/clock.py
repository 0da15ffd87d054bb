"""A phase's times, and where a moment falls among them."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class PhaseClock:
    closed_before: datetime | None  # when the phase before it stopped taking messages
    opened_at: datetime
    deadline: datetime
    paused_at: datetime | None = None
    last_pause: tuple[datetime, datetime] | None = None

    @property
    def runs(self) -> bool:
        """A pause that began after the deadline stops only the publication."""
        return self.paused_at is None or self.paused_at > self.deadline

    def is_late(self, at: datetime) -> bool:
        return self.runs and at > self.deadline

    def is_from_before(self, at: datetime) -> bool:
        """The first phase has none before it, so whoever has a role may play at once."""
        return self.closed_before is not None and at < self.opened_at

    def was_missed(self, at: datetime) -> bool:
        """In time for the last phase, but seen only after that had been approved."""
        return self.closed_before is not None and at <= self.closed_before

    def was_paused(self, at: datetime) -> bool:
        if self.paused_at and at >= self.paused_at:
            return True
        return self.last_pause is not None and self.last_pause[0] <= at < self.last_pause[1]

    def overwrites(self, sent_at: datetime, changed_at: datetime) -> bool:
        """Sent in time and changed too late, so that the text at the deadline may be lost."""
        return self.is_late(changed_at) and not self.is_late(sent_at)

    def within(self, at: datetime) -> datetime:
        """The rules never see a time outside the phase, whenever a message is taken into it."""
        return min(max(at, self.opened_at), self.deadline)
