"""The earlier messages that are quoted at the end of a reply by e-mail.

Discourse trims them off, and then appends them to the post in a folded `<details class='elided'>`.
They are our own receipts and drafts, full of lines to copy, and the sender wrote none of it.
"""

import re
from collections.abc import Iterator

from forum_host.reading.cooking import cook
from forum_host.reading.page import HISTORY_CLASS, Span

_TAG = re.compile(r"<(/?)details(?![^\s>])[^<>]{0,300}>", re.IGNORECASE)
_CLASS = re.compile(r"""\sclass\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
# Stays in a message that held nothing else, so that its writer can be told why it did nothing.
_EMPTIED = f"<details class='{HISTORY_CLASS}'></details>"


def without_history(raw: str, cooked: str) -> tuple[str, str]:
    """A post's two texts without the trimmed history. A second call changes nothing.

    What is left is cooked anew. Markup in the history can end the block at another place in the
    forum's HTML, and then what is read and counted would not be what is published.
    """
    own = cut_history(raw)
    return (raw, cooked) if own == raw else (own, cook(own))


def cut_history(raw: str) -> str:
    """Attachments follow the block, and are kept."""
    pieces, position = [], 0
    for start, end in _blocks(raw):
        pieces.append(raw[position:start].rstrip())
        position = end
    if not pieces:
        return raw
    pieces.append(raw[position:].rstrip())
    return "\n\n".join(piece.lstrip("\r\n") for piece in pieces if piece) or _EMPTIED


def is_only_history(raw: str) -> bool:
    return cut_history(raw) == _EMPTIED


def _blocks(raw: str) -> Iterator[Span]:
    """Each runs to the last closing tag before the next, as a history may hold stray ones."""
    start, end, depth = None, None, 0
    for tag in _TAG.finditer(raw):
        if depth <= 0 and _opens_history(tag):
            if start is not None and end is not None:
                yield start, end
            start, end, depth = tag.start(), None, 1
        elif start is not None:
            depth += -1 if tag[1] else 1
            end = tag.end() if tag[1] else end
    if start is not None and end is not None:
        yield start, end


def _opens_history(tag: re.Match[str]) -> bool:
    starts_line = tag.string[tag.start() - 1 : tag.start()] in ("", "\n", "\r")
    classes = _CLASS.search(tag[0])
    names = "".join(classes.groups("")).split() if classes else []
    return starts_line and not tag[1] and HISTORY_CLASS in names
