"""A game file: the keys that every game has, beside its rules' own."""

import re
from collections import Counter
from datetime import timedelta
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    create_model,
)

from forum_host.files import FileError, normal_key, read_scores, read_yaml, validate
from forum_host.files.ready_setups import (
    by_size,
    cards_by_name,
    takes_ready_setups,
    with_setups_settings,
)
from forum_host.files.seat_counts import read_count
from forum_host.files.times import DailyTime, read_daily_time
from forum_host.files.validation import value_of
from forum_host.reading.page import IN_A_NAME
from forum_host.render import catalogue
from forum_host.render.checking import TemplateError, check_templates
from forum_host.rules.night.book import shipped
from forum_host.rules.protocol import Rules
from forum_host.rules.registry import GAMES
from forum_host.rules.settings import Duration, SettingError, read_duration

USERNAME = re.compile(rf"(?:{IN_A_NAME}|[.-]){{1,60}}")
LONGEST_FLAVOUR = 6000  # two of these, the rules and the board must fit one post
LONGEST_ROLE_NAME = 40


@cache
def _renamable() -> dict[str, str]:
    """The book's roles, and what it calls cards that have none, by their keys."""
    book = shipped("classic")
    lone = [side.name for side in book.sides if side.also_wins]
    plain = [side.plain.removeprefix("vanilla ") for side in book.sides if side.plain]
    return {normal_key(name): name for name in (*book.role, *lone, *plain)}


def role_called(typed: str) -> str:
    """The role that `role_names` means by this key."""
    roles = _renamable()
    if role := roles.get(normal_key(typed)):
        return role
    near = get_close_matches(typed.casefold(), roles.values(), 1)
    raise ValueError(f"there is no role {typed!r}" + (f"; did you mean {near[0]}?" if near else ""))


def _once_each(typed: Any) -> Any:
    """`Goon` and `goon` are one role, and the later name would silently win."""
    roles = Counter(normal_key(str(key)) for key in typed) if isinstance(typed, dict) else Counter()
    if twice := [role for role, count in roles.items() if count > 1]:
        raise ValueError(f"{twice[0]} is given twice. Keep one of them.")
    return typed


def _as_list(typed: Any) -> Any:
    """`hosts: hana` and `players: ann, boris` mean lists."""
    return [*filter(None, re.split(r"\s*[,;\n]\s*", typed))] if type(typed) is str else typed


def _as_bullets(typed: Any) -> Any:
    is_list = isinstance(typed, list) and all(isinstance(item, str) for item in typed)
    return "\n".join(f"- {item}" for item in typed) if is_list else typed


def _dotted(typed: Any, above: str = "") -> Any:
    """`alerts: {full: …}` means `alerts.full`. Unlike other keys, these are kept as typed."""
    if not isinstance(typed, dict):
        return typed
    texts: dict[str, str] = {}
    for name, value in typed.items():
        key = above + name
        # To YAML, a text that is only `{seats}` is a group of keys with no values.
        is_group = isinstance(value, dict) and any(value.values())
        if not is_group and not isinstance(value, str):
            raise ValueError(f"{key}: write its text, in straight quotes if it has {{ or [")
        inner = _dotted(value, f"{key}.") if is_group else {key: value}
        if twice := inner.keys() & texts.keys():
            raise ValueError(f"{min(twice)} is given twice. Keep one of them.")
        texts |= inner
    return texts


def _username(typed: str) -> str:
    name = typed.strip().removeprefix("@")
    if not USERNAME.fullmatch(name):
        raise ValueError(f"{typed!r} is not a forum username")
    return name


def _short_name(typed: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,39}", typed):
        raise ValueError("use up to 40 letters, digits and dashes, like letters-7")
    return typed


def read_approval(typed: str) -> str:
    if typed.casefold() not in ("required", "auto"):
        try:
            read_duration(typed)
        except ValueError:
            raise ValueError(f"write required, auto or a wait such as 30m, not {typed!r}") from None
    return typed.casefold()


Username = Annotated[str, AfterValidator(_username)]
Usernames = Annotated[tuple[Username, ...], BeforeValidator(_as_list)]
Durations = Annotated[tuple[Duration, ...], BeforeValidator(_as_list)]
Deadline = Annotated[str, AfterValidator(lambda typed: str(read_daily_time(typed)))]
Flavour = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_FLAVOUR)]
RoleName = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_ROLE_NAME)
]


class _Keys(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[str, AfterValidator(_short_name)]
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=150)]
    rules: Annotated[str, AfterValidator(str.casefold)]
    category: int = Field(ge=1)
    hosts: Annotated[Usernames, Field(min_length=1)]
    players: Usernames = ()  # none opens sign-ups
    seats: int | None = Field(None, ge=1, le=100)
    spectators: Usernames = ()
    deadline: Deadline | None = None
    approval: Annotated[str, AfterValidator(read_approval)] = "required"
    reminders: Durations = ()
    draft_reminders: Durations = (timedelta(hours=2),)
    templates: Path | None = None
    # Checked only when the file is read, as a later release may have other messages.
    wording: Annotated[dict[str, str], BeforeValidator(_dotted)] = {}
    hosts_in_pms: bool = True
    intro: Flavour = ""
    house_rules: Annotated[Flavour, BeforeValidator(_as_bullets)] = ""
    role_names: Annotated[
        dict[Annotated[str, AfterValidator(role_called)], RoleName], BeforeValidator(_once_each)
    ] = {}


class GameFile(_Keys):
    """Stored in the journal as JSON."""

    # With sign-ups, the path and column of the scores, which are read when the game begins.
    score_sheet: tuple[Path, str | None] | None = None

    @cached_property
    def daily(self) -> DailyTime | None:
        return read_daily_time(self.deadline) if self.deadline else None

    @property  # not cached: a copy would keep it, and `/approval` makes one
    def wait(self) -> timedelta | Literal["required", "auto"]:
        match self.approval:
            case "required" | "auto" as mode:
                return mode
        return read_duration(self.approval)


def read_game_file(path: Path) -> tuple[GameFile, Rules[Any]]:
    return game_from(read_yaml(path), path, on_disk=True)


def game_from(data: Any, path: Path, *, on_disk: bool) -> tuple[GameFile, Rules[Any]]:
    """Check all that can be checked without the forum. Only a file on disk may name others."""
    game = _game_named_in(data, path)
    try:
        data = _with_seats(with_setups_settings(data) if takes_ready_setups(data) else data)
    except SettingError as error:
        raise FileError(f"{path}: {error}") from None
    # One model for both sets of keys, so that a misspelt key is compared with all of them.
    whole: type[BaseModel] = create_model("Game", __base__=(_Keys, game.settings_type))
    common: dict[str, Any] = {}

    def scores(sheet: str, column: str | None = None) -> dict[str, float] | None:
        place = (path.parent / Path(sheet).expanduser(), column)
        if value_of("players", data):
            return read_scores(*place)
        common["score_sheet"] = place[0].resolve(), column
        return None

    context = {"ready_setups": cards_by_name, **({"read_scores": scores} if on_disk else {})}
    values = validate(whole, data, path, context=context).model_dump(mode="json")
    common |= {key: values.pop(key) for key in _Keys.model_fields}
    if common["templates"] and not on_disk:
        raise FileError(f"{path}: templates: no folder can be named here; ask the operator")
    if common["templates"]:
        common["templates"] = (path.parent / Path(common["templates"]).expanduser()).resolve()
    file, rules = GameFile.model_validate(common), game(game.settings_type.model_validate(values))
    try:
        _check_people(file)
        _check_wording(file)
        cards = _deck(rules, file, data, path)
        if file.templates:
            check_templates(file.templates, rules, cards)
    except SettingError as error:
        raise FileError(f"{path}: {error}") from None
    except TemplateError as error:
        raise FileError(f"{path}: templates: {error}") from None
    return file, rules


def _game_named_in(data: Any, path: Path) -> type[Rules[Any]]:
    if not isinstance(data, dict):
        raise FileError(
            f"{path}: a game file is a list of `key: value` lines, like `name: my-game`"
        )
    named = value_of("rules", data)
    if game := GAMES.get(str(named).casefold()):
        return game
    problem = "this key is missing" if named is None else f"there is no game {named!r}"
    raise FileError(f"{path}: rules: {problem}; write {' or '.join(GAMES)}")


def _with_seats(data: dict[str, Any]) -> dict[str, Any]:
    """`players: 7` means `seats: 7`."""
    if (count := read_count(value_of("players", data))) is None:
        return data
    if (seats := value_of("seats", data)) is not None and read_count(seats) != count:
        raise SettingError("seats", f"`players` says {count}; leave this key out")
    others = {key: data[key] for key in data if normal_key(key) not in ("players", "seats")}
    return others | {"seats": str(count)}


def _deck(rules: Rules[Any], file: GameFile, data: dict[str, Any], path: Path) -> list[str]:
    """If the set-up is of another size, the error offers those that fit."""
    seats = len(file.players) or file.seats or rules.usual_seats
    try:
        return rules.deck(seats, file.players)
    except SettingError as error:
        if not takes_ready_setups(data) or seats == rules.usual_seats:
            raise
        fitting = ", ".join(one.name for one in by_size().get(seats, ()))
        offer = f"Ready set-ups for {seats}: {fitting}" if fitting else "No ready set-up fits"
        raise FileError(f"{path}: {error}. Change `setup`. {offer}.") from None


def _check_wording(file: GameFile) -> None:
    try:
        for key, text in file.wording.items():
            catalogue.checked(key, text)
    except ValueError as error:
        raise SettingError("wording", str(error)) from None


def _check_people(file: GameFile) -> None:
    if file.players and file.seats not in (None, len(file.players)):
        raise SettingError("seats", f"{len(file.players)} players are listed; leave this key out")
    seen: set[str] = set()
    for key in ("hosts", "spectators", "players"):
        for name in getattr(file, key):
            if name.casefold() in seen:
                problem = "can stand only once among the hosts, spectators and players"
                raise SettingError(key, f"{name} {problem}")
            seen.add(name.casefold())
