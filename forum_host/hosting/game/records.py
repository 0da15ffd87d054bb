"""Who has played on which side, and won. Only finished games count, so no secret can show."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step
from forum_host.rules.roster import Seat


@dataclass
class Record:
    """One person's. A game counts for whoever held the seat at its end."""

    name: str = ""  # as in their latest game
    played: Counter[str] = field(default_factory=Counter)  # by side
    won: Counter[str] = field(default_factory=Counter)
    drawn: int = 0
    replaced_out: int = 0
    hosted: int = 0

    @property
    def games(self) -> int:
        return self.played.total()

    @property
    def wins(self) -> int:
        return self.won.total()


def finished_games(games: Games) -> list[Game]:
    """Oldest first. A game that was stopped with no result is left out."""
    running = set(games.store.journal.games())
    # Loaded apart, so that the daemon does not keep every old game in memory.
    shelf = Games(games.store, games.site, games.now)
    names = games.store.journal.games(finished_too=True)
    loaded = ((games if name in running else shelf).get(name) for name in names)
    over = [game for game in loaded if game.step is Step.OVER and game.table.winner]
    return sorted(over, key=lambda game: game.registered_at)


def winning_seats(game: Game) -> set[Seat]:
    table = game.table
    also_won = game.rules.result(table.state, table.roster).get("also_won", ())
    return {
        seat
        for seat, player in enumerate(table.players)
        if player.wins_with(table.winner) or table.roster.names[seat] in also_won
    }


def records_of(finished: list[Game]) -> dict[int, Record]:
    """By user id, so that a rename splits nobody's record."""
    records: defaultdict[int, Record] = defaultdict(Record)
    for game in finished:
        winner, winners = game.table.winner, winning_seats(game)
        for seat, player in enumerate(game.table.players):
            user, has_won = game.seats[seat], seat in winners
            records[user].played[player.side] += 1
            records[user].won[player.side] += has_won
            records[user].drawn += winner == "draw" and not has_won
        for user in game.former.keys() - set(game.seats):
            records[user].replaced_out += 1
        for user in game.hosts:
            records[user].hosted += 1
        for user in records.keys() & game.names.keys():
            records[user].name = game.names[user]
    return dict(records)
