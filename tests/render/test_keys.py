"""The catalogue and the code name the same keys.

A key is named whole, or by an f-string whose holes are filled by strings or enum values that the
source has, as in `f"alerts.{what}"`.
"""

import ast
import re
from functools import cache
from pathlib import Path

import forum_host
from forum_host.bundled_files import bundled
from forum_host.render.catalogue import all_messages
from forum_host.render.pages import PAGES

AREAS = {path.stem for path in bundled("templates").glob("*.yaml")}
_SAYS = re.compile(r"(?i)(\b|_)(say|alert|notice|words|refus(e|al)|tell|confirm|explain|render)$")
_IN_A_PAGE = re.compile(r"""["']([\w.-]+)["']( ~)?""")


@cache
def named():
    """The strings in the source and the pages, and the f-strings, with `{}` for each hole."""
    strings, patterns = set(), {"{}.phase.{}", "{}.owed.{}"}
    for path in Path(forum_host.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                strings.add(node.value)
            elif isinstance(node, ast.JoinedStr):
                parts = (
                    one.value if isinstance(one, ast.Constant) else "{}" for one in node.values
                )
                patterns.add("".join(parts))
            elif isinstance(node, ast.Assign) and ast.unparse(node.value) == "auto()":
                strings.add(ast.unparse(node.targets[0]).lower())
    for path in bundled("games").glob("roles/*.yaml"):  # the kinds of fact that a book names
        strings.update(re.findall(r"\b(?:tells|signs|loud): ([\w-]+)", path.read_text()))
    for path in bundled("templates").rglob("*.j2"):
        for string, goes_on in _IN_A_PAGE.findall(path.read_text()):
            (patterns if goes_on else strings).add(string + "{}" * bool(goes_on))
    keylike = {one for one in patterns if re.fullmatch(r"[\w.{}-]+", one) and "." in one}
    return strings | {"D", "N", "DP"}, {one for one in keylike if re.search(r"\w", one)}


def fillings(pattern, key):
    found = re.fullmatch("(.+?)".join(map(re.escape, pattern.split("{}"))), key)
    return found and found.groups()


@cache
def is_named(key):
    strings, patterns = named()
    if key in strings or key.replace("_", " ") in strings:
        return True
    holes = (fillings(pattern, key) for pattern in patterns)
    return any(filling and all(map(is_named, filling)) for filling in holes)


def test_every_key_is_used():
    assert [key for key in all_messages() if not is_named(key)] == []


def test_every_key_that_the_code_names_is_there():
    strings, patterns = named()
    keys = all_messages()
    wanted = {
        one
        for one in (*strings, *patterns)
        if one.partition(".")[0] in AREAS and re.fullmatch(r"\w+(\.[\w{}-]+)+", one)
    }
    lacking = {one for one in wanted if not any(fillings(one, key) is not None for key in keys)}
    assert {one for one in lacking if not one.endswith((".yaml", ".md"))} == set()


def test_every_short_key_that_a_call_names_is_there():
    """Some functions put their area before the key that they are given."""
    keys, lacking = [f".{key}" for key in (*all_messages(), *PAGES)], []
    for path in Path(forum_host.__file__).parent.rglob("*.py"):
        if {"sandbox", "demo"} & {*path.parts}:  # they speak for the forum and its people
            continue
        for call in ast.walk(ast.parse(path.read_text())):
            if isinstance(call, ast.Call) and _SAYS.search(ast.unparse(call.func)):
                short = [one.value for one in call.args if isinstance(one, ast.Constant)][:1]
                lacking += [
                    f"{path.name}: {one}"
                    for one in short
                    if isinstance(one, str) and re.fullmatch(r"[\w./]+", one)
                    if not any(key.endswith(f".{one}") for key in keys)
                ]
    assert not lacking, ", ".join(lacking)


def test_no_message_has_a_chain_of_branches():
    assert [key for key, text in all_messages().items() if text.count("<<") > 3] == []


def test_every_template_is_a_declared_page():
    folder = bundled("templates")
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*.j2")}
    assert files == {f"{page}.md.j2" for page in PAGES}
