"""Commands for getting onto a real forum."""

import shlex
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from forum_host.cli.app import DEFAULT_CONFIG, ConfigOption, Problem, app, say
from forum_host.discourse.clock import Clock
from forum_host.doctor import first_files
from forum_host.doctor.doctor import Doctor
from forum_host.doctor.findings import Finding, Level
from forum_host.doctor.theme import theme_zip
from forum_host.files.config import KEY_VARIABLE, ForumConfig, read_config
from forum_host.files.game_file import USERNAME
from forum_host.render.filters import listed
from forum_host.render.renderer import Renderer


@app.command()
def init(
    url: Annotated[str | None, typer.Option(help="The forum's address.")] = None,
    username: Annotated[str | None, typer.Option(help="The daemon's forum account.")] = None,
    game: Annotated[str | None, typer.Option(help="The kind of game, as in `rules:`.")] = None,
    host: Annotated[str | None, typer.Option(help="The human host's username.")] = None,
    config: ConfigOption = DEFAULT_CONFIG,
) -> None:
    """Writes a config and a game file. Files that are there already are kept."""
    path, texts = config, {}
    if not path.exists():
        url = _answer(url, "The forum's address", "https://forum.example")
        username = _username("--username", _answer(username, "The daemon's account", "hostbot"))
        try:
            texts[path] = first_files.config_text(ForumConfig(url=url, username=username))
        except ValueError:
            raise Problem("--url: write the address in full, like https://forum.example") from None
    elif (url or username) and not _is_as_given(read_config(path).forum, url, username):
        raise Problem(f"{path} is there already; change the address and the account in it")
    ready = first_files.ready_games()
    kinds = listed(ready, "or")
    game = _answer(game, f"The game ({kinds})", first_files.FIRST_GAME).casefold()
    if game not in ready:
        raise Problem(f"--game: there is no game {game!r}; write {kinds}")
    game_path = path.parent / ready[game].name
    if not game_path.exists():
        host = _answer(host, "Your own username", first_files.example_host(ready[game]))
        texts[game_path] = first_files.game_text(ready[game], _username("--host", host))
    if not texts:
        raise Problem(f"{path} and {game_path} are there already; nothing was written")
    path.parent.mkdir(parents=True, exist_ok=True)
    for file in (path, game_path):
        if file in texts:
            with file.open("x", encoding="utf-8") as opened:
                opened.write(texts[file])
        say(f"Wrote {file}." if file in texts else f"Kept {file} as it is.")
    _say_next_steps(path, game_path, path.parent / first_files.KEY_FILE if path in texts else None)


def _is_as_given(forum: ForumConfig, url: str | None, username: str | None) -> bool:
    return (url or forum.url).rstrip("/") == forum.url and username in (None, forum.username)


def _answer(given: str | None, question: str, default: str) -> str:
    if given is not None:
        return given.strip()
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        return str(typer.prompt(question, default)).strip()
    return default


def _username(option: str, typed: str) -> str:
    name = typed.removeprefix("@")
    if not USERNAME.fullmatch(name) or name.startswith((".", "-")):
        raise Problem(f"{option}: {typed!r} is not a forum username")
    return name


def _say_next_steps(path: Path, game_path: Path, key_file: Path | None) -> None:
    command = "forum-host" + ("" if path == DEFAULT_CONFIG else f" --config {_typed(path)}")
    word = Renderer().say
    steps = word("doctor.init.game_steps", path=game_path, typed=_typed(game_path), command=command)
    if key_file:
        key = {"key_file": key_file, "typed": _typed(key_file), "variable": KEY_VARIABLE}
        steps = word("doctor.init.key_steps", path=path, **key) + "\n" + steps
    say("\nNext:")
    for number, step in enumerate(steps.splitlines(), 1):
        say(f"  {number}. {step}")


def _typed(path: Path) -> str:
    return shlex.quote(str(path))


@app.command()
def doctor(
    games: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[GAME.yaml]...", help="[default: those beside the config]"),
    ] = None,
    live: Annotated[
        bool, typer.Option("--live", help="Also try writing, in two PMs to the game's first host.")
    ] = False,
    config: ConfigOption = DEFAULT_CONFIG,
) -> None:
    """Checks the forum, the account and the game files. Exits 1 if a check fails."""
    settings, count = read_config(config), Counter[Level]()

    def report(findings: Iterable[Finding]) -> None:
        for finding in findings:
            count[finding.level] += 1
            say(f"{finding.level:<8} {finding.subject:<11} {finding.text(settings.forum.username)}")

    checks = Doctor(settings, config, Clock())
    report(checks.check(games or ()))
    if not live:
        say("\nNothing was written. With --live, posting and the privacy of PMs are tried too.")
    elif count[Level.FAILED]:
        say("\nThe live trial waits until nothing fails.")
    else:
        report(checks.try_live())
    verdict = "Mend what failed, then run this again." if count[Level.FAILED] else "Ready to host."
    say(f"\nFailures: {count[Level.FAILED]}. Warnings: {count[Level.WARNING]}. {verdict}")
    raise typer.Exit(1 if count[Level.FAILED] else 0)


@app.command()
def theme(
    output: Annotated[Path, typer.Argument(metavar="[OUT.zip]")] = Path("forum-host-theme.zip"),
) -> None:
    """Zips the theme component that counts characters in the forum's composer."""
    if output.suffix.lower() != ".zip":
        raise Problem(f"{output}: the file's name must end in .zip")
    try:
        output.write_bytes(theme_zip())
    except OSError as error:
        raise Problem(f"{output}: cannot be written: {error.strerror}") from None
    say(f"Wrote {output}. The forum's admin uploads it as a theme component.")
