"""PyYAML's loader, which stops as soon as a file grows too big, and spares free text's marks."""

import re
from pathlib import Path
from typing import Any

import yaml

from forum_host.files.errors import FileError, LineError
from forum_host.files.free_text import NEAR, Hash, is_free_text, read_hash
from forum_host.files.validation import normal_key

DEEPEST_NESTING = 20
MOST_VALUES = 200_000
# Sizes are in characters. Aliases may repeat this much, and as much again as a few whole files.
_REPEATS_ALLOWED, _FILES_REPEATED = 100_000, 10
_SIZE_OF_A_VALUE = 10  # beside its text, so that empty ones are not free

# In braces, YAML would end a value at any `?` or comma. These keys' values keep theirs.
_SENTENCES = {"name", "text", "note", "flip"}
_CARDS = {"setup", "one_of", "deal", "seats", "acts_as"}
_PUNCTUATION = re.compile(r"""\?|,(?!\s*(?:["']?[\w<-]+["']?\s*:|[}\]#]))""")  # no key follows
_CLOSED = re.compile(r"(?:[^():\[\]{}]|\([^()]*\))*\)")


class Loader(yaml.BaseLoader):
    def __init__(self, text: str, path: Path) -> None:
        self._text, self._path = text, path
        self._keys: list[str] = []  # that lead to the value being read
        self._in_free_text = self._in_sentences = False
        self._card_at: int | None = None  # where the card that is being read begins
        self._values = self._depth = self._size = 0
        self._spare = _REPEATS_ALLOWED + _FILES_REPEATED * len(text)
        self._sizes: dict[str, int] = {}  # by anchor, with its own aliases written out
        super().__init__(text)

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        outer = self._keys
        self._keys = [*outer, index.value] if isinstance(index, yaml.ScalarNode) else outer
        event, size_before = self.peek_event(), self._size  # type: ignore[no-untyped-call]
        self._values += 1
        self._depth += 1
        if self._depth > DEEPEST_NESTING + 1:
            raise self._error(event, f"the file is nested over {DEEPEST_NESTING} deep.")
        if self._values > MOST_VALUES:
            raise self._error(event, f"the file has over {MOST_VALUES:,} values.")
        node = super().compose_node(parent, index)
        if isinstance(event, yaml.AliasEvent):
            self._repeat(event)
        else:
            self._size += _SIZE_OF_A_VALUE + len(getattr(event, "value", ""))
            self._sizes[event.anchor] = self._size - size_before
        self._keys = outer
        self._depth -= 1
        return node

    def _repeat(self, alias: yaml.AliasEvent) -> None:
        size = self._sizes.get(alias.anchor or "")  # none yet if it stands inside its own anchor
        if size is None or size > self._spare:
            problem = 'aliases (words after "*") repeat too much of the file. Write the values out.'
            raise self._error(alias, problem)
        self._spare -= size
        self._size += size

    def scan_plain(self) -> Any:
        keys = self._keys
        # In brackets the scanner runs ahead, so the value's own key may still be in its queue.
        match self.tokens[-2:]:
            case [yaml.ScalarToken(value=key), yaml.ValueToken()]:
                keys = [*keys, key]
        self._in_free_text = is_free_text(keys)
        in_braces = [*map(normal_key, keys)] if self.flow_level else []
        self._in_sentences = not _SENTENCES.isdisjoint(in_braces[-1:])
        self._card_at = None if _CARDS.isdisjoint(in_braces) else self.index
        token = super().scan_plain()
        self._card_at = None
        self._in_free_text = self._in_sentences = False
        return token

    def peek(self, index: int = 0) -> str:
        """The scanner only looks with this, and copies the text itself from the file."""
        letter: str = self.buffer[self.pointer + index]
        at = self.index + index
        is_text = (
            (self._in_sentences and _PUNCTUATION.match(self._text, at))
            or (letter == "," and self._is_in_a_cards_brackets(at))
            or (letter == "#" and self._in_free_text and read_hash(self._text, at) is Hash.TEXT)
        )
        return "x" if is_text else letter

    def _is_in_a_cards_brackets(self, at: int) -> bool:
        """Round ones, as in `JOAT (cop, doctor)`."""
        before = "" if self._card_at is None else self._text[max(self._card_at, at - NEAR) : at]
        is_open = before.count("(") > before.count(")")
        return is_open and bool(_CLOSED.match(self._text, at, at + NEAR))

    def _error(self, event: yaml.Event, problem: str) -> FileError:
        return LineError(self._path, event.start_mark.line + 1 if event.start_mark else 1, problem)
