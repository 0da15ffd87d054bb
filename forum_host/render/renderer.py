"""Turns facts into Markdown for one game: by a page, such as `classic/card`, or by a message."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from forum_host.bundled_files import bundled
from forum_host.render import catalogue, filters
from forum_host.render.filters import SEAT_FILTERS, Seats
from forum_host.render.pages import Common
from forum_host.rules.protocol import Notice, Rules
from forum_host.rules.words import RoleName, Words

SUFFIX = ".md.j2"
# Without these a deal could not be verified, nor a draft approved.
_KEPT = {"hosting/opening": ("commitment", "{}"), "hosts/draft": ("code", "`/approve {}`")}


class Renderer:
    """Without rules, it says what belongs to no game."""

    def __init__(
        self,
        rules: Rules[Any] | None = None,
        names: Sequence[str] = (),
        *,
        title: str = "",
        deadline: str = "",
        daily_deadline: str | None = None,
        bot: str = "hostbot",
        hosts: Sequence[str] = (),
        topic_url: str = "",
        topic_slug: str = "-",
        folder: Path | None = None,
        wording: Mapping[str, str] | None = None,
        seat_count: int | None = None,
        pen_names: Sequence[str] = (),
        avatars: Sequence[str | None] = (),
        role_names: Mapping[str, str] | None = None,
        forum_url: str = "",
    ) -> None:
        seat_count = len(names) or seat_count or (rules.usual_seats if rules else 0)
        self._folder, self._wording = folder, wording or {}
        self._role_names = role_names or {}
        self.broken: dict[str, str] = {}  # the hosts' own pages and messages that failed, and why
        self.common = Common(
            title=title,
            rules=rules.name if rules else None,
            settings=rules.settings.for_seats(seat_count).public() if rules else None,
            seat_count=seat_count,
            usernames=pen_names or names,
            has_pen_names=bool(pen_names),
            members=sorted(names, key=str.casefold),
            avatars=avatars if avatars and not pen_names else [None] * len(names),
            hosts=hosts,
            bot=bot,
            deadline=deadline,
            daily_deadline=daily_deadline,
            topic_url=topic_url,
            topic_slug=topic_slug,
            forum_url=forum_url,
            chart="",
        )

    def render(self, key: str, data: Mapping[str, Any]) -> str:
        variables = {**self.common, **data}
        is_page = "." not in key
        fill = self._page if is_page else self._message
        if self._folder if is_page else key in self._wording:
            try:
                own = _tidy(key, fill(key, variables, is_custom=True))
                return own + _left_out(key, own, variables)
            except Exception as error:  # a host's page can raise anything; the game must go on
                self.broken[key] = f"{type(error).__name__}: {error}"
        return _tidy(key, fill(key, variables, is_custom=False))

    def say(self, key: str, /, **facts: Any) -> str:
        return self.render(key, facts)

    def notice(self, notice: Notice, **more: Any) -> str:
        return self.render(notice.key, {**notice.facts, **more})

    def _page(self, page: str, variables: Mapping[str, Any], *, is_custom: bool) -> str:
        def say(what: str | Words, /, **facts: Any) -> str:
            said = what if isinstance(what, Words) else Words(what, facts)
            return str(self._worded(said, variables))

        jinja = environment(self._folder if is_custom else None)
        return jinja.get_template(page + SUFFIX).render({**variables, "say": say})

    def _message(self, key: str, variables: Mapping[str, Any], *, is_custom: bool) -> str:
        text = catalogue.checked(key, self._wording[key]) if is_custom else catalogue.built_in(key)
        seats = Seats(variables, self.say)

        def show(fact: Any, names: list[str]) -> str:
            fact = self._worded(fact, variables)
            for name in names:
                if "/" in name:  # `vote/votes`
                    fact = name.split("/")[(fact if isinstance(fact, int) else len(fact)) != 1]
                else:
                    fact = (filters.PLAIN.get(name) or getattr(seats, name))(fact)
            return str(fact)

        return catalogue.fill(text, variables, show)

    def _worded(self, fact: Any, outer: Mapping[str, Any]) -> Any:
        """A message inside another names the same deadline."""
        if isinstance(fact, RoleName) and fact.role in self._role_names:
            return self.say(fact.renamed, name=self._role_names[fact.role], role=fact.role)
        if isinstance(fact, Words):
            return self.render(fact.key, {"deadline": outer["deadline"], **fact.facts})
        if isinstance(fact, list | tuple) and any(isinstance(one, Words) for one in fact):
            return [self._worded(one, outer) for one in fact]
        return fact


def _left_out(key: str, own: str, variables: Mapping[str, Any]) -> str:
    """What a host's page must hold, if it does not. It may have quoted or indented it."""
    name, shape = _KEPT.get(key, ("", ""))
    kept = variables.get(name) or ""
    return "" if all(word in own for word in kept.split()) else f"\n\n{shape.format(kept)}"


def _tidy(key: str, filled: str) -> str:
    if not filled.strip():
        raise ValueError(f"{key} came out empty")
    # Players' own blank lines are safe: inside their container each starts with ">".
    return re.sub(r"\n{3,}", "\n\n", filled.strip())


class _Loader(FileSystemLoader):
    """Also notices an override that is added after the built-in page was loaded."""

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_unchanged = super().get_source(environment, template)
        override = Path(self.searchpath[0], template)
        existed = override.is_file()
        return source, path, lambda: is_unchanged() and override.is_file() == existed


@cache
def environment(folder: Path | None) -> Environment:
    """The built-in pages, under those in `folder`, which can reach only what they are given."""
    folders = [bundled("templates")] if folder is None else [folder, bundled("templates")]
    jinja = (Environment if folder is None else ImmutableSandboxedEnvironment)(
        loader=_Loader(folders, encoding="utf-8-sig"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=folder is not None,
    )
    jinja.filters.update(filters.PLAIN)
    jinja.filters.update({name: _seat_filter(name) for name in SEAT_FILTERS})
    return jinja


def _seat_filter(name: str) -> Callable[..., str | Iterable[int]]:
    @pass_context
    def apply(context: Context, *values: Any) -> Any:
        return getattr(Seats(context.parent, context["say"]), name)(*values)

    return apply
