"""What one of the doctor's checks found."""

from dataclasses import dataclass
from enum import StrEnum

from forum_host.render.renderer import Renderer
from forum_host.rules.words import Words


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


def forum_warning(subject: str, said: Words, bot: str, prefix: str = "") -> Finding:
    """In the words that the daemon would use to the hosts."""
    return warning(subject, prefix + Renderer(bot=bot).render(said.key, said.facts))
