"""Replies in the sign-up topic. The live list is their receipt."""

from typing import Literal

from forum_host.hosting.game import events as e
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.threads import guest_pm
from forum_host.hosting.game.transaction import Transaction
from forum_host.reading.signups import Wish, wish_in
from forum_host.rules.words import words
from forum_host.store.inbox import Change, Item
from forum_host.store.outbox import Priority

_PARTS: dict[Wish, Literal["signup", "substitute", "watcher"]] = {
    Wish.IN: "signup",
    Wish.SUBSTITUTE: "substitute",
    Wish.SPECTATE: "watcher",
}


def read(tx: Transaction, item: Item) -> None:
    """Also reads the PM in which the bot has asked what someone meant."""
    game, user = tx.game, item.user_id
    before = wish_in(item.old_cooked, tx.site.bot)
    is_gone = item.kind in (Change.DELETED, Change.DELETED_UNREAD)
    wish = None if is_gone else wish_in(item.cooked, tx.site.bot)
    asked = tx.store.threads.current(game.name, guest_pm(user))
    is_answer = asked is not None and asked.topic_id == item.topic_id
    if wish == before and not is_answer:
        return
    if before in _PARTS and wish in (None, Wish.UNSURE) and not is_answer:
        _grant(tx, item, _wish_elsewhere(tx, item) or Wish.OUT)  # deleted, or edited out
    if wish is not None and wish is not Wish.UNSURE:
        _grant(tx, item, wish)
    is_in_game = user in (*game.seats, *game.spectators, *game.former)
    if not is_gone and not is_in_game and (is_answer or wish is Wish.UNSURE):
        if user not in tx.game.names:  # a PM is addressed by name
            tx.record(e.Renamed(person=e.Person(user=user, name=item.username)))
        answer = words(f"hosting.signup.{_listed_as(tx.game, user)}")
        if wish in (None, Wish.UNSURE):
            answer = words("hosting.signup.unsure", listed=answer)
        tx.say(guest_pm(user), answer, Priority.RECEIPT)


def _grant(tx: Transaction, item: Item, wish: Wish) -> None:
    game, user = tx.game, item.user_id
    listed = _listed_as(game, user)
    if wish is Wish.OUT and user in game.seats:
        tx.alert("wants_out", who=item.username)
    if wish is listed or user in (*game.seats, *game.spectators, *game.former):
        return
    if listed is not Wish.OUT:
        tx.record(e.SignedOut(user=user))
    if wish is not Wish.OUT:
        tx.record(e.Joined(person=e.Person(user=user, name=item.username), part=_PARTS[wish]))
    if wish is Wish.SPECTATE:
        tx.alert("wants_to_watch", who=item.username)
    if wish is Wish.IN and not game.seats and len(tx.game.entrants) == game.seat_count:
        tx.alert("full", seats=game.seat_count)


def _listed_as(game: Game, user: int) -> Wish:
    if user in game.signups:
        return Wish.SUBSTITUTE if user in game.substitutes else Wish.IN
    return Wish.SPECTATE if user in game.watchers else Wish.OUT


def _wish_elsewhere(tx: Transaction, item: Item) -> Wish | None:
    """Whoever tidies away a double post keeps their place."""
    wishes = (
        wish_in(post.cooked or "", tx.site.bot)
        for post in reversed(tx.store.snapshots.in_topic(item.topic_id))
        if post.user_id == item.user_id and not post.deleted
    )
    return next((wish for wish in wishes if wish not in (None, Wish.UNSURE)), None)
