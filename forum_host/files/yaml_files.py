"""YAML in which every scalar stays text.

To plain YAML `17:00` is 1020, `off` is false and `007` is 7. Here they are a time and two
players, so the values are built from PyYAML's events, and the models say what is a number.
"""

import re
from pathlib import Path
from typing import Any

import yaml

from forum_host.files.errors import FileError, line_error, quoted
from forum_host.files.text import read_text, without_paste_marks

DEEPEST_NESTING = 20
MOST_VALUES = 100_000  # an alias counts as all that it repeats

_CURLY_QUOTES = {"“": "”", "‘": "’", "„": "“”", "«": "»", "”": "”"}
_BULLET = re.compile(r"[–—•·*]\s")
_NUMBER_SIGN = re.compile(r" #\d")
_NO_SPACE_AFTER_COLON = re.compile(r"\s*[\w-]+:[^\s/]")
_USE_QUOTES = 'Put the value in straight quotes ("…").'


def read_yaml(path: Path) -> Any:
    """Dicts, lists and strings. An empty value, like an empty file, is None."""
    text = without_paste_marks(read_text(path))
    try:
        return _Builder(text, path).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise line_error(path, line, "there is an unprintable character. Retype it.") from None


class _Parser(yaml.BaseLoader):
    def check_plain(self) -> bool:
        # YAML reserves a leading @ and has no use for it, while on a forum it starts every name.
        return bool(self.peek() == "@" or super().check_plain())

    def scan_flow_scalar(self, style: str) -> Any:
        start = self.get_mark()
        try:
            return super().scan_flow_scalar(style)
        except (OverflowError, ValueError):
            # PyYAML hands the digits after a backslash and U to chr() unchecked.
            raise yaml.MarkedYAMLError(problem="bad escape", problem_mark=start) from None


class _Builder:
    def __init__(self, text: str, path: Path) -> None:
        self.text = text
        self.path = path
        self.events = yaml.parse(text, _Parser)
        self.anchors: dict[str, tuple[Any, int]] = {}  # each value with its size
        self.unused_anchors: dict[str, yaml.Event] = {}
        self.size = 0

    def document(self) -> Any:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, 0)) is not None:
                if found is not None:
                    raise self.error(event, 'a second document begins. Remove the "---" above it.')
                found = value
        # In `title: &co` the word would vanish as an anchor.
        for anchor, event in self.unused_anchors.items():
            raise self.error(event, f"{quoted('&' + anchor)} would be dropped. {_USE_QUOTES}")
        return found

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self.error(event, f'a value cannot begin with "!". {_USE_QUOTES}')
        size_before = self.size
        self.grow(event, 1, depth)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(depth + 1)
        else:
            value = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.size - size_before)
            self.unused_anchors[event.anchor] = event
        return value

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self.error(event, f'a value cannot begin with "*". {_USE_QUOTES}')
        value, size = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.grow(event, size, depth + _height(value))
        return value

    def sequence(self, depth: int) -> list[Any]:
        items = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.value(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.value(event, depth)
            if not isinstance(key, str):
                raise self.error(event, f'a key is missing here. Write "key: value". {_USE_QUOTES}')
            if key in entries:
                raise self.error(event, f"{quoted(key)} is given twice. Keep one of them.")
            entries[key] = self.value(next(self.events), depth)
        return entries

    def scalar(self, event: Any) -> str | None:
        text: str = event.value
        if event.style:
            return text
        if not text:
            return None
        if _BULLET.match(text):
            raise self.error(event, f'{quoted(text[0])} does not make a list. Type "-" instead.')
        if _NUMBER_SIGN.match(self.text, event.end_mark.index):
            raise self.error(
                event,
                f'what follows {quoted(text)} would be dropped, as "#" starts a comment. '
                f'{_USE_QUOTES} If it is a comment, put a space after the "#".',
            )
        return self.without_curly_quotes(event, text)

    def without_curly_quotes(self, event: Any, text: str) -> str:
        closers = _CURLY_QUOTES.get(text[0])
        if closers is None:
            return text
        if not any(closer in text[1:] for closer in closers):
            raise self.error(event, f"{quoted(text)} has a curly quote left open. {_USE_QUOTES}")
        wrapped = text[-1] in closers and text[0] not in text[1:-1]
        return text[1:-1] if wrapped else text

    def grow(self, event: Any, size: int, depth: int) -> None:
        if depth > DEEPEST_NESTING:
            raise self.error(event, f"this is nested over {DEEPEST_NESTING} deep. Flatten it.")
        self.size += size
        if self.size > MOST_VALUES:
            raise self.error(event, f"the file has over {MOST_VALUES:,} values. Shorten it.")

    def error(self, event: Any, problem: str) -> FileError:
        return line_error(self.path, event.start_mark.line + 1, problem)


def _height(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    children = value.values() if isinstance(value, dict) else value
    return 1 + max(map(_height, children), default=0)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: Path) -> FileError:
    """PyYAML speaks of tokens, and of the place where it gave up, which is often a later line.

    The line itself is never shown: it might hold an API key.
    """
    lines = text.split("\n")
    noticed = error.problem_mark.line if error.problem_mark else 0
    begun = error.context_mark.line if error.context_mark else noticed
    context, problem = error.context or "", error.problem or ""
    if "escape" in problem:
        line, advice = noticed, "a backslash is special in double quotes. Use single quotes."
    elif "quoted scalar" in context:
        line, advice = begun, "a quote is opened and never closed. Close it with a straight quote."
    elif "\t" in lines[noticed]:
        line, advice = noticed, "there is a tab. Use spaces instead."
    elif "flow" in context:
        line, advice = begun, "a bracket is not closed, or a comma is missing inside it. Add it."
    elif "simple key" in context or _NO_SPACE_AFTER_COLON.match(lines[begun]):
        line, advice = begun, 'write this line as "key: value", with a space after the colon.'
    elif noticed and _NO_SPACE_AFTER_COLON.match(lines[noticed - 1]):
        line, advice = noticed - 1, "put a space after the colon."
    elif "mapping values" in problem:
        line = noticed
        advice = f'the line is indented too far, or its value holds ": ". If so: {_USE_QUOTES}'
    else:
        line = noticed
        advice = (
            "this cannot be read as YAML. Line it up with the lines that belong with it, "
            "and put a value that begins with punctuation in straight quotes."
        )
    return line_error(path, line + 1, advice)
