"""One demo, from the game file to the saved page."""

from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from forum_host.archive.collecting import collect
from forum_host.archive.page import page_of
from forum_host.bundled_files import bundled
from forum_host.demo.classic import Voters
from forum_host.demo.classic.setups import write_game_file
from forum_host.demo.correspondence import Correspondents
from forum_host.demo.local_game import LocalGame, open_game
from forum_host.demo.market import Traders
from forum_host.demo.person import Person
from forum_host.demo.players import Group, Report
from forum_host.demo.progress import Progress
from forum_host.demo.runner import Runner

DEMOS: dict[str, tuple[str, type[Group]]] = {
    "classic": ("classic-9.yaml", Voters),
    "correspondence": ("correspondence-7.yaml", Correspondents),
    "market": ("market-24.yaml", Traders),
}


def run_demo(game: str, seed: int, *, setup: str | None, play: bool, port: int) -> None:
    """With `play`, this ends only by `KeyboardInterrupt`."""
    name, group = DEMOS[game]
    game_file, progress, chance = bundled("games") / name, Progress(), Random(seed)
    with ExitStack() as stack:
        if setup is not None:
            folder = stack.enter_context(TemporaryDirectory(prefix="forum-host-"))
            game_file = write_game_file(game_file, setup, Path(folder))
        local = stack.enter_context(open_game(game_file, f"demo-{seed}", port))
        progress.say(local.file.title, "bold")
        progress.say(f"The real daemon, on a sandbox forum with a fast clock. Seed {seed}.")
        person = Person(local, progress, chance.choice(local.facts.living)) if play else None
        # The others' mistakes would tell a person in a seat of their votes and roles.
        is_seated = person and person.seat is not None
        report: Report = (lambda *_: None) if is_seated else progress.mistake
        with progress.spinner:
            Runner(group(local, chance, report), person, progress).play()
        result = _sum_up(local, progress, Path.cwd() / f"demo-{game}.html")
        if person:
            person.stay(result)


def _sum_up(local: LocalGame, progress: Progress, page: Path) -> str:
    """Gives the result in a sentence."""
    record = collect(local.bot.games, local.file.name, spoilers=True)
    results = {None: "The host has ended the game.", "draw": "The game is a draw."}
    result = results.get(record.winner) or f"{record.winner} wins!".capitalize()
    progress.say(f"\n{result}", "bold green")
    page.write_bytes(page_of(record, local.bot.draw, forum_lasts=False))
    progress.say(f"The game is saved as {page}")
    return result
