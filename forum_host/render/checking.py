"""Finds what is wrong with a folder of custom templates before a game depends on it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import TemplateSyntaxError, meta, nodes

from forum_host.render.renderer import SUFFIX, Renderer, environment
from forum_host.rules.chance import Chance
from forum_host.rules.protocol import Rules, Scene
from forum_host.rules.roster import Roster


class TemplateError(Exception):
    """Names the file and the fault."""


def check_templates(folder: Path, rules: Rules[Any], cards: Sequence[str]) -> None:
    if not folder.is_dir():
        raise TemplateError(f"{folder} is not a folder")
    names = [f"player{seat + 1}" for seat in range(len(cards))]
    renderer = Renderer(rules, names, title="Rehearsal", folder=folder)
    for path in sorted(folder.rglob("*")):
        if path.suffix in (".j2", ".jinja") or path.with_suffix(SUFFIX).name in _built_in_files():
            _check_file(path, path.relative_to(folder).as_posix(), folder, set(renderer.common))
    _rehearse(renderer, rules, cards, Roster(tuple(names)))
    for template, error in renderer.broken.items():
        raise TemplateError(f"{folder / (template + SUFFIX)}, or a file that it includes: {error}")


@cache
def _built_in() -> list[str]:
    return environment(None).list_templates()


def _built_in_files() -> set[str]:
    return {Path(name).name for name in _built_in()}


def _check_file(path: Path, name: str, folder: Path, common: set[str]) -> None:
    if path.is_dir():
        return
    if name not in _built_in():
        near = get_close_matches(name, _built_in(), 1, 0.4)
        hint = f"; did you mean {near[0]}?" if near else ""
        raise TemplateError(f"{path} overrides no built-in template{hint}")
    try:
        environment(folder).get_template(name)
        unknown = meta.find_undeclared_variables(_parse(folder, name)) - _given(name) - common
    except TemplateSyntaxError as error:
        raise TemplateError(f"{path}, line {error.lineno}: {error.message}") from None
    except (OSError, UnicodeDecodeError):
        raise TemplateError(f"{path} cannot be read; save it as UTF-8") from None
    if unknown:
        raise TemplateError(f"{path} uses {', '.join(sorted(unknown))}, which it is not given")


@cache
def _given(name: str) -> set[str]:
    """The variables that the built-in template uses, itself or through those that it includes."""
    tree = _parse(None, name)
    included = [_given(other) for other in meta.find_referenced_templates(tree) if other]
    return meta.find_undeclared_variables(tree).union(*included)


def _parse(folder: Path | None, name: str) -> nodes.Template:
    jinja = environment(folder)
    assert jinja.loader
    return jinja.parse(jinja.loader.get_source(jinja, name)[0])


def _rehearse(renderer: Renderer, rules: Rules[Any], cards: Sequence[str], roster: Roster) -> None:
    """Play a game in which nobody acts, for the faults that only show when a template is filled."""
    now = datetime(2000, 1, 1, tzinfo=UTC)
    scene = Scene(now, now, roster, Chance("rehearsal"))
    state = rules.before_deal()
    decision = rules.stage(cards, None, scene)
    renderer.render(f"{rules.name}/opening", {"view": rules.public_view(state)})
    for _ in range(200):
        for event in decision.events:
            state = rules.apply(state, event)
        for notice in (*decision.notices, *decision.reasoning):
            renderer.notice(notice)
        renderer.render(f"{rules.name}/board", {"view": rules.public_view(state)})
        if rules.phase(state) is None:
            return
        for seat in range(len(cards)):
            renderer.render(f"{rules.name}/card", {"view": rules.seat_view(state, seat)})
        decision = rules.close(state, scene)
