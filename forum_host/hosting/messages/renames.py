"""A name that fits nobody may be a player's new one. The forum announces no renames."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import Literal

from forum_host.discourse.records import User
from forum_host.hosting.game import events as e
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.submission import Submission
from forum_host.play.table import verbs_of
from forum_host.reading.orders import reads_as_sentence
from forum_host.reading.page import IN_A_NAME
from forum_host.rules.protocol import Timing
from forum_host.store.notes import Note

_ASK_AGAIN_AFTER = timedelta(minutes=10)
_ASKED = Note("name", dict[Literal["asked_at"], datetime])  # by name and game
_MOST_LOOKUPS = 2  # for one message
_USERNAME = re.compile(rf"(?<![^\s@,])[^\W\d](?:[.-]?{IN_A_NAME}){{2,59}}")
_WORDS_OF_ORDERS = frozenset(
    """yes max min all shares share dollars and then else nobody none one cancel roles role
    action kill pick night tonight please for""".split()  # noqa: SIM905
)


def follow(tx: Transaction, one: Submission, find_user: Callable[[str], User | None]) -> None:
    """Ask the forum whose those names are, before the message is ruled on."""
    game = tx.game
    if game.table.has_pen_names:
        return  # pen names never change
    names = dict.fromkeys(_unknown_names(game, one))
    for name in [*names][:_MOST_LOOKUPS]:
        asked_at = _ASKED.get(tx.store, name.casefold(), game.name).get("asked_at")
        if asked_at and tx.at - asked_at < _ASK_AGAIN_AFTER:
            continue
        user = find_user(name)
        _ASKED.put(tx.store, {"asked_at": tx.at}, name.casefold(), game.name)
        if user and user.id in game.seats and user.username != game.names[user.id]:
            tx.record(e.Renamed(person=e.Person(user=user.id, name=user.username)))


def _unknown_names(game: Game, one: Submission) -> Iterator[str]:
    verbs = verbs_of(game.rules)
    texts = [x.words for x in one.new.orders if verbs[x.verb] in (Timing.HELD, Timing.FINAL)]
    post = one.talk or one.new.post
    if post and post.ballot.typed and post.ballot.target is None:
        texts.append(post.ballot.typed)
    for word in _USERNAME.findall("\n".join(texts)[:1000]):
        is_prose = word.lower() in _WORDS_OF_ORDERS or reads_as_sentence(word)
        if not is_prose and not game.table.roster.find(word, near=False):
            yield word
