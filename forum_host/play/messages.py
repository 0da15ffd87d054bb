"""What a player's message, edit or deletion does.

The rules judge one order or post at a time. Here is decided which parts of a message reach them.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from forum_host.play.table import MessageRefused, Table
from forum_host.reading.emails import cut_history, is_only_history
from forum_host.reading.message import Held, Hold, Message, Order, SealedPost
from forum_host.reading.orders.styles import FIGURES_OF_SPEECH
from forum_host.reading.page import Credits
from forum_host.reading.reader import read_message
from forum_host.reading.topic_posts import Talk, cited_post, read_topic_post
from forum_host.reading.votes import VoteForms, find_vote_tags
from forum_host.rules.features import SecretVerbs, as_players_know_it
from forum_host.rules.problems import problem_words
from forum_host.rules.protocol import (
    HOSTS,
    NOTE,
    POST,
    SENDER,
    Decision,
    Notice,
    Place,
    Rules,
    Scene,
    Sent,
    Timing,
    role_pm,
)
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words

COMMON_VERBS = dict.fromkeys(("status", "help", "votecount", "confirm", "out"), Timing.QUESTION)
UNREAD = "?"  # stands among the refused parts for text that may have been meant as an order
_A_FEW_WORDS = 60
_MOST_ECHOED = 5
_VOTE_VERBS = frozenset({"vote", "unvote", "v", "uv"})


def verbs_of(rules: Rules[Any]) -> dict[str, Timing]:
    return {**COMMON_VERBS, **rules.verbs}


def timings_for(table: Table, seat: Seat) -> dict[str, Timing]:
    """One verb may act at once from one card, and wait for the night from another."""
    return verbs_of(table.rules) | dict.fromkeys(table.day_verbs(seat), Timing.FINAL)


def verbs_known_to(table: Table, seat: Seat | None) -> list[str]:
    rules = table.rules
    secret = rules.secret_verbs(table.state, seat) if isinstance(rules, SecretVerbs) else ()
    return [verb for verb in verbs_of(rules) if verb not in secret and verb != NOTE]


def read(
    table: Table,
    raw: str,
    cooked: str,
    place: Place,
    game_topics: Collection[int] = (),
    credits: Credits = MappingProxyType({}),
    seat: Seat | None = None,
) -> Message:
    """Take a message apart as this game reads it from this seat in this place."""
    sealed = table.sealed_posts
    message = read_message(
        raw,
        cooked,
        verbs_known_to(table, seat),
        players=known_roster(table),
        author=seat,
        vote_forms=sealed.vote_forms if sealed else VoteForms.ANY,
        slash_optional=place is Place.ROLE_PM or (place is Place.OWN_PM and not sealed),
        game_topics=game_topics,
        credits=credits,
        max_characters=sealed.max_characters if sealed else None,
    )
    if NOTE in table.rules.verbs:
        return _as_a_note(table, message, raw)
    return replace(
        message, post=message.post and _unless_note_to_hosts(message.post, message.orders)
    )


def _as_a_note(table: Table, message: Message, raw: str) -> Message:
    """Whatever goes beyond `/status` and its like is for the hosts, just as it was typed."""
    text, post = cut_history(raw).strip(), message.post
    # `/help Ann` may be an order of the hosts' game.
    named = (word.strip(",.!?") for order in message.orders for word in order.words.split())
    names_someone = any(table.roster.exactly(word) is not None for word in named)
    says_more = (post and not _leaving(message)) or message.unknown_verbs or message.problems
    if is_only_history(raw) or (message.orders and not (says_more or names_someone)):
        return message
    # By day a vote is also answered as one, since it may have been meant for the count.
    by_day = table.phase and table.phase.votes
    votes = tuple(verb for verb in message.unknown_verbs if by_day and verb in _VOTE_VERBS)
    orders = (*message.orders, Order(NOTE, text))
    return Message(orders, post if by_day and post and post.has_vote else None, votes)


def note_in(message: Message) -> str | None:
    return next((order.words for order in message.orders if order.verb == NOTE), None)


def read_talk(table: Table, cooked: str, seat: Seat, raw: str = "") -> tuple[Message, Talk]:
    """A post in the game topic, in a game that votes there."""
    assert table.topic_votes
    verbs, forms = verbs_known_to(table, seat), table.topic_votes.vote_forms
    return read_topic_post(cooked, verbs, table.roster, seat, forms, raw)


def known_roster(table: Table) -> Roster:
    """The names that players see and write."""
    sealed = table.sealed_posts
    return as_players_know_it(table.roster, sealed.pen_names(table.state) if sealed else ())


def _unless_note_to_hosts(post: SealedPost, orders: Iterable[Order]) -> SealedPost:
    """The words that go with `/out` or `/confirm` are for the hosts, however many they are."""
    for verb in (order.verb for order in orders if not post.wrapped):
        is_note = verb == "confirm" or (verb == "votecount" and post.count < _A_FEW_WORDS)
        if verb == "out" or (is_note and not post.has_vote and not post.hold):
            return replace(post, hold=Hold(Held.NOTE, f"/{verb}"))
    return post


def question_in(table: Table, message: Message, place: Place) -> str | None:
    """Text that stays in a player's PM, so that it can only be meant for the hosts."""
    text = message.post
    if text is None or place is Place.CHAT or post_in(table, message, place):
        return None
    is_brief = text.count < _A_FEW_WORDS and "?" not in text.text
    is_about_an_order = is_brief and bool(message.orders or message.near_orders)
    is_answered = is_about_an_order or text.is_small_talk or text.only_vote or _leaving(message)
    return None if is_answered else text.text


def _leaving(message: Message) -> bool:
    return any(order.verb == "out" for order in message.orders)


def post_in(table: Table, message: Message, place: Place) -> SealedPost | None:
    """The text that is meant for the public, if any."""
    post = message.post
    if post is None or not table.sealed_posts or place is Place.CHAT:
        return None
    return post if post.wrapped or place is not Place.ROLE_PM else None


def keeping(table: Table, seat: Seat, message: Message, *timings: Timing) -> Message:
    """Only the message's orders with these timings."""
    verbs = timings_for(table, seat)
    return Message(tuple(order for order in message.orders if verbs[order.verb] in timings))


def receive(
    table: Table, message: Message, sent: Sent, scene: Scene, *, paused: bool = False
) -> Decision:
    turn = _Turn(table, sent, scene, paused)
    for order in message.orders:
        if order.verb not in COMMON_VERBS:
            turn.order(order)
    if post := post_in(table, message, sent.place):
        turn.post(post)
    turn.answer(message)  # last, so that `/status` shows what the rest has set
    turn.remark_on(message)
    return turn.finish()


def revise(
    table: Table, old: Message, new: Message, sent: Sent, scene: Scene, *, paused: bool = False
) -> Decision:
    """An edit counts for the parts that changed, if they still stand or were just refused."""
    turn = _Turn(table, replace(sent, edited=True), scene, paused)
    turn.revise_orders(old, new)
    turn.revise_post(post_in(table, old, sent.place), post_in(table, new, sent.place))
    turn.answer(new, old)
    if new.problems or new.near_orders or _meant_as_orders(new.unknown_verbs):
        turn.remark_on(new)
    if not turn.decision.notices and sent.place is not Place.CHAT:
        turn.say("edit_ignored.no_change", SENDER)
    return turn.finish()


def retract(table: Table, sent: Sent, scene: Scene) -> Decision:
    """A deleted message takes with it what it set."""
    turn = _Turn(table, sent, scene)
    for part in sorted(turn.standing):
        turn.withdraw(part)
    if not turn.standing and sent.place is not Place.CHAT:
        turn.say("edit_ignored.deleted", SENDER)
    return turn.finish()


def answer_late(table: Table, message: Message, sent: Sent, scene: Scene) -> Decision:
    """Answer a message from between a deadline and publication. It changes nothing yet."""
    turn = _Turn(table, sent, scene)
    verbs = turn.verbs
    for order in message.orders:
        if order.verb in COMMON_VERBS:
            continue
        if verbs[order.verb] is Timing.QUESTION:
            turn.order(order)
        elif order.verb == NOTE:
            if sent.place is not Place.CHAT:
                turn.say("held_note", SENDER)
        elif order.verb in table.day_verbs(sent.seat):
            turn.say("late_day_order", role_pm(sent.seat), order=order)
        else:
            is_held = verbs[order.verb] is Timing.HELD
            turn.say("held_order" if is_held else "late_order", role_pm(sent.seat), order=order)
    turn.answer(message)
    if post := post_in(table, message, sent.place):
        if post.hold and post.hold.why in (Held.ASIDE, Held.NOTE):
            turn.post(post)  # no post, so not late
        else:
            turn.say("late_post", SENDER)
        message = replace(message, post=None, near_orders=())
    if message.post or message.problems or message.unknown_verbs or not turn.decision.notices:
        turn.remark_on(message)
    return Decision(notices=turn.decision.notices)


def carry_over(table: Table, message: Message, sent: Sent, scene: Scene) -> Decision:
    """Take a late message's held orders into the next phase."""
    turn = _Turn(table, sent, scene)
    for order in keeping(table, sent.seat, message, Timing.HELD).orders:
        turn.order(order)
    # An edit may bring a late post into this phase, unless a host accepted it into the last.
    if post_in(table, message, sent.place) and sent.message not in table.published:
        turn.refused.append(POST)
    return turn.finish()


def _meant_as_orders(unknown_verbs: Iterable[str]) -> list[str]:
    return [verb for verb in unknown_verbs if verb not in FIGURES_OF_SPEECH]


def _line(order: Order) -> str:
    return f"{order.verb} {order.words}"


class _Turn:
    """One message's parts, each judged on the state that the earlier ones left."""

    def __init__(self, table: Table, sent: Sent, scene: Scene, paused: bool = False) -> None:
        self.table, self.sent, self.scene, self.paused = table, sent, scene, paused
        self.rules = table.rules
        self.to_sender = role_pm(sent.seat) if sent.place is Place.CHAT else SENDER
        self.verbs = timings_for(table, sent.seat)
        self.decision = Decision()
        self.refused: list[str] = []
        self.standing = self.rules.standing(table.state, sent.seat).get(sent.message, frozenset())
        refusal = table.refusals.get(sent.seat)
        self.was_refused = refusal.parts if refusal and refusal.message == sent.message else ()

    def say(self, key: str, to: str, **data: Any) -> None:
        self.decision += Decision(notices=[Notice(f"receipts.{key}", to, data)])

    def take(self, decision: Decision, part: str) -> None:
        self.decision += decision
        self.table = self.table.after(decision.events)
        if decision.refused:
            self.refused.append(part)

    def order(self, order: Order) -> None:
        seat, state = self.sent.seat, self.table.state
        if self.table.sealed_posts and find_vote_tags(order.words):
            # The whole line was cut as the order, so the vote is gone from the post.
            self.say("vote_in_order", role_pm(seat), order=order)
            self.refused.append(_line(order))
        elif self.paused and self.verbs[order.verb] is Timing.FINAL:
            self.say("paused_order", role_pm(seat), order=order)
            self.refused.append(_line(order))
        else:
            self.take(self.rules.order(state, order, self.sent, self.scene), _line(order))

    def post(self, post: SealedPost) -> None:
        if rules := self.table.sealed_posts:
            self.take(rules.post(self.table.state, post, self.sent, self.scene), POST)
        if post.hold and post.hold.why is Held.ASIDE:
            self.say("question", HOSTS, seat=self.sent.seat, text=post.text)

    def answer(self, message: Message, before_edit: Message | None = None) -> None:
        """The orders that every game has. They change nothing."""
        seat, old = self.sent.seat, before_edit.orders if before_edit else ()
        asked = {
            one.verb: one for one in message.orders if one.verb in COMMON_VERBS and one not in old
        }
        if leaving := asked.pop("out", None):
            rest = message.post.text if message.post and not message.post.wrapped else ""
            self.say("wants_out", HOSTS, seat=seat, text=f"{leaving.words} {rest}".strip())
            self.say("out", self.to_sender)
        if asked.pop("confirm", None):
            self.say("confirmed", self.to_sender)
        if self.table.sealed_posts and asked.pop("votecount", None):
            self.say("votes_are_sealed", self.to_sender)
        if "votecount" in asked and (count := self._earlier_count(asked["votecount"])):
            self.decision += Decision(notices=[Notice(count.key, self.to_sender, count.facts)])
            del asked["votecount"]
        rules = self.rules
        for ask in dict.fromkeys(rules.help if verb == "help" else rules.status for verb in asked):
            answer = ask(self.table.state, seat)
            self.decision += Decision(notices=[Notice(answer.key, role_pm(seat), answer.facts)])
        # It shows the role, so it goes to the role PM alone.
        if asked and self.sent.place in (Place.POSTING_PM, Place.OWN_PM):
            pointer = Notice("receipts.answered_elsewhere", SENDER)
            self.decision = Decision(notices=[pointer]) + self.decision

    def _earlier_count(self, order: Order) -> Words | None:
        rules, cited = self.table.topic_votes, cited_post(order.words)
        return rules.earlier_count(self.table.state, cited) if rules and cited else None

    def withdraw(self, part: str) -> None:
        self.take(self.rules.withdraw(self.table.state, part, self.sent, self.scene), part)

    def remark_on(self, message: Message) -> None:
        """Account for whatever in the message was neither an order nor a post."""
        post = post_in(self.table, message, self.sent.place)
        if post or (self.sent.place is Place.CHAT and not message.problems):
            return  # a post's receipt names its own problems, and chat is just chat
        kept_private = message.post is not None and self.table.sealed_posts is not None
        unknown = _meant_as_orders(message.unknown_verbs)
        has_vote = bool(message.post and message.post.has_vote)
        near = [
            x for x in message.near_orders if unknown or self.verbs[x.verb] is not Timing.QUESTION
        ]
        is_unread = kept_private or not message.orders
        if (has_vote or _VOTE_VERBS.intersection(unknown)) and self.table.topic_votes:
            self.say("vote_by_pm", SENDER)
        elif message.problems or unknown or has_vote or (is_unread and not near):
            for problem in message.problems:
                self.say("not_an_order.problem", self.to_sender, problem=problem_words(problem))
            verbs = [f"/{verb}" for verb in unknown if verb not in _VOTE_VERBS][:_MOST_ECHOED]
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
        if is_vote or (message.post and message.post.has_vote):
            return "no_votes"
        return "none_found"

    def revise_orders(self, old: Message, new: Message) -> None:
        # Refused orders that the edit left alone may be mended by the next one.
        self.refused += [_line(order) for order in new.orders if self._left_refused(order, old)]
        self._revise_final(
            keeping(self.table, self.sent.seat, old, Timing.FINAL).orders,
            keeping(self.table, self.sent.seat, new, Timing.FINAL).orders,
        )
        refused_verbs = {part.split()[0] for part in self.was_refused}
        for verb in dict.fromkeys(order.verb for order in (*old.orders, *new.orders)):
            before = [order for order in old.orders if order.verb == verb]
            after = [order for order in new.orders if order.verb == verb]
            if before == after or self.verbs[verb] is Timing.FINAL or verb in COMMON_VERBS:
                continue
            if not after:
                if verb in self.standing:
                    self.withdraw(verb)
            elif self.verbs[verb] is Timing.QUESTION or self._editable(
                verb, refused_verbs, is_new=not before
            ):
                for order in after:
                    self.order(order)
            else:
                self.say("edit_ignored.order", role_pm(self.sent.seat))

    def _left_refused(self, order: Order, old: Message) -> bool:
        return order in old.orders and _line(order) in self.was_refused

    def _revise_final(self, before: Iterable[Order], after: Iterable[Order]) -> None:
        """An edit may put a new final order in the place of a refused one, and do no more."""
        old, new = Counter(before), Counter(after)
        dropped = Counter(_line(order) for order in (old - new).elements())
        mended = (dropped & Counter(self.was_refused)).total()
        added = list((new - old).elements())
        if mended < dropped.total() or len(added) > mended + self.was_refused.count(UNREAD):
            self.say("edit_ignored.final", role_pm(self.sent.seat))
            return
        for order in added:
            self.order(order)

    def revise_post(self, old: SealedPost | None, new: SealedPost | None) -> None:
        if old == new:
            self.refused += [POST] if POST in self.was_refused else []
        elif new is None:
            if POST in self.standing:
                self.withdraw(POST)
        elif self._editable(POST, set(self.was_refused), is_new=old is None):
            self.post(new)
        else:
            self.say("edit_ignored.post", SENDER)

    def _editable(self, part: str, refused: set[str], *, is_new: bool) -> bool:
        if is_new:
            return bool(self.standing or self.was_refused)
        return part in self.standing or part in refused

    def finish(self) -> Decision:
        parts = tuple(self.refused)
        if parts == self.was_refused:
            return self.decision
        refusal = MessageRefused(seat=self.sent.seat, message=self.sent.message, parts=parts)
        return self.decision + Decision([refusal])
