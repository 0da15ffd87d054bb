"""Fills templates for one game."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from forum_host.bundled_files import bundled
from forum_host.reading.containing import contain
from forum_host.render import filters
from forum_host.rules.protocol import Notice, Rules
from forum_host.rules.roster import Seat

SUFFIX = ".md.j2"


class Renderer:
    """Every template gets these besides its own data (docs/templates.md has their meaning)."""

    def __init__(
        self,
        rules: Rules[Any],
        names: Sequence[str],
        *,
        title: str,
        deadline: str = "",
        daily_deadline: str | None = None,
        bot: str = "hostbot",
        hosts: Sequence[str] = (),
        topic_url: str = "",
        folder: Path | None = None,
        seat_count: int | None = None,
        pen_names: Sequence[str] = (),
        avatars: Sequence[str | None] = (),
        role_names: Mapping[str, str] | None = None,
        forum_url: str = "",
    ) -> None:
        seat_count = len(names) or seat_count or rules.usual_seats
        self._folder = folder
        self.broken: dict[str, str] = {}  # custom templates that failed, each with its error
        self.common: dict[str, Any] = {
            "rules": rules.name,
            "settings": rules.settings.for_seats(seat_count),
            "seat_count": seat_count,
            "usernames": pen_names or names,
            "accounts": names,
            "avatars": avatars if avatars and not pen_names else [None] * len(names),
            "role_names": role_names or {},
            "forum_url": forum_url,
            "title": title,
            "deadline": deadline,
            "daily_deadline": daily_deadline,
            "bot": bot,
            "hosts": hosts,
            "topic_url": topic_url,
            "chart": "",
        }

    def render(self, template: str, data: Mapping[str, Any]) -> str:
        variables = {**self.common, **data}
        if self._folder is not None:
            try:
                return _fill(environment(self._folder), template, variables)
            except Exception as error:  # a template can raise anything; the game must go on
                self.broken[template] = f"{type(error).__name__}: {error}"
        return _fill(environment(None), template, variables)

    def notice(self, notice: Notice, **more: Any) -> str:
        return self.render(notice.template, {**notice.data, **more})


def built_in(template: str, **data: Any) -> str:
    """For words that belong to no running game."""
    return _fill(environment(None), template, data)


def _fill(jinja: Environment, template: str, variables: Mapping[str, Any]) -> str:
    filled = jinja.get_template(template + SUFFIX).render(variables).strip()
    if not filled:
        raise ValueError(f"{template} came out empty")
    # Players' own blank lines are safe: inside their container each starts with ">".
    return re.sub(r"\n{3,}", "\n\n", filled)


class _Loader(FileSystemLoader):
    """Also notices an override that is added after the built-in template was loaded."""

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_unchanged = super().get_source(environment, template)
        override = Path(self.searchpath[0], template)
        existed = override.is_file()
        return source, path, lambda: is_unchanged() and override.is_file() == existed


@cache
def environment(folder: Path | None) -> Environment:
    """The built-in templates, under those in `folder`."""
    folders = [bundled("templates")] if folder is None else [folder, bundled("templates")]
    jinja = Environment(
        loader=_Loader(folders, encoding="utf-8-sig"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=folder is not None,
    )
    jinja.filters.update(
        code=filters.code,
        date=filters.date,
        duration=filters.duration,
        listed=filters.listed,
        money=filters.money,
        number=filters.number,
        quoted=filters.quoted,
        text=filters.text,
        verbatim=filters.verbatim,
        alphabetical=_alphabetical,
        contain=_contain,
        link=_link,
        mention=_mention,
        name=_name,
        names=_names,
        phase=_phase,
        username=_username,
    )
    return jinja


@pass_context
def _username(context: Context, seat: Seat) -> str:
    """Unescaped, for use inside code."""
    return str(context["usernames"][seat])


@pass_context
def _name(context: Context, seat: Seat) -> str:
    return filters.text(_username(context, seat))


@pass_context
def _mention(context: Context, seat: Seat) -> str:
    """A pen name must not notify whichever member happens to have it as their username."""
    is_account = context["usernames"][seat] == context["accounts"][seat]
    return f"@{_username(context, seat)}" if is_account else _name(context, seat)


@pass_context
def _names(context: Context, seats: Iterable[Seat], last: str = "and") -> str:
    return filters.listed((_name(context, seat) for seat in seats), last)


@pass_context
def _alphabetical(context: Context, seats: Iterable[Seat]) -> list[Seat]:
    return sorted(seats, key=lambda seat: _username(context, seat).casefold())


@pass_context
def _contain(context: Context, markdown: str, seat: Seat) -> str:
    return contain(markdown, _username(context, seat))


@pass_context
def _link(context: Context, where: tuple[int, int]) -> str:
    """The address of a post, from its topic's id and its number."""
    return f"{context['forum_url']}/t/{where[0]}/{where[1]}"


@pass_context
def _phase(context: Context, label: str) -> str:
    return _fill(context.environment, f"{context['rules']}/phase_name", {"label": label})
