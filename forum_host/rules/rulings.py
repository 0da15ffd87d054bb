"""The hosts' rulings (C22), and the part of the protocol for a game whose days they can change."""

from datetime import datetime
from typing import ClassVar, Literal, Protocol, runtime_checkable

from forum_host.reading.topic_posts import Talk
from forum_host.rules.protocol import AnyState, Decision, Event, Scene, Sent
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words

Choice = Seat | Literal["nobody", "unvote", "nothing"]


class Ruled(Event):
    """A ruling that `/undo` can take back until the phase's result is published."""

    kind: ClassVar[str] = "play.ruled"
    verb: str
    at: datetime
    due: datetime  # the deadline, whatever may have stopped the phase before it
    seat: Seat | None = None  # whose vote, post or life it is about
    words: str = ""
    choice: Choice | None = None
    where: tuple[int, int] = (0, 0)  # the post to count, or else the topic's next
    posted_at: datetime | None = None  # of the post to count
    is_late: bool = False  # the ruling, or the post to count, came after `due`


class Undone(Event):
    """The latest ruling is taken back."""

    kind: ClassVar[str] = "play.undone"
    due: datetime


@runtime_checkable
class DayRulings(Protocol[AnyState]):
    """Its `apply` is also given every `Ruled` and `Undone`."""

    def refusal(self, state: AnyState, ruled: Ruled) -> Words | None: ...

    def is_stopped(self, state: AnyState) -> bool:
        """Whether something stands that ends the day, or interrupts it."""

    def is_interrupted(self, state: AnyState) -> bool:
        """Whether it is stopped only for a death, and so does not end with its draft."""

    def news_of(
        self, before: AnyState, after: AnyState, ruled: Ruled, scene: Scene, *, undone: bool
    ) -> Decision:
        """For the topic, and for the host as `SENDER`. `scene.is_closed` is as things now stand."""

    def late_post(self, state: AnyState, talk: Talk, sent: Sent, scene: Scene) -> Decision:
        """One from after the day was stopped, whose vote counts if that is taken back."""
