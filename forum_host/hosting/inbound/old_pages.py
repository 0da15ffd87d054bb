"""Which older page of the feed to read again next, for edits on which no deadline depends."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain, count, repeat

from forum_host.discourse.feed import FEED_MARGIN, FEED_PAGE
from forum_host.hosting.game import threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step

_POLLS_A_PAGE = 10  # however many games there are
_POLLS_BETWEEN_ROUNDS = 18


def old_pages(games: Games) -> Iterator[int | None]:
    """For each poll, the newest post of a page to read as well, or None."""
    return chain.from_iterable(_round(games, number) for number in count())


def _round(games: Games, number: int) -> Iterator[int | None]:
    """The open phases, and then one earlier page: by turns one with role cards, and any."""
    yield from repeat(None, _POLLS_BETWEEN_ROUNDS - 1)
    running = list(games)
    floor = min((_oldest_that_counts(games, game) for game in running), default=games.now())
    recent, older = _pages(games, running, floor - FEED_MARGIN)
    for post_id in recent:
        yield post_id
        yield from repeat(None, _POLLS_A_PAGE - 1)
    cards = _pages_with_cards(games, running, older)
    pages = cards if number % 2 == 0 and cards else older
    yield pages[number // 2 % len(pages)] if pages else None


def _pages(games: Games, running: Sequence[Game], floor: datetime) -> tuple[list[int], list[int]]:
    """All but the first, which every poll reads: those since `floor`, and those before it."""
    earliest = min((game.registered_at for game in running), default=floor) - FEED_MARGIN
    tops = games.store.snapshots.private_since(earliest)[FEED_PAGE::FEED_PAGE]
    return [one for one, at in tops if at >= floor], [one for one, at in tops if at < floor]


def _pages_with_cards(games: Games, running: Sequence[Game], pages: list[int]) -> list[int]:
    cards = [
        thread.first_post_id
        for game in running
        for thread in games.store.threads.of_game(game.name)
        if threads.kind_of(thread.key) == "role" and not thread.left_at
    ]
    holding = (min((top for top in pages if top >= card), default=None) for card in cards)
    return sorted({top for top in holding if top})


def _oldest_that_counts(games: Games, game: Game) -> datetime:
    if game.round is None:
        return game.salted.at if game.salted and game.step is not Step.OVER else games.now()
    table = game.shown
    standing = (
        games.store.snapshots.get(message)
        for seat in range(len(game.seats))
        for message in table.rules.standing(table.state, seat)
    )
    began = game.round.closed_before or game.registered_at
    return min([began, *(post.created_at for post in standing if post)])
