"""A game file's keys as they are typed into a PM, where a value runs to the end of its line.

Such a value is put in quotes for its writer, so whatever is good YAML otherwise stays so.
"""

import re
from pathlib import Path
from typing import Any

from forum_host.files.errors import FileError, LineError, quoted
from forum_host.files.free_text import is_free_text, without_comment
from forum_host.files.text import without_paste_marks
from forum_host.files.validation import normal_key
from forum_host.files.yaml_files import parse_yaml

_ENTRY = re.compile(r"(?P<lead> *(?:- +)?)(?P<key>\w[\w .-]{0,80}):(?P<gap> *)(?P<value>.*)")
# A block's mark, a text that is all in quotes, an anchor, an alias and a group of keys.
_MEANT_AS_YAML = re.compile(
    r"""(?:[|>][-+1-9]{0,2}|"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[“‘„«][^“”‘«»]*[”’“»]"""
    r"|&\w+ .*|\*\w+|\{[^{}]*: .*\})(?: +#.*)?",
    re.DOTALL,
)


def read_typed_keys(text: str, path: Path) -> dict[str, Any]:
    """An error shows the line itself, since nobody counts the lines of a message."""
    lines = without_paste_marks(text).split("\n")
    try:
        keys = parse_yaml("\n".join(_with_quotes(lines)), path) or {}
    except LineError as error:
        line = next((one for one in reversed(lines[: error.line]) if one.strip()), "")
        raise FileError(f"{path}, at {quoted(line)}: {error.problem}") from None
    if not isinstance(keys, dict):
        raise FileError(f"{path}: write one `key: value` on each line, like `title: Spring Mafia`")
    normal: dict[str, Any] = {}
    for key, value in keys.items():
        if normal_key(key) in normal:
            raise FileError(f"{path}: {normal_key(key)}: this is given twice. Keep one of them.")
        normal[normal_key(key)] = value
    return normal


def _with_quotes(lines: list[str]) -> list[str]:
    done: list[str] = []
    outer: dict[int, str] = {}  # the keys that lead here, by their indents
    while len(done) < len(lines):
        start = len(done)
        found = _ENTRY.fullmatch(lines[start])
        if not found or (found["lead"] and found["value"] and not found["gap"]):
            done.append(lines[start])
            continue
        indent = len(found["lead"])
        outer = {at: key for at, key in outer.items() if at < indent} | {indent: found["key"]}
        has_value = found["value"].strip() and not found["value"].startswith("# ")
        below = _going_on(lines[start + 1 :], indent) if has_value else []
        value = "\n".join([found["value"].rstrip(), *below])
        if has_value and _needs_quotes([*outer.values()], value):
            text = "\n".join(map(without_comment, value.split("\n"))).replace("'", "''")
            value = f"'{text}'"
        done += f"{found['lead']}{found['key']}: {value}".split("\n")
    return done


def _going_on(lines: list[str], indent: int) -> list[str]:
    """Those at the start that are indented further, and so belong to the value above them."""
    count = 0
    for number, line in enumerate(lines, 1):
        if line[: indent + 1].strip():
            break
        count = number if line.strip() else count
    return lines[:count]


def _needs_quotes(keys: list[str], value: str) -> bool:
    first, _, below = value.partition("\n")
    if _MEANT_AS_YAML.fullmatch(first) or _MEANT_AS_YAML.fullmatch(value):
        return False
    text, is_text = without_comment(value), is_free_text(keys)
    if not is_text:
        return text[0] not in "[{" and bool(re.search(r":(?: |$)", first.partition(" #")[0]))
    if normal_key(keys[-1]) == "house_rules" and text[0] + text[-1] == "[]":
        return False
    # YAML keeps a list among a plain text's lines, which quotes would run together.
    return not below or ": " in first or not first[0].isalnum()
