"""YAML in which every scalar stays text.

To plain YAML `17:00` is 1020, `off` is false and `007` is 7. Here they are a time and two
players, so the values are taken from PyYAML's nodes, and the models say what is a number.
"""

import re
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from forum_host.files import free_text
from forum_host.files.errors import FileError, LineError, quoted
from forum_host.files.free_text import Hash
from forum_host.files.pasted_lists import with_pasted_setup
from forum_host.files.text import read_text, without_paste_marks
from forum_host.files.yaml_loader import DEEPEST_NESTING, Loader

# YAML reserves a leading @, which on a forum starts every name. A non-character stands in for it.
_AT = "\ufdd0"
_IN_CURLY_QUOTES = re.compile(r"“([^“]*)”|‘([^‘]*)’|„([^„]*)[“”]|«([^«]*)»|”([^”]*)”")
_USE_QUOTES = 'Put the value in straight quotes ("…").'
_HASH = re.compile(" *(#.*)")
_HASH_ABOVE = re.compile(r"(?:(?<=: )#\S|(?<=\n) +#).*")
_KEY_LINE = re.compile(r"\n[\w-]+:\s")
# By a word in PyYAML's message, which speaks of tokens and may quote a line with an API key.
_ADVICE = {
    "escape": "a backslash is special in double quotes. Use single quotes.",
    "quoted scalar": "a quote is opened and never closed. Close it with a straight quote.",
    "\\t": "there is a tab. Use spaces instead.",
    "flow": "a bracket is not closed, or a comma is missing inside it. Add it. If the brackets "
    f"are part of a text: {_USE_QUOTES}",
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
    text = with_pasted_setup(without_paste_marks(text)).replace("@", _AT)
    try:
        root = Loader(re.sub(r"\n---\s*\Z", "", text), path).get_single_node()
    except yaml.MarkedYAMLError as error:
        word = next(word for word in _ADVICE if word in f"{error.context} {error.problem}")
        # PyYAML often gives up some lines after the one that needs mending.
        began = error.context_mark if word in ("quoted scalar", "flow", "simple key") else None
        mark = began or error.problem_mark
        raise LineError(path, mark.line + 1 if mark else 1, _ADVICE[word]) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise LineError(path, line, "there is an unprintable character. Retype it.") from None
    except (OverflowError, ValueError):  # from `"\UFFFFFFFF"`
        raise FileError(f"{path}: {_ADVICE['escape']}") from None
    return None if root is None else _Values(text, path).of_file(root)


class _Values:
    def __init__(self, text: str, path: Path) -> None:
        self._text, self._path = text, path
        self._anchored: Counter[yaml.Node] = Counter()

    def of_file(self, root: yaml.Node) -> Any:
        value = self._of(root, (), 0)
        for node in (node for node, uses in self._anchored.items() if uses == 1):
            raise self._error(node, f'the word after "&" would be dropped. {_USE_QUOTES}')
        return value

    def _of(self, node: yaml.Node, keys: tuple[str, ...], depth: int) -> Any:
        if depth > DEEPEST_NESTING:  # by aliases; the loader has seen to the rest
            raise self._error(node, f"the file is nested over {DEEPEST_NESTING} deep.")
        tag = node.tag.removeprefix("tag:yaml.org,2002:")
        if tag not in ("str", "seq", "map") or self._text.startswith("! ", node.start_mark.index):
            raise self._error(node, f'a value cannot begin with "!". {_USE_QUOTES}')
        if self._text.startswith("&", node.start_mark.index):
            self._anchored[node] += 1
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node, keys)
        if isinstance(node, yaml.SequenceNode):
            return [self._of(item, keys, depth + 1) for item in node.value]
        entries: dict[str, Any] = {}
        for key_node, value in node.value:
            if not isinstance(key := self._of(key_node, (), depth + 1), str):
                raise self._error(key_node, f"a key is missing here. {_USE_QUOTES}")
            if key in entries:
                raise self._error(key_node, f"{quoted(key)} is given twice. Keep one of them.")
            self._check_above(key_node, value, (*keys, key))
            entries[key] = self._of(value, (*keys, key), depth + 1)
        return self._merged(node, entries)

    def _merged(self, node: yaml.Node, entries: dict[str, Any]) -> dict[str, Any]:
        others = entries.pop("<<", [])
        for other in others if isinstance(others, list) else [others]:
            if not isinstance(other, dict):
                raise self._error(node, '"<<" takes the alias of a group of keys, as in "*usual".')
            entries = other | entries
        return entries

    def _scalar(self, node: yaml.ScalarNode, keys: tuple[str, ...]) -> str | None:
        text, source = node.value, self._text[node.start_mark.index : node.end_mark.index]
        if node.style in ("'", '"') and _KEY_LINE.search(source):  # a later apostrophe closed it
            raise self._error(node, _ADVICE["quoted scalar"])
        if node.style == '"' and free_text.is_path(keys) and re.search("[\0-\x1f]", text):
            raise self._error(node, _ADVICE["escape"])
        if node.style in (None, ">") and "\n" in source and free_text.is_free_text(keys):
            text = free_text.with_list_lines(text, source)
        if node.style:
            return str(text.replace(_AT, "@"))
        if comment := _HASH.match(self._text, node.end_mark.index):
            text = self._before_comment(node, text, comment, keys)
        return self._plain(node, text.replace(_AT, "@"))

    def _before_comment(
        self, node: yaml.Node, text: str, comment: re.Match[str], keys: tuple[str, ...]
    ) -> str:
        if free_text.is_free_text(keys):
            meant = free_text.read_hash(self._text, comment.start(1))
            if meant is Hash.EITHER:
                raise self._ambiguous_hash(comment.start(1), comment[1], "straight quotes")
            # The loader has kept every other such `#`, but not one that opens the value.
            return text or (free_text.without_comment(comment[1]) if meant is Hash.TEXT else "")
        goes_on = r" #(?:\d|\S*[/.]\w)" if free_text.is_path(keys) else r" #\d"
        if text and re.match(goes_on, comment[0]):
            shown = quoted(text.replace(_AT, "@"))
            raise self._error(node, f"what follows {shown} would be dropped. {_USE_QUOTES}")
        return text

    def _check_above(self, key: yaml.Node, value: yaml.Node, keys: tuple[str, ...]) -> None:
        """Between a key and its unquoted text, a comment looks just like the first line."""
        found = _HASH_ABOVE.search(self._text, key.end_mark.index, value.start_mark.index)
        is_plain = isinstance(value, yaml.ScalarNode) and not value.style
        if found and is_plain and free_text.is_free_text(keys):
            raise self._ambiguous_hash(found.start(), found[0], 'indented lines below a "|"')

    def _plain(self, node: yaml.Node, text: str) -> str | None:
        if re.match(r"[–—•·*]\s", text):
            raise self._error(node, f'{quoted(text[0])} does not make a list. Type "-" instead.')
        if text.startswith(tuple("“‘„«")) and not _IN_CURLY_QUOTES.match(text):
            raise self._error(node, f"{quoted(text)} has a curly quote left open. {_USE_QUOTES}")
        return text[1:-1] if _IN_CURLY_QUOTES.fullmatch(text) else text or None

    def _ambiguous_hash(self, at: int, words: str, holder: str) -> FileError:
        problem = (
            f"{quoted(words.replace(_AT, '@'))} could be a comment or part of the text. "
            f"To keep it, put the whole text in {holder}; or else remove it."
        )
        return LineError(self._path, self._text.count("\n", 0, at) + 1, problem)

    def _error(self, node: yaml.Node, problem: str) -> FileError:
        return LineError(self._path, node.start_mark.line + 1, problem)
