"""The parts of a first post that hosts and sign-ups fill in."""

from typing import Any

from forum_host.hosting.game.references import added_lines
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import HOSTS


def rules_text(tx: Transaction) -> str:
    """The game's own opening, between the hosts' introduction and their house rules."""
    game, file = tx.game, tx.game.file
    rules = tx.render(f"{game.rules.name}/opening", view=game.rules.public_view(game.shown.state))
    if not (file.intro or file.house_rules):
        return rules
    return tx.render(
        "hosts/own_words", intro=file.intro, opening=rules, house_rules=file.house_rules
    )


def signup_lists(game: Game) -> dict[str, Any]:
    playing = game.seats or game.entrants[: game.seat_count]
    waiting = [user for user in game.signups if user not in playing]
    lists = {"players": playing, "waiting": waiting, "watching": game.watchers}
    return {key: [game.names[user] for user in users] for key, users in lists.items()}


def edited_on_forum(tx: Transaction, before: str, after: str) -> None:
    """A host has edited a first post, which the bot rewrites. They get their words back."""
    added = added_lines(before, after)
    # One edit may be found twice: by a sweep, and as the bot writes over it.
    tx.queue(HOSTS, tx.render("hosts/opening_edited", added=added), cause=f"opening:{added}")
