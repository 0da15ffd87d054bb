"""One demo, from the game file to the saved page."""

from pathlib import Path
from random import Random

from forum_host.bundled_files import bundled
from forum_host.demo import correspondence, market
from forum_host.demo.cast import Report
from forum_host.demo.director import Director
from forum_host.demo.person import Person
from forum_host.demo.progress import Progress
from forum_host.demo.stage import Stage, set_stage
from forum_host.sandbox import topic_page

DEMOS = {
    "correspondence": ("correspondence-7.yaml", correspondence.cast),
    "market": ("market-24.yaml", market.cast),
}
_RESULTS = {"town": "Town wins!", "mafia": "Mafia wins!", "draw": "The game is a draw."}


def show(game: str, seed: int, *, play: bool, port: int) -> None:
    """With `play`, this ends only by `KeyboardInterrupt`."""
    game_file, make_cast = DEMOS[game]
    progress, chance = Progress(), Random(seed)
    with set_stage(bundled("games") / game_file, f"demo-{seed}", port) as stage:
        progress.say(stage.file.title, "bold")
        progress.say(f"The real daemon, on a sandbox forum with a fast clock. Seed {seed}.")
        person = Person(stage, progress) if play else None
        topic_id = stage.status().topic_id
        members = [stage.member(name) for name in stage.file.players]
        reader = stage.member(stage.file.hosts[0])
        # The others' mistakes would tell a person in a seat of their votes and roles.
        report: Report = (lambda *_: None) if person and not person.is_host else progress.mistake
        cast = make_cast(reader, topic_id, members, chance, report)
        with progress.spinning():
            Director(stage, cast, person, progress, chance).play()
        _sum_up(stage, progress, Path.cwd() / f"demo-{game}.html")
        if person:
            person.stay()


def _sum_up(stage: Stage, progress: Progress, page: Path) -> None:
    status = stage.status()
    result = _RESULTS.get(status.winner or "", "The host has ended the game.")
    progress.say(f"\n{result}", "bold green")
    page.write_text(topic_page(stage.forum, status.topic_id), encoding="utf-8")
    progress.say(f"The game topic is saved as {page}")
