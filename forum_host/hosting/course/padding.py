"""Hides how many private posts a moment of the game brings.

A forum numbers all posts in one sequence, and all topics in another. So a player can count what the
bot sends between two posts of their own, and learn that there are masons, or that the dead player
was in a chat. The bot therefore fills each batch up to a round number with posts to itself.
"""

from collections.abc import Iterable
from dataclasses import replace

from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.features import SecretChats
from forum_host.rules.protocol import role_pm
from forum_host.store.outbox import Priority, Progress
from forum_host.store.writes import Padding

_THREAD = "padding"
_POSTS, _CHANGES = 6, 4  # the least round numbers, which a small game does not pass


def for_posts(tx: Transaction, keys: Iterable[str]) -> list[Padding]:
    """What to mix among posts to these threads, once the events behind them are recorded."""
    game, rules, keys = tx.game, tx.game.rules, list(keys)
    if not isinstance(rules, SecretChats) or game.table.phase is None:
        return []
    living = set(map(role_pm, game.table.living))
    is_morning = living <= set(keys)  # everyone hears something, and chats may open
    secret = [key for key in keys if _is_secret_chat(game, key)]
    new = {key for key in secret if not tx.store.threads.current(game.name, key)}
    if game.round is None:  # at the deal; one more topic is for the padding of the whole game
        return [Padding(new_topic=True)] * (_short_of(rules.chat_bounds.at_the_deal, len(new)) + 1)
    topics = _short_of(rules.chat_bounds.at_a_dawn, len(new)) if is_morning else 0
    to_players = sum(key in living for key in keys) - len(living) * is_morning
    most = max(_POSTS, len(living) // 2, 2 * rules.chat_bounds.at_a_dawn)
    posts = _short_of(most, len(secret) - len(new) + to_players)
    return [Padding(new_topic=True)] * topics + [Padding()] * posts


def for_changes(tx: Transaction) -> list[Padding]:
    """Closing a chat, or changing who is in it, leaves a note there that takes a post's id."""
    game = replace(tx.game, unsettled=None)
    if not isinstance(game.rules, SecretChats) or game.table.phase is None:
        return []
    chats = [one for one in game.rules.threads(game.table.state) if _is_secret_chat(game, one.key)]
    changes = 0
    for chat in chats:
        for record in tx.store.threads.history(game.name, chat.key):
            changes += sum(map(len, threads.member_changes(game, record)))
            changes += not record.left_at and record.closed == chat.open
        # At the deal there is no record yet, and a chat may have to be closed at once.
        changes += game.round is None and not chat.open
    bounds = game.rules.chat_bounds
    most = max(_CHANGES, len(game.table.players) // 3, 2 * bounds.at_a_dawn) + bounds.shut_by_day
    return [Padding()] * _short_of(most, changes)


def for_reminders(tx: Transaction, sent: int) -> list[Padding]:
    """By night only those with something to do are reminded."""
    game, phase = tx.game, tx.game.table.phase
    is_secret = isinstance(game.rules, SecretChats) and phase and phase.decided_by is None
    return [Padding()] * (len(game.table.living) - sent if is_secret else 0)


def queue(
    tx: Transaction,
    paddings: Iterable[Padding],
    priority: int = Priority.RESULT,
    batch: int | None = None,
) -> None:
    """Unless they are a part of the publication under way, they wait for it."""
    waits = tx.game.step is Step.PUBLISHING and batch is None
    for padding in paddings:
        status = Progress.WAITING if waits else Progress.READY
        tx.queue(_THREAD, "", priority, write=padding, status=status, batch=batch)


def _is_secret_chat(game: Game, key: str) -> bool:
    """The chat of the dead is no secret, as everyone knows who is in it."""
    seats = game.table.thread(key).seats
    is_of_the_dead = bool(seats) and not any(game.table.players[seat].alive for seat in seats)
    return threads.kind_of(key) == threads.SPARE or (threads.is_chat(key) and not is_of_the_dead)


def _short_of(multiple: int, used: int) -> int:
    return (-used % multiple if used else multiple) if multiple else 0
