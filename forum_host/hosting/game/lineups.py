"""What is dealt in a game whose opening post cannot show its deck."""

from forum_host.hosting.game.state import Game
from forum_host.rules.lineup import Lineup, SealedLineup


def lineup_of(game: Game) -> Lineup | None:
    if game.seated and isinstance(game.rules, SealedLineup):
        return game.rules.lineup([person.name for person in game.seated.players])
    return None
