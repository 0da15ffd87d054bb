"""What one of the doctor's checks found."""

from dataclasses import dataclass
from enum import StrEnum

from forum_host.hosting.course.threads.foresight import Snag
from forum_host.render.renderer import built_in


class Level(StrEnum):
    OK = "ok"
    WARNING = "warning"  # games can be run
    FAILED = "FAILED"


@dataclass(frozen=True)
class Finding:
    level: Level
    subject: str
    text: str  # unless all is well, it says how to mend it


def ok(subject: str, text: str) -> Finding:
    return Finding(Level.OK, subject, text)


def warning(subject: str, text: str) -> Finding:
    return Finding(Level.WARNING, subject, text)


def failed(subject: str, text: str) -> Finding:
    return Finding(Level.FAILED, subject, text)


def foreseen(subject: str, snag: Snag, bot: str, prefix: str = "") -> Finding:
    """In the words that the daemon would use to the hosts."""
    return warning(subject, prefix + worded("hosts/snag", snag=snag, bot=bot))


def worded(template: str, **data: object) -> str:
    return built_in(template, **data)
