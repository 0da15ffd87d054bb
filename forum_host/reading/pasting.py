"""Inline code that counts as an order or vote, since our examples often paste as code."""

import re
from collections.abc import Callable
from dataclasses import replace

from forum_host.reading.page import INLINE_CODE, OWN, Page, Span

CODE_SPAN = re.compile(r"`[^`\n]{1,1000}`")

_OPENS = re.compile(r"(?:(?:\A|\n) *(?:- |[0-9]+\. )?|[.!?…] +)\Z")
_CLOSES = re.compile(r"[.!]? *(?:\n|\Z)|[.!] | +(?:--|–|—) ")
_LOOK_BACK = 20


def with_pasted(page: Page, is_meant: Callable[[str], object]) -> Page:
    """The page with such code as the author's own text, where it is a line or sentence alone."""
    spans = [span for span in page.styled(INLINE_CODE) if _stands_alone(page.text, span)]
    spans = [(start, end) for start, end in spans if is_meant(page.text[start:end].strip())]
    if not spans:
        return page
    zones = list(page.zones)
    for start, end in spans:
        zones[start:end] = OWN * (end - start)
    return replace(page, text=on_own_lines(page.text, spans), zones="".join(zones))


def on_own_lines(text: str, spans: list[Span]) -> str:
    """Turn the spaces around each span that is a sentence into line ends. The length stays."""
    letters = list(text)
    for start, end in spans:
        if not _stands_alone(text, (start, end)):
            continue
        is_list_number = text[start - 3 : start - 2].isdigit()
        if text[start - 2 : start] in (". ", "! ", "? ", "… ") and not is_list_number:
            letters[start - 1] = "\n"
        if text[end : end + 2] in (". ", "! "):
            letters[end + 1] = "\n"
    return "".join(letters)


def _stands_alone(text: str, span: Span) -> bool:
    opens = _OPENS.search(text, max(0, span[0] - _LOOK_BACK), span[0])
    return bool(opens and _CLOSES.match(text, span[1]))
