"""The parts of a first post that hosts and sign-ups fill in."""

from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.words import words


def rules_text(tx: Transaction) -> str:
    """The game's own opening, between the hosts' introduction and their house rules."""
    game, file = tx.game, tx.game.file
    rules = tx.render(f"{game.rules.name}/opening", view=game.rules.public_view(game.shown.state))
    return tx.render(
        "hosting.own_words", intro=file.intro, opening=rules, house_rules=file.house_rules
    )


def signup_lists(game: Game) -> dict[str, list[str]]:
    playing = game.seats or game.entrants[: game.seat_count]
    waiting = [user for user in game.signups if user not in playing]
    lists = {"players": playing, "replacements": waiting, "watching": game.watchers}
    return {key: [game.names[user] for user in users] for key, users in lists.items()}


def signup_list(tx: Transaction) -> str:
    game, lists = tx.game, signup_lists(tx.game)
    players, is_over = lists.pop("players"), game.step is Step.OVER
    return tx.render(
        "hosting.signup.list",
        has_begun=bool(game.posted),
        still_open=bool(game.posted) and not is_over and words("hosting.signup.still_open"),
        is_called_off=is_over and not game.posted,
        count=len(players),
        players=players,
        nobody=not (players or is_over) and words("hosting.signup.nobody"),
        others=[words(f"hosting.signup.{key}", names=lists[key]) for key in lists if lists[key]],
    )
