"""YAML in which every scalar stays text.

To plain YAML `17:00` is 1020, `off` is false and `007` is 7. Here they are a time and two
players, so the values are taken from PyYAML's nodes, and the models say what is a number.
"""

import re
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from forum_host.files.errors import FileError, line_error, quoted
from forum_host.files.text import read_text, without_paste_marks

DEEPEST_NESTING = 20
MOST_VALUES = 200_000  # an alias counts as all that it repeats

# YAML reserves a leading @, which on a forum starts every name. A non-character stands in for it.
_AT = "\ufdd0"
_IN_CURLY_QUOTES = re.compile(r"“([^“]*)”|‘([^‘]*)’|„([^„]*)[“”]|«([^«]*)»|”([^”]*)”")
_USE_QUOTES = 'Put the value in straight quotes ("…").'
# By a word in PyYAML's message, which speaks of tokens and may quote a line with an API key.
_ADVICE = {
    "escape": "a backslash is special in double quotes. Use single quotes.",
    "quoted scalar": "a quote is opened and never closed. Close it with a straight quote.",
    "\\t": "there is a tab. Use spaces instead.",
    "flow": "a bracket is not closed, or a comma is missing inside it. Add it.",
    "simple key": 'write this line as "key: value", with a space after the colon.',
    "single document": 'a second document begins. Remove the "---" above it.',
    "mapping values": "the line is indented too far, the one above lacks a space after the colon, "
    f'or a value holds ": ". If it does: {_USE_QUOTES}',
    "": "this cannot be read as YAML. Line it up with the lines that belong with it, and put a "
    "value that begins with punctuation in straight quotes.",
}


def read_yaml(path: Path, megabytes: int = 1) -> Any:
    return parse_yaml(read_text(path, megabytes), path)


def parse_yaml(text: str, path: Path) -> Any:
    """Dicts, lists and strings. An empty value, like an empty file, is None."""
    text = without_paste_marks(text).replace("@", _AT)
    try:
        root = yaml.compose(re.sub(r"\n---\s*\Z", "", text), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        word = next(word for word in _ADVICE if word in f"{error.context} {error.problem}")
        # PyYAML often gives up some lines after the one that needs mending.
        began = error.context_mark if word in ("quoted scalar", "flow", "simple key") else None
        mark = began or error.problem_mark
        raise line_error(path, mark.line + 1 if mark else 1, _ADVICE[word]) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise line_error(path, line, "there is an unprintable character. Retype it.") from None
    except (RecursionError, OverflowError, ValueError):  # the last two from `"\UFFFFFFFF"`
        raise FileError(f"{path}: this is nested too deep, or has a stray backslash.") from None
    return None if root is None else _Values(text, path).of_file(root)


class _Values:
    def __init__(self, text: str, path: Path) -> None:
        self._text, self._path, self._count = text, path, 0
        self._anchored: Counter[yaml.Node] = Counter()

    def of_file(self, root: yaml.Node) -> Any:
        value = self._of(root, 0)
        for node in (node for node, uses in self._anchored.items() if uses == 1):
            raise self._error(node, f'the word after "&" would be dropped. {_USE_QUOTES}')
        return value

    def _of(self, node: yaml.Node, depth: int) -> Any:
        self._count += 1
        if depth > DEEPEST_NESTING or self._count > MOST_VALUES:
            limits = f"nested over {DEEPEST_NESTING} deep, or has over {MOST_VALUES:,} values"
            raise self._error(node, f"the file is {limits}.")
        if node.tag.removeprefix("tag:yaml.org,2002:") not in ("str", "seq", "map"):
            raise self._error(node, f'a value cannot begin with "!". {_USE_QUOTES}')
        if self._text.startswith("&", node.start_mark.index):
            self._anchored[node] += 1
        if isinstance(node, yaml.ScalarNode):
            text = node.value.replace(_AT, "@")
            return text if node.style else self._plain(node, text)
        if isinstance(node, yaml.SequenceNode):
            return [self._of(item, depth + 1) for item in node.value]
        entries: dict[str, Any] = {}
        for key_node, value in node.value:
            if not isinstance(key := self._of(key_node, depth + 1), str):
                raise self._error(key_node, f"a key is missing here. {_USE_QUOTES}")
            if key in entries:
                raise self._error(key_node, f"{quoted(key)} is given twice. Keep one of them.")
            entries[key] = self._of(value, depth + 1)
        return entries

    def _plain(self, node: yaml.Node, text: str) -> str | None:
        if re.match(r"[–—•·*]\s", text):
            raise self._error(node, f'{quoted(text[0])} does not make a list. Type "-" instead.')
        if text and re.match(r" #\d", self._text[node.end_mark.index : node.end_mark.index + 3]):
            raise self._error(node, f"what follows {quoted(text)} would be dropped. {_USE_QUOTES}")
        if text.startswith(tuple("“‘„«")) and not _IN_CURLY_QUOTES.match(text):
            raise self._error(node, f"{quoted(text)} has a curly quote left open. {_USE_QUOTES}")
        return text[1:-1] if _IN_CURLY_QUOTES.fullmatch(text) else text or None

    def _error(self, node: yaml.Node, problem: str) -> FileError:
        return line_error(self._path, node.start_mark.line + 1, problem)
