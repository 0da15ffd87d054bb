"""A player's message, edit or deletion, judged by when the forum says that it was made."""

from dataclasses import replace
from datetime import timedelta

from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.play import messages
from forum_host.reading.message import Message, SealedPost
from forum_host.rules.protocol import EVERYONE, Decision, Place, Sent, Timing, role_pm
from forum_host.rules.roster import Seat
from forum_host.store.inbox import Change, Item, Status
from forum_host.store.outbox import Priority

# Ten times what the forum itself lets a person send.
MESSAGES_A_MINUTE = 120


class Submission:
    """An item as its game reads it."""

    def __init__(self, game: Game, item: Item, key: str, seat: Seat) -> None:
        self.item, self.key, self.seat = item, key, seat
        self.place = threads.place_of(key)
        self.sent = Sent(seat, item.post_id, self.place)
        # Nothing is answered in a chat or the topic, where others would read it.
        self.reply_to = role_pm(seat) if self.place is Place.CHAT else key
        has_text = item.kind in (Change.NEW, Change.EDITED)
        self.new = self._read(game, item.raw, item.cooked) if has_text else Message()
        self.old = self._read(game, item.old_raw, item.old_cooked) if item.old_raw else Message()
        self.misplaced = Message()
        if self.place is Place.CHAT:
            self._keep_what_the_chat_takes(game)

    @classmethod
    def stored(cls, tx: Transaction, item: Item) -> "Submission":
        """For an item that has been read before."""
        at_topic = tx.store.threads.at(item.topic_id)
        keys = [thread.key for thread in at_topic if thread.game == tx.game.name]
        key = next(key for key in keys if threads.kind_of(key) != "ask")
        assert item.seat is not None
        return cls(tx.game, item, key, item.seat)

    def _read(self, game: Game, raw: str, cooked: str) -> Message:
        posted = game.posted if "quote" in raw.lower() else ()
        names = game.table.roster.names
        credits = {
            (post.topic_id, post.post_number): names[post.author]
            for post in posted
            if post.author is not None
        }
        topics = {post.topic_id for post in posted}
        return messages.read(game.table, raw, cooked, self.place, topics, credits)

    def _keep_what_the_chat_takes(self, game: Game) -> None:
        chat = threads.chat_of(game, self.key)
        verbs = chat.verbs if chat.open and self.seat in chat.seats else frozenset()
        new, old = self.new, self.old
        strays = [one for one in new.orders if one.verb not in verbs and one not in old.orders]
        self.misplaced = Message(tuple(strays), new.post if self.key == EVERYONE else None)
        self.new = Message(tuple(order for order in new.orders if order.verb in verbs))
        self.old = Message(tuple(order for order in old.orders if order.verb in verbs))

    def only(self, game: Game, *timings: Timing, post: bool = False) -> "Submission":
        """Drop all but the orders with these timings, and perhaps the post."""
        self.new, self.old = (
            replace(messages.keeping(game.table, one, *timings), post=one.post if post else None)
            for one in (self.new, self.old)
        )
        return self

    def decide(self, game: Game) -> Decision:
        """What it does in the open phase."""
        table, scene = game.table, game.scene(self.item.at)
        paused = game.was_paused(self.item.at)
        if self.item.kind == Change.DELETED:
            return messages.retract(table, self.sent, scene)
        if self.item.kind == Change.EDITED:
            return messages.revise(table, self.old, self.new, self.sent, scene, paused=paused)
        return messages.receive(table, self.new, self.sent, scene, paused=paused)

    def is_live(self, game: Game) -> bool:
        """Whether an edit to the message could still count."""
        refusal = game.table.refusals.get(self.seat)
        if refusal and refusal.parts and refusal.message == self.item.post_id:
            return True
        return self.item.post_id in game.rules.standing(game.table.state, self.seat)


def read(tx: Transaction, item: Item, key: str, seat: Seat) -> bool:
    """True if the item was put back, to be read at a later place in the order."""
    game, current = tx.game, tx.game.current
    if item.status == Status.UNREAD and _is_flood(tx, item, seat):
        return False
    one = Submission(game, item, key, seat)
    if item.status != Status.UNREAD:
        tx.cause += f":{item.status}:{current.deadline.isoformat()}"
    elif one.misplaced.orders or (one.misplaced.post and one.misplaced.post.has_vote_tag):
        in_topic = key == EVERYONE
        tx.say(one.reply_to, "receipts/misplaced", Priority.RECEIPT, in_topic=in_topic)
    if one.place is Place.CHAT and not (one.new.orders or one.old.orders):
        return False

    if item.edited_at and _counts_at_its_edit(tx, one):
        tx.store.inbox.put(replace(item, at=item.edited_at, edited_at=None))
        return True
    if item.kind in (Change.DELETED_UNREAD, Change.RESTORED):
        if item.kind == Change.DELETED_UNREAD and _was_overwritten(game, item):
            tx.record(e.Doubted(seat=seat, why="deleted_unread"))
        _say_ignored(tx, one, item.kind)
    elif current.closed_before and item.at < current.opened_at:
        _read_from_before(tx, one)
    elif game.is_late(item.at):
        _read_late(tx, one)
    else:
        if item.status == Status.REOPENED:  # these were refused, and may have been sent again
            one.only(game, Timing.HELD, Timing.THIS_PHASE, post=item.id not in current.accepted)
            if not (one.new.orders or one.new.post or one.old.orders or one.old.post):
                return False
        _take(tx, one, one.decide(game))
    return False


def _counts_at_its_edit(tx: Transaction, one: Submission) -> bool:
    """A message first seen already edited keeps its place in the order, where that is fair."""
    game, item = tx.game, one.item
    assert item.edited_at
    if _was_overwritten(game, replace(item, at=item.edited_at)):
        tx.record(e.Doubted(seat=one.seat, why="overwritten"))
        return True
    has_final = bool(messages.keeping(game.table, one.new, Timing.FINAL).orders)
    return has_final or item.created_at < game.current.opened_at <= item.edited_at


def _was_overwritten(game: Game, item: Item) -> bool:
    """Sent in time and changed too late, so that the text at the deadline may be lost."""
    return game.is_late(item.at) and not game.is_late(item.created_at)


def _take(tx: Transaction, one: Submission, decision: Decision) -> None:
    game, item = tx.game, one.item
    later = tx.store.inbox.taken_after(game.name, item.at)
    tx.carry_out(decision, one.reply_to)
    tx.store.inbox.mark(item, Status.TAKEN, game.name, one.seat)
    if decision.events and item.at < game.current.corrected_at.get(one.seat, item.at):
        tx.record(e.Doubted(seat=one.seat, why="straggler"))
    if later and decision.events:
        _put_back_in_order(tx, one, later)


def _put_back_in_order(tx: Transaction, straggler: Submission, later: list[Item]) -> None:
    """The forum showed this one late. Read those sent after it again, so that they still win."""
    game = tx.game
    verbs = messages.verbs_of(game.rules)
    timings = {verbs[order.verb] for order in (*straggler.new.orders, *straggler.old.orders)}
    has_text = bool(straggler.new.post or straggler.old.post) and bool(game.table.sealed_posts)
    touches_own = has_text or Timing.THIS_PHASE in timings
    if not touches_own and Timing.HELD not in timings:
        return
    if any(at > straggler.item.at for at in game.current.corrected_at.values()):
        tx.record(e.Doubted(seat=straggler.seat, why="straggler"))
    for item in later:
        was_in_time = item.at >= game.current.opened_at or not game.current.closed_before
        if item.seat == straggler.seat and touches_own and was_in_time:
            one = Submission.stored(tx, item).only(game, Timing.HELD, Timing.THIS_PHASE, post=True)
        elif Timing.HELD in timings:  # partners share some orders, so everyone's are read again
            one = Submission.stored(tx, item).only(game, Timing.HELD)
        else:
            continue
        if item.kind == Change.DELETED or one.new != one.old:
            tx.record(*one.decide(tx.game).events)
    if any(item.seat == straggler.seat for item in later):
        tx.say(straggler.reply_to, "receipts/out_of_order", Priority.RECEIPT)


def _read_late(tx: Transaction, one: Submission) -> None:
    game, item = tx.game, one.item
    tx.store.inbox.mark(item, Status.LATE, game.name, one.seat)
    if item.status == Status.REOPENED:
        return  # still late, and already told so
    if item.kind == Change.NEW:
        late = messages.answer_late(game.table, one.new, one.sent, game.scene(item.at))
        tx.carry_out(late, one.reply_to)
    else:
        # Only a sweep after the deadline proves that no earlier edit went unseen.
        if one.is_live(game) and not game.current.draft and _was_overwritten(game, item):
            tx.record(e.Doubted(seat=one.seat, why="changed_late"))
        _say_ignored(tx, one, "late")
    post = messages.post_in(game.table, one.new, one.place)
    if post and post != one.old.post and not _as_if_in_time(game, one, post).refused:
        tx.alert("late_post", seat=one.seat, link=tx.site.link(item.topic_id, item.post_number))


def _read_from_before(tx: Transaction, one: Submission) -> None:
    """Sent before this phase opened, and after the last one closed or too late to be seen."""
    game, item = tx.game, one.item
    assert game.current.closed_before
    if item.at <= game.current.closed_before:
        link = tx.site.link(item.topic_id, item.post_number)
        tx.alert("missed", seat=one.seat, link=link)
        tx.say(one.reply_to, "receipts/missed", Priority.RECEIPT)
        return
    if item.status == Status.UNREAD and item.kind == Change.NEW:
        tx.carry_out(_late_but_for_held(game, one), one.reply_to)
    elif item.status == Status.UNREAD:
        _say_ignored(tx, one, "late")
    if item.kind == Change.NEW:
        _take(tx, one, messages.carry_over(game.table, one.new, one.sent, game.scene(item.at)))
    elif one.only(game, Timing.HELD).is_live(game) and one.new != one.old:
        _take(tx, one, one.decide(game))


def _late_but_for_held(game: Game, one: Submission) -> Decision:
    """The phase is open by now, so held orders get their real receipts and no promise of one."""
    held = messages.keeping(game.table, one.new, Timing.HELD).orders
    rest = replace(one.new, orders=tuple(order for order in one.new.orders if order not in held))
    if held and rest == Message():
        return Decision()
    return messages.answer_late(game.table, rest, one.sent, game.scene(one.item.at))


def accept_late(tx: Transaction, seat: Seat) -> bool | None:
    """Take the seat's late posts as if sent at the deadline. None if there are none."""
    late = [item for item in tx.store.inbox.late(tx.game.name) if item.seat == seat]
    deleted = {item.post_id for item in late if item.kind == Change.DELETED}
    accepted = None
    for item in late:
        game, one = tx.game, Submission.stored(tx, item)
        post = messages.post_in(game.table, one.new, one.place)
        is_open = item.post_id not in deleted and item.id not in game.current.accepted
        if post and post != one.old.post and is_open:
            decision = _as_if_in_time(game, one, post)
            accepted = accepted or not decision.refused
            tx.carry_out(decision, one.reply_to)
            if not decision.refused:
                tx.record(e.LatePostAccepted(item=item.id or 0))
    return accepted


def _as_if_in_time(game: Game, one: Submission, post: SealedPost) -> Decision:
    sent = replace(one.sent, edited=one.item.kind == Change.EDITED)
    assert game.table.sealed_posts
    return game.table.sealed_posts.post(game.table.state, post, sent, game.scene(one.item.at))


def _say_ignored(tx: Transaction, one: Submission, why: str) -> None:
    tx.say(one.reply_to, "receipts/edit_ignored", Priority.RECEIPT, why=why)


def _is_flood(tx: Transaction, item: Item, seat: Seat) -> bool:
    sent = tx.store.inbox.count_from(item.user_id, item.at - timedelta(minutes=1), item.at)
    if sent <= MESSAGES_A_MINUTE:
        return False
    text = tx.render("receipts/flood", limit=MESSAGES_A_MINUTE)
    tx.queue(role_pm(seat), text, Priority.RECEIPT, cause=f"flood:{item.at:%F %R}")
    tx.alert("flood", once=f"flood:{seat}:{tx.game.batch}", seat=seat)
    return True


def report_unreadable(tx: Transaction, item: Item, key: str) -> None:
    """A bug here, not the sender's mistake. The message may have counted, so a host must look."""
    game = tx.game
    tx.alert("unreadable", who=item.username, link=tx.site.link(item.topic_id, item.post_number))
    seat = game.seat_of(item.user_id, item.at)
    if seat is not None and threads.owner_of(key) == seat and game.step is Step.PLAYING:
        tx.record(e.Doubted(seat=seat, why="unreadable"))
        tx.say(key, "receipts/unreadable", Priority.RECEIPT)
