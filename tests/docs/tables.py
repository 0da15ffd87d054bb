"""`make docs`: rewrites the tables between `<!-- generated: NAME -->` and `<!-- end -->`.

The rows and their facts come from the declarations. A key's last cell is prose that is
written in the page and kept, so a new row arrives with that cell empty, which fails the test.
"""

import re
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import get_type_hints

from pydantic import BaseModel

from forum_host.files.config import Config
from forum_host.files.game_file import GameFile
from forum_host.hosting.commands import COMMANDS
from forum_host.hosting.game.state import Step
from forum_host.render.catalogue import built_in
from forum_host.render.pages import PAGES, Common
from forum_host.rules.market import roles as market
from forum_host.rules.night.book import shipped
from forum_host.rules.registry import GAMES

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"<!-- generated: ([\w-]+) -->\n(.*?)<!-- end -->", re.DOTALL)
_NOT_TYPED = {"score_sheet", "book"}
BOOK = shipped("classic")


def pages():
    return [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def rewritten(page):
    def block(found):
        name, old = found.groups()
        rows = [line.strip("|").split("|") for line in old.splitlines()]
        prose = {cells[0].strip(" `"): cells[-1].strip() for cells in rows}
        return f"<!-- generated: {name} -->\n{TABLES[name](prose)}\n<!-- end -->"

    return BLOCK.sub(block, page)


def _table(head, facts, prose):
    rows = [(f"`{name}`", *cells, prose.get(name, "")) for name, cells in facts.items()]
    lines = ["| " + " | ".join(cells) + " |" for cells in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def _keys(model, prose):
    fields = {key: field for key, field in model.model_fields.items() if key not in _NOT_TYPED}
    defaults = {key: [_default(field)] for key, field in fields.items()}
    return _table(("Key", "Default", "Meaning"), defaults, prose)


def _default(field):
    value = field.get_default(call_default_factory=True)
    if field.is_required():
        return "must be given"
    if value == market.USUAL_ROLES:
        return "the usual"
    return (
        "none"
        if value in (None, "", (), {}) or isinstance(value, BaseModel)
        else f"`{_typed(value)}`"
    )


def _typed(value):
    match value:
        case bool():
            return str(value).lower()
        case timedelta():
            return f"{value / timedelta(hours=1):g}h"
        case tuple():
            return f"[{', '.join(map(_typed, value))}]"
    return str(value)


def _roles(prose, *, traits):
    roles = [role for role in BOOK.roles if role.trait == traits]
    head = ("Trait", "Its card says") if traits else ("Role", "Order", "Its card says")
    facts = {role.name: [_orders(role)] * (not traits) for role in roles}
    return _table(head, facts, {role.name: _says(role) for role in roles})


def _says(role):
    text = role.text.replace("{role}", "`ROLE`")
    marks = ["gun"] * bool(role.gun) + ["day"] * ("day" in role.takes)
    marks += [f"{role.side} only"] * bool(role.side and role.side != role.name)
    return f"{text[0].upper()}{text[1:]}" + (f" *({', '.join(marks)})*" if marks else "")


def _orders(role):
    shapes = {None: "X", "to": "X to Y", "and": "X and Y"}
    forms = (f"`/{x.verb} {shapes[x.joint] if x.targets else 'tonight'}`" for x in role.abilities)
    return ", ".join(forms)


def _modifiers(prose):
    return _table(("Modifier", "Effect"), {one.name: () for one in BOOK.modifiers}, prose)


def _pages(prose):
    """Pages with the same variables share a row."""
    rows = {}
    for page, view in PAGES.items():
        source = f"../../{view.__module__.replace('.', '/')}.py"
        names = ", ".join(f"`{name}`" for name in view.__annotations__)
        rows.setdefault(names, []).append(f"[`{page}`]({source})")
    lines = (f"| {', '.join(links)} | {names} |" for names, links in rows.items())
    return "\n".join(["| Page | Variables |", "|---|---|", *lines])


def _page_variables(prose):
    hints = get_type_hints(Common, include_extras=True)
    told = {name: hint.__metadata__[0] for name, hint in hints.items()}
    return _table(("Variable", "Holds"), dict.fromkeys(hints, ()), told)


def docs_rows():
    """In Markdown: each command's form, what it does, when, and what the game must have."""
    steps = {Step.SIGNUPS: "sign-ups", Step.PLAYING: "play", Step.OVER: "after the end"}
    for command in COMMANDS.values():
        when = ", ".join(label for step, label in steps.items() if step in command.steps)
        form, does = built_in(command.form.key), built_in(command.does.key)
        yield f"`{form}`", f"{does}.", when, command.needs.name if command.needs else ""


def _commands(prose):
    """One table for each stretch of a game in which commands work."""
    tables = {}
    for form, does, when, needs in docs_rows():
        only = f" *({needs})*" if needs else ""
        tables.setdefault(when, []).append(f"| {form} | {does}{only} |")
    return (
        "\n\n".join(
            "\n".join([f"| During {when} | What it does |", "|---|---|", *rows])
            for when, rows in tables.items()
        )
        .replace("During sign-ups, play, after the end", "At any time")
        .replace(", play |", " or play |")
    )


TABLES = {
    "host-commands": _commands,
    "pages": _pages,
    "page-variables": _page_variables,
    "config-keys": partial(_keys, Config),
    "game-keys": partial(_keys, GameFile),
    **{f"{name}-keys": partial(_keys, game.settings_type) for name, game in GAMES.items()},
    "roles": partial(_roles, traits=False),
    "traits": partial(_roles, traits=True),
    "modifiers": _modifiers,
}

if __name__ == "__main__":
    for path in pages():
        path.write_text(rewritten(path.read_text("utf-8")), "utf-8")
