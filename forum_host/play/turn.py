"""What a player's message or its deletion does.

The rules judge one order or post at a time. Here is decided which parts of a message reach them.
"""

from dataclasses import replace
from typing import Any

from forum_host.play.messages import post_in, unknown_orders
from forum_host.play.table import MessageRefused, Table
from forum_host.reading.message import Held, Message, Order, SealedPost
from forum_host.reading.orders.styles import GENERAL_ORDERS, VOTE_VERBS
from forum_host.reading.topic_posts import cited_post
from forum_host.reading.votes.tags import find_vote_tags
from forum_host.rules.problems import problem_words
from forum_host.rules.protocol import (
    HOSTS,
    NOTE,
    POST,
    SENDER,
    Decision,
    Notice,
    Place,
    Scene,
    Sent,
    Timing,
    role_pm,
)
from forum_host.rules.words import Words

UNREAD = "?"  # stands among the refused parts for text that may have been meant as an order
_MOST_ECHOED = 5


def part_of(order: Order) -> str:
    """How an order is listed among a message's refused parts."""
    return f"{order.verb} {order.words}"


class Turn:
    """One message's parts, each judged on the state that the earlier ones left."""

    def __init__(self, table: Table, sent: Sent, scene: Scene, paused: bool = False) -> None:
        self.table, self.sent, self.scene, self.paused = table, sent, scene, paused
        self.rules, self.timings = table.rules, table.timings(sent.seat)
        self.role_pm, self.in_chat = role_pm(sent.seat), sent.place is Place.CHAT
        self.to_sender = self.role_pm if self.in_chat else SENDER
        self.decision = Decision()
        self.refused: list[str] = []
        self.standing = self.rules.standing(table.state, sent.seat).get(sent.message, frozenset())
        self.was_refused = table.refused_parts(sent)

    def receive(self, message: Message) -> Decision:
        for order in message.orders:
            if order.verb not in GENERAL_ORDERS:
                self.order(order)
        if post := self.post_in(message):
            self.post(post)
        self.answer(message)  # last, so that `/status` shows what the rest has set
        self.remark_on(message)
        return self.finish()

    def retract(self) -> Decision:
        """A deleted message takes with it what it set."""
        for part in sorted(self.standing):
            self.withdraw(part)
        if not self.standing and not self.in_chat:
            self.say("edit_ignored.deleted", SENDER)
        return self.finish()

    def answer_late(self, message: Message) -> Decision:
        """Answer a message from between a deadline and publication. It changes nothing yet."""
        day_verbs = self.table.day_verbs(self.sent.seat)
        for order in message.orders:
            if order.verb in GENERAL_ORDERS:
                continue
            if self.timings[order.verb] is Timing.QUESTION:
                self.order(order)
            elif order.verb == NOTE:
                if not self.in_chat:
                    self.say("held_note", SENDER)
            elif order.verb in day_verbs:
                self.say("late_day_order", self.role_pm, order=order)
            else:
                is_held = self.timings[order.verb] is Timing.HELD
                self.say("held_order" if is_held else "late_order", self.role_pm, order=order)
        self.answer(message)
        if post := self.post_in(message):
            if post.hold and post.hold.why in (Held.ASIDE, Held.NOTE):
                self.post(post)  # no post, so not late
            else:
                self.say("late_post", SENDER)
            message = replace(message, post=None, near_orders=())
        if message.post or message.problems or message.unknown_verbs or not self.decision.notices:
            self.remark_on(message)
        return Decision(notices=self.decision.notices)

    def carry_over(self, message: Message) -> Decision:
        """Take a late message's held orders into the next phase."""
        for order in message.orders:
            if self.timings[order.verb] is Timing.HELD:
                self.order(order)
        # An edit may bring a late post into this phase, unless a host accepted it into the last.
        if self.post_in(message) and self.sent.message not in self.table.published:
            self.refused.append(POST)
        return self.finish()

    def post_in(self, message: Message) -> SealedPost | None:
        return post_in(self.table, message, self.sent.place)

    def say(self, key: str, to: str, **facts: Any) -> None:
        self.tell(to, Words(f"receipts.{key}", facts))

    def tell(self, to: str, said: Words) -> None:
        self.decision += Decision(notices=[Notice(said.key, to, said.facts)])

    def take(self, decision: Decision, part: str) -> None:
        self.decision += decision
        self.table = self.table.after(decision.events)
        if decision.refused:
            self.refused.append(part)

    def order(self, order: Order) -> None:
        part = part_of(order)
        if self.table.sealed_posts and find_vote_tags(order.words):
            # The whole line was cut as the order, so the vote is gone from the post.
            self.say("vote_in_order", self.role_pm, order=order)
            self.refused.append(part)
        elif self.paused and self.timings[order.verb] is Timing.FINAL:
            self.say("paused_order", self.role_pm, order=order)
            self.refused.append(part)
        else:
            self.take(self.rules.order(self.table.state, order, self.sent, self.scene), part)

    def post(self, post: SealedPost) -> None:
        if rules := self.table.sealed_posts:
            self.take(rules.post(self.table.state, post, self.sent, self.scene), POST)
        if post.hold and post.hold.why is Held.ASIDE:
            self.say("question", HOSTS, seat=self.sent.seat, text=post.text)

    def withdraw(self, part: str) -> None:
        self.take(self.rules.withdraw(self.table.state, part, self.sent, self.scene), part)

    def answer(self, message: Message) -> None:
        """The orders that every game has. They change nothing."""
        rules, seat = self.rules, self.sent.seat
        asked = {order.verb: order for order in message.only(GENERAL_ORDERS).orders}
        if leaving := asked.pop("out", None):
            rest = message.post.text if message.post and not message.post.wrapped else ""
            self.say("wants_out", HOSTS, seat=seat, text=f"{leaving.words} {rest}".strip())
            self.say("out", self.to_sender)
        if asked.pop("confirm", None):
            self.say("confirmed", self.to_sender)
        if self.table.sealed_posts and asked.pop("votecount", None):
            self.say("votes_are_sealed", self.to_sender)
        if "votecount" in asked and (count := self._earlier_count(asked["votecount"])):
            self.tell(self.to_sender, count)
            del asked["votecount"]
        # The count as it stands now is a part of the status.
        for ask in dict.fromkeys(rules.help if verb == "help" else rules.status for verb in asked):
            self.tell(self.role_pm, ask(self.table.state, seat))
        # It shows the role, so it goes to the role PM alone.
        if asked and self.sent.place in (Place.POSTING_PM, Place.OWN_PM):
            pointer = Notice("receipts.answered_elsewhere", SENDER)
            self.decision = Decision(notices=[pointer]) + self.decision

    def _earlier_count(self, order: Order) -> Words | None:
        rules, cited = self.table.topic_votes, cited_post(order.words)
        return rules.earlier_count(self.table.state, cited) if rules and cited else None

    def remark_on(self, message: Message) -> None:
        """Account for whatever in the message was neither an order nor a post."""
        if self.post_in(message) or (self.in_chat and not message.problems):
            return  # a post's receipt names its own problems, and chat is just chat
        kept_private = message.post is not None and self.table.sealed_posts is not None
        unknown, has_vote = unknown_orders(message), message.has_vote
        near = [
            x for x in message.near_orders if unknown or self.timings[x.verb] is not Timing.QUESTION
        ]
        is_unread = kept_private or not message.orders
        if (has_vote or VOTE_VERBS.intersection(unknown)) and self.table.topic_votes:
            self.say("vote_by_pm", SENDER)
        elif message.problems or unknown or has_vote or (is_unread and not near):
            for problem in message.problems:
                self.say("not_an_order.problem", self.to_sender, problem=problem_words(problem))
            verbs = [f"/{verb}" for verb in unknown if verb not in VOTE_VERBS][:_MOST_ECHOED]
            if verbs:
                self.say("not_an_order.unknown", self.to_sender, verbs=verbs)
            elif not message.problems:
                why = self._why_no_order(message, is_vote=bool(unknown))
                self.say(f"not_an_order.{why}", self.to_sender, has_vote=has_vote)
            self.refused += [UNREAD] * max(1, len(unknown))
        elif near:
            self.refused.append(UNREAD)
        if near:
            self.say("near_order", self.to_sender, orders=near)

    def _why_no_order(self, message: Message, *, is_vote: bool) -> str:
        if self.table.sealed_posts and is_vote:
            return "vote_line"
        if self.table.sealed_posts and message.post:
            return "rest_kept_private" if message.orders else "kept_private"
        if is_vote or message.has_vote:
            return "no_votes"
        return "none_found"

    def finish(self) -> Decision:
        parts = tuple(self.refused)
        if parts == self.was_refused:
            return self.decision
        refusal = MessageRefused(seat=self.sent.seat, message=self.sent.message, parts=parts)
        return self.decision + Decision([refusal])
