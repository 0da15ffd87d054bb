"""`forum-host init`: a few questions, and the files that follow from the answers."""

import re
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from forum_host.cli.app import DEFAULT_CONFIG, ConfigOption, Problem, app, say
from forum_host.doctor import first_files
from forum_host.files.config import KEY_VARIABLE, ForumConfig, read_config
from forum_host.files.game_file import USERNAME
from forum_host.render.filters import listed
from forum_host.render.renderer import Renderer

T = TypeVar("T")
NOBODY = "nobody"


@app.command()
def init(
    url: Annotated[str | None, typer.Option(help="The forum's address.")] = None,
    username: Annotated[str | None, typer.Option(help="The daemon's forum account.")] = None,
    game: Annotated[str | None, typer.Option(help="The kind of game.  [default: classic]")] = None,
    host: Annotated[str | None, typer.Option(help="The human host's username.")] = None,
    organisers: Annotated[
        str | None,
        typer.Option(help="Users or groups who may start games by PM, split by commas."),
    ] = None,
    category: Annotated[str | None, typer.Option(help="The games' category, by number.")] = None,
    config: ConfigOption = DEFAULT_CONFIG,
) -> None:
    """Writes a config and a game file. Files that are there already are kept."""
    path, texts, forum = config, {}, None
    # Whoever gives the forum and the host as options has a script, which must not be held up.
    is_scripted = url is not None and host is not None
    if not path.exists():
        url = _answer("--url", url, "The forum's address", "https://forum.example", _address)
        username = _answer("--username", username, "The daemon's account", "hostbot", _username)
        forum = ForumConfig(url=url, username=username)
    elif not _is_as_given(path, url, username, organisers):
        raise Problem(f"{path} is there already; change the address, account and organisers in it")
    kinds = listed(first_files.ready_games(), "or")
    ready = _answer("--game", game, f"The game ({kinds})", first_files.FIRST_GAME, _ready_game)
    game_path = path.parent / ready.name
    if not forum and game_path.exists():
        raise Problem(f"{path} and {game_path} are there already; nothing was written")
    if not game_path.exists():
        example = first_files.example_host(ready)
        host = _answer("--host", host, "Your own username", example, _username)
    asks, allowed = _can_ask() and not is_scripted, []
    if forum and (asks or organisers is not None):
        question = f"Who may start games by PM (users or groups, or {NOBODY})"
        allowed = _answer("--organisers", organisers, question, host or NOBODY, _names)
    number = first_files.FIRST_CATEGORY
    if asks or category is not None:
        question = "The games' category (the number that ends its address)"
        number = _answer("--category", category, question, str(number), _category)
    if forum:
        texts[path] = first_files.config_text(forum, allowed, number)
    if host and not game_path.exists():
        texts[game_path] = first_files.game_text(ready, host, number)
    _write(texts, path, game_path)
    _say_next_steps(path, game_path, is_new=forum is not None, organisers=allowed, bot=username)


def _is_as_given(path: Path, url: str | None, username: str | None, organisers: str | None) -> bool:
    if not (url or username or organisers):
        return True
    config = read_config(path)
    named = set(re.findall(r"[^\s,@]+", organisers or "")) - {NOBODY}
    return (
        (url or config.forum.url).rstrip("/") == config.forum.url
        and username in (None, config.forum.username)
        and (not organisers or named == set(config.organisers))
    )


def _can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def _answer(
    option: str, given: str | None, question: str, default: str, read: Callable[[str], T]
) -> T:
    """A slip at the prompt is asked again, so that the earlier answers are not lost."""
    while given is None and _can_ask():
        try:
            return read(typer.prompt(question, default).strip())
        except ValueError as error:
            say(f"Not understood: {error}.", error=True)
    try:
        return read(default if given is None else given.strip())
    except ValueError as error:
        raise Problem(f"{option}: {error}") from None


def _address(typed: str) -> str:
    try:
        return ForumConfig(url=typed, username="anyone").url
    except ValueError:
        raise ValueError("write the address in full, like https://forum.example") from None


def _username(typed: str) -> str:
    name = typed.removeprefix("@")
    if not USERNAME.fullmatch(name) or name.startswith((".", "-")):
        raise ValueError(f"{typed!r} is not a forum username")
    return name


def _names(typed: str) -> list[str]:
    """Only commas split, as the `and` of `ann and boris` could be somebody's name."""
    if typed.casefold() in (NOBODY, "none", "no one", "no"):
        return []
    names = [name.strip() for name in typed.split(",") if name.strip()]
    if any(" " in name for name in names):
        raise ValueError("put commas between the names, like ann, boris")
    return [_username(name) for name in names]


def _category(typed: str) -> int:
    found = re.fullmatch(r"(?:.*/c/.*/)?([1-9][0-9]{0,8})/?", typed)
    if not found:
        raise ValueError("write the category's number, which is 5 for /c/games/5")
    return int(found[1])


def _ready_game(typed: str) -> Path:
    ready = first_files.ready_games()
    if typed.casefold() not in ready:
        raise ValueError(f"there is no game {typed!r}; write {listed(ready, 'or')}")
    return ready[typed.casefold()]


def _write(texts: dict[Path, str], path: Path, game_path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    for file in (path, game_path):
        if file in texts:
            with file.open("x", encoding="utf-8") as opened:
                opened.write(texts[file])
        say(f"Wrote {file}." if file in texts else f"Kept {file} as it is.")


def _say_next_steps(
    path: Path, game_path: Path, *, is_new: bool, organisers: list[str], bot: str | None
) -> None:
    command = "forum-host" + ("" if path == DEFAULT_CONFIG else f" --config {_typed(path)}")
    word = Renderer().say
    steps = word("doctor.init.game_steps", path=game_path, typed=_typed(game_path), command=command)
    if is_new:
        key_file = path.parent / first_files.KEY_FILE
        key = {"key_file": key_file, "typed": _typed(key_file), "variable": KEY_VARIABLE}
        steps = word("doctor.init.key_steps", path=path, **key) + "\n" + steps
    say("\nNext:")
    for number, step in enumerate(steps.splitlines(), 1):
        say(f"  {number}. {step}")
    if organisers:
        say("\n" + word("doctor.init.by_pm", who=listed(organisers, "or"), bot=bot))


def _typed(path: Path) -> str:
    return shlex.quote(str(path))
