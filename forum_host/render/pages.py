"""The pages that a host may restyle, each with the type of the view that fills it.

A game declares its own in `Rules.pages`. Those here frame every game.
"""

from collections.abc import Mapping

from forum_host.rules.registry import GAMES

FRAMES: Mapping[str, type] = {}
PAGES = {**FRAMES, **{page: view for game in GAMES.values() for page, view in game.pages.items()}}
