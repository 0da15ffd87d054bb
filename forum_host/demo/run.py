"""One demo, from the game file to the saved page."""

from difflib import get_close_matches
from pathlib import Path
from random import Random
from typing import Any

from forum_host.archive.collecting import collect
from forum_host.archive.page import page_of
from forum_host.bundled_files import bundled
from forum_host.demo.classic import Voter, Voters
from forum_host.demo.correspondence.history import Correspondents
from forum_host.demo.correspondence.player import Correspondent
from forum_host.demo.local_game import LocalGame, open_game
from forum_host.demo.market import Trader, Traders
from forum_host.demo.person import Person
from forum_host.demo.players import Group, Player, Report
from forum_host.demo.progress import Progress
from forum_host.demo.runner import Runner
from forum_host.files import FileError, read_yaml
from forum_host.files.ready_setups import by_size, ready_setups, setup_called

DEMOS: dict[str, tuple[str, type[Group], type[Player[Any]]]] = {
    "classic": ("classic-9.yaml", Voters, Voter),
    "correspondence": ("correspondence-7.yaml", Correspondents, Correspondent),
    "market": ("market-24.yaml", Traders, Trader),
}


def run_demo(game: str, seed: int, *, setup: str | None, play: bool, port: int) -> None:
    """With `play`, this ends only by `KeyboardInterrupt`."""
    name, group, player = DEMOS[game]
    game_file, progress, chance = bundled("games") / name, Progress(), Random(seed)
    keys = read_yaml(game_file)
    if game == "classic":  # the clock jumps, so a person would be prodded before their first turn
        keys["prod_after"] = "never"
    if setup is not None:
        keys |= _keys_for(setup)
    with open_game(keys, game_file, f"demo-{seed}", port) as local:
        progress.say(local.file.title, "bold")
        progress.say(f"The real daemon, on a sandbox forum with a fast clock. Seed {seed}.")
        person = Person(local, progress, chance.choice(local.facts.living)) if play else None
        # The others' mistakes would tell a person in a seat of their votes and roles.
        is_seated = person and person.seat is not None
        report: Report = (lambda *_: None) if is_seated else progress.mistake
        with progress.spinner:
            Runner(group(local, chance, report), player, person, progress).play()
        result = _sum_up(local, progress, Path.cwd() / f"demo-{game}.html")
        if person:
            person.stay(result)


def _keys_for(typed: str) -> dict[str, Any]:
    """Those that put a ready set-up in the place of the Classic game's own cards."""
    if not (setup := setup_called(typed)):
        near = get_close_matches(typed.casefold(), ready_setups(), 1)
        hint = "".join(f" Did you mean {name}?" for name in near)
        lines = [f"--setup: there is no ready set-up {typed!r}.{hint} These exist:"]
        for seats, fitting in by_size().items():
            lines.append(f"  {seats:2} players: {', '.join(one.name for one in fitting)}")
        raise FileError("\n".join(lines))
    return {
        "name": "classic-demo",
        "title": f"Classic Mafia: {setup.name}",
        "players": read_yaml(bundled("games") / "market-24.yaml")["players"][: setup.seats],
        "setup": setup.name,
    }


def _sum_up(local: LocalGame, progress: Progress, page: Path) -> str:
    """Gives the result in a sentence."""
    record = collect(local.bot.games, local.file.name, spoilers=True)
    results = {None: "The host has ended the game.", "draw": "The game is a draw."}
    result = results.get(record.winner) or f"{record.winner} wins!".capitalize()
    progress.say(f"\n{result}", "bold green")
    page.write_bytes(page_of(record, local.bot.draw, forum_lasts=False))
    progress.say(f"The game is saved as {page}")
    return result
