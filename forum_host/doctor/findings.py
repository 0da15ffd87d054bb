"""What one of the doctor's checks found."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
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
    asks: tuple[str, ...] = ()  # what only the admin can do about it: keys, with the same facts

    def asking(self, *asks: str) -> "Finding":
        return replace(self, asks=asks)

    def text(self, bot: str) -> str:
        return Renderer(bot=bot).render(self.said.key, self.said.facts)


def request_to_admin(findings: Iterable[Finding], bot: str) -> str | None:
    """A message for the host to paste, with each thing once. None if nothing is missing."""
    renderer = Renderer(bot=bot)
    asks = [renderer.render(ask, one.said.facts) for one in findings for ask in one.asks]
    return renderer.say("doctor.request", asks=list(dict.fromkeys(asks))) if asks else None


def _finding(level: Level, subject: str, key: str, /, **facts: object) -> Finding:
    return Finding(level, subject, Words(key, facts))


ok = partial(_finding, Level.OK)
warning = partial(_finding, Level.WARNING)
failed = partial(_finding, Level.FAILED)
