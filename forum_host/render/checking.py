"""Finds what is wrong with a host's folder of pages before a game depends on it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_type_hints

from jinja2 import TemplateSyntaxError, meta, nodes

from forum_host.bundled_files import bundled
from forum_host.render.catalogue import all_messages
from forum_host.render.pages import PAGES, Common
from forum_host.render.renderer import SUFFIX, Renderer, environment
from forum_host.rules.chance import Chance
from forum_host.rules.protocol import Rules, Scene
from forum_host.rules.roster import Roster


class TemplateError(Exception):
    """Names the file and the fault."""


def check_templates(folder: Path, rules: Rules[Any], cards: Sequence[str]) -> None:
    if not folder.is_dir():
        raise TemplateError(f"{folder} is not a folder")
    for name in unused_files(folder):
        near = get_close_matches(name, _built_in_files() - {name}, 1, 0.85)
        raise TemplateError(
            f"{folder / name} overrides no page{f'; did you mean {near[0]}?' if near else '.'} "
            "Other sentences are set by the game file's `wording:`; `forum-host wording` lists them"
        )
    for page in PAGES:
        if (folder / (page + SUFFIX)).is_file():
            _check_page(folder, page)
    if (folder / "export/page.html").is_file():
        _parse(folder, "export/page.html")
    names = [f"player{seat + 1}" for seat in range(len(cards))]
    renderer = Renderer(rules, names, title="Rehearsal", folder=folder)
    _rehearse(renderer, rules, cards, Roster(tuple(names)))
    for page, error in renderer.broken.items():
        raise TemplateError(f"{folder / (page + SUFFIX)}: {error}")


def unused_files(folder: Path) -> list[str]:
    """Those that a host must have meant as overrides, though nothing reads them."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [name for path in files if _is_unused(path, name := path.relative_to(folder).as_posix())]


def _is_unused(path: Path, name: str) -> bool:
    if name not in _built_in_files():
        is_misnamed = path.with_suffix(SUFFIX).name in {Path(one).name for one in _built_in_files()}
        return is_misnamed or path.suffix in (".j2", ".jinja") or name.startswith("export/page")
    if path.suffix != ".yaml":
        return False
    # A catalogue that was copied with the pages does no harm, nor does a game file of that name.
    lines = path.read_bytes().splitlines()
    is_copy = lines == (bundled("templates") / name).read_bytes().splitlines()
    return not (is_copy or any(line.startswith(b"rules: ") for line in lines))


def _built_in_files() -> set[str]:
    return set(environment(None).list_templates())


def _parse(folder: Path, name: str) -> nodes.Template:
    jinja, path = environment(folder), folder / name
    try:
        jinja.get_template(name)
        return jinja.parse(path.read_text(encoding="utf-8-sig"))
    except TemplateSyntaxError as error:
        raise TemplateError(f"{path}, line {error.lineno}: {error.message}") from None
    except (OSError, UnicodeDecodeError):
        raise TemplateError(f"{path} cannot be read; save it as UTF-8") from None


def _check_page(folder: Path, page: str) -> None:
    path, tree = folder / (page + SUFFIX), _parse(folder, page + SUFFIX)
    given = {"say", *get_type_hints(Common), *get_type_hints(PAGES[page])}
    given |= {name.name for name in tree.find_all(nodes.Name) if name.ctx == "store"}
    if unknown := sorted(meta.find_undeclared_variables(tree) - given):
        raise TemplateError(f"{path} uses {', '.join(unknown)}, which it is not given")
    for call in tree.find_all(nodes.Call):
        match call:
            case nodes.Call(node=nodes.Name(name="say"), args=[nodes.Const(value=key)]):
                if key not in all_messages() and key not in PAGES:
                    raise TemplateError(f"{path}, line {call.lineno}: there is no message {key}")


def _rehearse(renderer: Renderer, rules: Rules[Any], cards: Sequence[str], roster: Roster) -> None:
    """Play a game in which nobody acts, for the faults that only show when a template is filled."""
    now = datetime(2000, 1, 1, tzinfo=UTC)
    scene = Scene(now, now, roster, Chance("rehearsal"))
    state = rules.before_deal()
    decision = rules.stage(cards, None, scene)
    renderer.render(f"{rules.name}/opening", {"view": rules.public_view(state)})
    for _ in range(200):
        state = rules.after(state, decision.events)
        for notice in (*decision.notices, *decision.reasoning):
            renderer.notice(notice)
        renderer.render(f"{rules.name}/board", {"view": rules.public_view(state)})
        if rules.phase(state) is None:
            return
        for seat in range(len(cards)):
            renderer.render(f"{rules.name}/card", {"view": rules.seat_view(state, seat)})
        decision = rules.settlement(state, scene).close()
