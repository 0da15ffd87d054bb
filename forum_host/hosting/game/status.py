"""`forum-host status --json`. Its keys are a public interface."""

from typing import Any

from forum_host.hosting.game.records import winning_seats
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.threads import SIGNUPS
from forum_host.rules.protocol import EVERYONE, HOSTS, posting_pm, role_pm
from forum_host.store.store import Store


def status_of(store: Store, game: Game, *, spoilers: bool) -> dict[str, Any]:
    """The game as the forum has been told it: an approved phase shows once it is published."""
    topics = {thread.key: thread.topic_id for thread in store.threads.of_game(game.name)}
    table, current = game.shown, game.round
    players: dict[str, dict[str, Any]] = {}
    for seat, name in enumerate(table.roster.names):
        player = table.players[seat] if game.salted else None
        players[name] = {
            "alive": player.alive if player else True,
            "role_pm": topics.get(role_pm(seat)),
            "posting_pm": topics.get(posting_pm(seat)),
        }
        if spoilers:
            players[name] |= {"role": player and player.role, "side": player and player.side}
    winners = winning_seats(game) if game.step is Step.OVER and game.salted else ()
    return {
        "name": game.name,
        "phase": current and current.label,
        "deadline": current and current.deadline.isoformat(),
        "topic_id": topics.get(EVERYONE),
        "control_pm": topics.get(HOSTS),
        "signup_topic": topics.get(SIGNUPS),
        "signups": [game.names[user] for user in game.signups],
        "draft": current and current.draft and current.draft.code,
        "paused": bool(game.paused_at or game.restored_at),
        "over": game.step is Step.OVER,
        "winner": table.winner,
        "winners": [table.roster.names[seat] for seat in sorted(winners)],
        "players": players,
    }
