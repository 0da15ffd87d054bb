"""A player's message, edit or deletion, as its game reads it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto

from forum_host.play import messages
from forum_host.play.clock import PhaseClock, When
from forum_host.play.edits import Edit
from forum_host.play.table import Table
from forum_host.play.turn import Turn
from forum_host.reading.message import Message
from forum_host.reading.topic_posts import Talk
from forum_host.rules.protocol import (
    EVERYONE,
    NOTE,
    Decision,
    Notice,
    Place,
    Scene,
    Sent,
    Timing,
    role_pm,
)


class Act(StrEnum):
    NEW = auto()
    EDITED = auto()
    DELETED = auto()
    DELETED_UNREAD = auto()  # its text was never seen
    RESTORED = auto()


@dataclass(frozen=True)
class Submission:
    act: Act
    sent: Sent
    thread: str
    at: datetime
    created_at: datetime
    new: Message
    old: Message  # before the edit or deletion
    edited_at: datetime | None = None  # set if it had already been edited when first seen
    talk: Talk | None = None  # of a new post in the game topic, in a game that votes there

    @property
    def reply_to(self) -> str:
        """Nothing is answered in a chat or the topic, where others would read it."""
        return role_pm(self.sent.seat) if self.sent.place is Place.CHAT else self.thread

    @property
    def is_empty(self) -> bool:
        return not (self.new.orders or self.new.post or self.old.orders or self.old.post)

    def changed(self, change: Callable[[Message], Message]) -> "Submission":
        """With the same change made to both versions of the message."""
        return replace(self, new=change(self.new), old=change(self.old))

    def in_its_place(self, table: Table, clock: PhaseClock) -> "Submission":
        """Without what a chat or the topic does not take."""
        if self.sent.place is not Place.CHAT:
            return self
        verbs = self._verbs_here(table, clock)
        return self.changed(lambda one: one.only(verbs))

    def misplaced(self, table: Table, clock: PhaseClock) -> Decision:
        """The answer to what `in_its_place` leaves out."""
        if self.sent.place is not Place.CHAT:
            return Decision()
        new, old, verbs = self.new, self.old, self._verbs_here(table, clock)
        in_topic = self.thread == EVERYONE
        votes_here = in_topic and table.topic_votes is not None
        in_place = verbs | {"confirm", NOTE} | ({"votecount"} if votes_here else set())
        strays = [one for one in new.orders if one.verb not in in_place and one not in old.orders]
        answers = []
        if strays or (in_topic and new.has_vote and not votes_here):
            where = "in_voting_topic" if votes_here else "in_topic" if in_topic else "in_chat"
            answers.append(Notice(f"receipts.misplaced.{where}", self.reply_to))
        elif new.has_vote and table.topic_votes and not in_topic:
            answers.append(Notice("receipts.vote_by_pm", self.reply_to))
        if near := [x for x in new.near_orders if x.verb in verbs and x not in old.near_orders]:
            answers.append(Notice("receipts.near_order", self.reply_to, {"orders": near}))
        return Decision(notices=answers)

    def _verbs_here(self, table: Table, clock: PhaseClock) -> frozenset[str]:
        if self.talk:  # an edit has none: as with a vote, a post counts as it was first posted
            return table.day_verbs(self.sent.seat, in_topic=True) | {"out"}
        chat = table.thread(self.thread)
        # What is sent between two phases is read in both, and a chat may be open in only one.
        is_open = chat.open or clock.when(self.at) is not When.IN_TIME
        return (chat.verbs if is_open and self.sent.seat in chat.seats else frozenset()) | {"out"}

    def only(self, table: Table, *timings: Timing, post: bool = False) -> "Submission":
        """Without all but the orders with these timings, and perhaps the post."""
        verbs = [verb for verb, its in table.timings(self.sent.seat).items() if its in timings]
        return self.changed(lambda one: replace(one.only(verbs), post=one.post if post else None))

    def split_at_last_orders(self, table: Table) -> tuple["Submission", "Submission"]:
        """The orders that count until the result is published, and all the rest."""
        rules, orders = table.last_orders, (*self.new.orders, *self.old.orders)
        last = [x for x in orders if rules and rules.is_last_order(table.state, self.sent.seat, x)]
        only_last = self.changed(lambda one: Message(tuple(x for x in one.orders if x in last)))
        return only_last, self.changed(lambda one: one.without(last))

    def scene(self, table: Table, clock: PhaseClock) -> Scene:
        return table.scene(clock.within(self.at), clock.deadline)

    def decide(self, table: Table, clock: PhaseClock) -> Decision:
        """What it does in the open phase."""
        scene, paused = self.scene(table, clock), clock.was_paused(self.at)
        if self.act is Act.EDITED:
            return Edit(table, self.sent, scene, paused).revise(self.old, self.new)
        turn = Turn(table, self.sent, scene, paused)
        return turn.retract() if self.act is Act.DELETED else turn.receive(self.new)

    def post_as_if_in_time(self, table: Table, clock: PhaseClock) -> Decision | None:
        """None if it brings no new post."""
        rules, post = table.sealed_posts, messages.post_in(table, self.new, self.sent.place)
        if not rules or not post or post == self.old.post:
            return None
        sent = replace(self.sent, edited=self.act is Act.EDITED)
        return rules.post(table.state, post, sent, self.scene(table, clock))

    def is_live(self, table: Table) -> bool:
        """Whether an edit to the message could still count."""
        standing = table.rules.standing(table.state, self.sent.seat)
        return self.sent.message in standing or bool(table.refused_parts(self.sent))
