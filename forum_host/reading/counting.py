"""The character count: what a reader sees, without markup (docs/players/messages.md)."""

import re

from forum_host.reading.page import CODE, MASK, Page, Span, mask, read_page
from forum_host.reading.votes.tags import find_vote_tags

# Not `\s`: a no-break space is a character that the author chose.
_SPACES = " \t\r\n\f"
_RUN_OF_SPACES = re.compile(f"[{_SPACES}]{{2,}}")


def count_characters(cooked: str) -> int:
    """Count a post from the HTML that the forum made of it."""
    return measure(counted_text(read_page(cooked)))


def counted_text(page: Page) -> str:
    """The page's text with all that is free masked."""
    brackets: list[Span] = []
    for tag in find_vote_tags(page.hiding(CODE)):
        brackets += (tag.whole[0], tag.name[0]), (tag.name[1], tag.whole[1])
    return mask(mask(page.text, page.spans("A-Z"), MASK), brackets, MASK)


def measure(counted: str) -> int:
    return len(_RUN_OF_SPACES.sub(" ", counted.replace(MASK, "").strip(_SPACES)))
