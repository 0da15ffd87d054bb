"""A game whose cards may be written as mappings, with flavour."""

from collections.abc import Mapping, Sequence
from typing import Protocol, runtime_checkable

from forum_host.rules.protocol import Decision, Scene


@runtime_checkable
class WrittenCards(Protocol):
    def stage_written(
        self, cards: Sequence[str | Mapping[str, str]], phase: str | None, scene: Scene
    ) -> Decision:
        """As `stage`, but each card is checked as it would be in a set-up."""
