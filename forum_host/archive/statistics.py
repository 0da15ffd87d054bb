"""`forum-host stats`. The keys of its JSON are listed in docs/hosts/export.md."""

from collections import Counter
from typing import Any

from forum_host.hosting.game.records import Record, records_of
from forum_host.hosting.game.state import Game
from forum_host.reading.names.spelling import literal


def statistics_of(finished: list[Game], player: str | None = None) -> dict[str, Any]:
    """With `player`, who may since have been renamed, only their games and their record."""
    records = records_of(finished)
    if player:
        known_as = {literal(name): user for game in finished for user, name in game.names.items()}
        user = known_as.get(literal(player), 0)
        records = {user: records[user]} if user in records else {}
        finished = [game for game in finished if user in (*game.seats, *game.former, *game.hosts)]
    ranked = sorted(records.values(), key=lambda one: (-one.wins, -one.games, literal(one.name)))
    return {
        "games": len(finished),
        "results": dict(Counter(game.table.winner for game in finished).most_common()),
        "players": [_entry(record) for record in ranked],
    }


def _entry(record: Record) -> dict[str, Any]:
    return {
        "name": record.name,
        "games": record.games,
        "wins": record.wins,
        "draws": record.drawn,
        "sides": {
            side: {"games": games, "wins": record.won[side]}
            for side, games in record.played.most_common()
        },
        "replaced_out": record.replaced_out,
        "hosted": record.hosted,
    }


def table_of(statistics: dict[str, Any]) -> str:
    if not statistics["games"]:
        return "No game has been finished yet."
    results = ", ".join(f"{result} {count}" for result, count in statistics["results"].items())
    width = max(len("Player"), *(len(entry["name"]) for entry in statistics["players"]))
    lines = [f"Finished games: {statistics['games']} ({results})", ""]
    lines.append(f"{'Player':<{width}}  Games  Wins")
    for entry in statistics["players"]:
        notes = [f"won {n['wins']} of {n['games']} as {side}" for side, n in entry["sides"].items()]
        others = ("draws", "replaced_out", "hosted")
        notes += [f"{key.replace('_', ' ')}: {entry[key]}" for key in others if entry[key]]
        figures = f"{entry['name']:<{width}}  {entry['games']:>5}  {entry['wins']:>4}"
        lines.append(f"{figures}  {', '.join(notes)}")
    return "\n".join(lines)
