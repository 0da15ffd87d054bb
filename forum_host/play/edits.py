"""What a player's edit does."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from forum_host.play.messages import unknown_orders
from forum_host.play.turn import UNREAD, Turn, part_of
from forum_host.reading.message import Message, Order, SealedPost
from forum_host.reading.orders.styles import GENERAL_ORDERS
from forum_host.rules.protocol import POST, SENDER, Decision, Timing


class Edit(Turn):
    def revise(self, old: Message, new: Message) -> Decision:
        """An edit counts for the parts that changed, if they still stand or were just refused."""
        self.sent = replace(self.sent, edited=True)
        # Refused orders that the edit left alone may be mended by the next one.
        left_alone = (part_of(order) for order in new.orders if order in old.orders)
        self.refused += [part for part in left_alone if part in self.was_refused]
        final = {verb for verb, timing in self.timings.items() if timing is Timing.FINAL}
        self._revise_final(Counter(old.only(final).orders), Counter(new.only(final).orders))
        for verb in dict.fromkeys(order.verb for order in (*old.orders, *new.orders)):
            if verb not in final and verb not in GENERAL_ORDERS:
                self._revise_orders(verb, old.only([verb]).orders, new.only([verb]).orders)
        self._revise_post(self.post_in(old), self.post_in(new))
        self.answer(new.without(old.orders))
        if new.problems or new.near_orders or unknown_orders(new):
            self.remark_on(new)
        if not self.decision.notices and not self.in_chat:
            self.say("edit_ignored.no_change", SENDER)
        return self.finish()

    def _revise_final(self, old: Counter[Order], new: Counter[Order]) -> None:
        """An edit may put a new final order in the place of a refused one, and do no more."""
        dropped = Counter(part_of(order) for order in (old - new).elements())
        mended = (dropped & Counter(self.was_refused)).total()
        added = list((new - old).elements())
        if mended < dropped.total() or len(added) > mended + self.was_refused.count(UNREAD):
            self.say("edit_ignored.final", self.role_pm)
            return
        for order in added:
            self.order(order)

    def _revise_orders(self, verb: str, old: Collection[Order], new: Collection[Order]) -> None:
        if old == new:
            return
        if not new:
            if verb in self.standing:
                self.withdraw(verb)
        elif self.timings[verb] is Timing.QUESTION or self._can_change(verb, is_new=not old):
            for order in new:
                self.order(order)
        else:
            self.say("edit_ignored.order", self.role_pm)

    def _revise_post(self, old: SealedPost | None, new: SealedPost | None) -> None:
        if old == new:
            self.refused += [POST] if POST in self.was_refused else []
        elif new is None:
            if POST in self.standing:
                self.withdraw(POST)
        elif self._can_change(POST, is_new=old is None):
            self.post(new)
        else:
            self.say("edit_ignored.post", SENDER)

    def _can_change(self, verb_or_post: str, *, is_new: bool) -> bool:
        live = self.standing | {part.split()[0] for part in self.was_refused}
        return bool(live) if is_new else verb_or_post in live
