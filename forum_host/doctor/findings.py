"""What one of the doctor's checks found."""

from dataclasses import dataclass
from enum import StrEnum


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
