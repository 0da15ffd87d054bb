"""Builds one decision, applying each event as it goes so that later steps see it."""

from collections.abc import Callable
from typing import Any, Generic

from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Event, Notice, Scene, State, View


class DecisionBuilder(Generic[State]):
    def __init__(self, state: State, apply: Callable[[State, Event], State], scene: Scene) -> None:
        self.state, self._apply, self.scene = state, apply, scene
        self.events: list[Event] = []
        self.notices: list[Notice] = []
        self.reasoning: list[Notice] = []
        self.flags: list[Notice] = []

    def happen(self, event: Event) -> None:
        self.events.append(event)
        self.state = self._apply(self.state, event)

    def say(self, key: str, to: str, /, **facts: Any) -> None:
        self.notices.append(Notice(key, to, facts))

    def explain(self, key: str, /, **facts: Any) -> None:
        self.reasoning.append(Notice(key, HOSTS, facts))

    def announce(self, page: str, view: View) -> None:
        self.notices.append(Notice(page, EVERYONE, view))

    def decision(self) -> Decision:
        return Decision(self.events, self.notices, flags=self.flags, reasoning=self.reasoning)
