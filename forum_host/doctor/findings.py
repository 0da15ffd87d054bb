"""What one of the doctor's checks found."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial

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
    said: Words

    def text(self, bot: str) -> str:
        return Renderer(bot=bot).render(self.said.key, self.said.facts)


def _finding(level: Level, subject: str, key: str, /, **facts: object) -> Finding:
    return Finding(level, subject, Words(key, facts))


ok = partial(_finding, Level.OK)
warning = partial(_finding, Level.WARNING)
failed = partial(_finding, Level.FAILED)
