"""Cooked HTML as the lines that a reader sees, with a zone for every character.

Counting, votes and orders all work on this one view. Masks keep a text's length, so a span
found in one mask is the same span in every other.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

Span = tuple[int, int]
Credits = Mapping[tuple[int, int], str]  # (topic, post number) to the player who wrote it

# A zone is one letter. In upper case it marks the same zone's text that is not counted.
OWN, STRUCK, QUOTE, LABEL, CODE = "o", "s", "q", "l", "c"  # a label is alt text or a tooltip
MASK = "\0"  # never in parsed HTML
PICTURE = "\ufffc"  # stands for an emoji, a date or an image
# `\w` leaves out the combining marks that names in many scripts need, so this excludes instead.
IN_A_NAME = (
    r"[^\x00-/:-@\[-^`{-\xbf\s\u0964\u060c\u061f\u2000-\u2bff\u3000-\u3004\u3008-\u3020"
    r"\ufe0f\uff00-\uff0f\uff1a-\uff1f\ufffc\U0001f000-\U0001faff]"
)
# A style is one digit, the sum of these. Unlike zones, styles add up.
BOLD, INLINE_CODE, ANGLE_QUOTE = 1, 2, 4  # the last is a quote made with `>`
HISTORY_CLASS = "elided"  # of the `details` in which the forum folds away an e-mail's history

_BLOCKS = {
    *("p", "div", "aside", "blockquote", "pre", "hr", "details", "summary", "section", "article"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd"),
    *("table", "tr", "th", "td", "header", "figure", "figcaption"),
}
_ZONES = {
    # Whatever its classes, an aside is the forum's frame for words from elsewhere.
    **dict.fromkeys(("blockquote", "aside"), QUOTE),
    **dict.fromkeys(("code", "pre"), CODE),
    **dict.fromkeys(("s", "del", "strike"), STRUCK),
}
_BOLD_TAGS = {"strong", "b", "h1", "h2", "h3", "h4", "h5", "h6"}
_STRONGER = OWN + STRUCK + QUOTE + LABEL + CODE  # where zones nest, the later one holds
_NO_NEW_LEVEL = {"p", "aside", "li", "thead", "tbody", "tr", "pre"}
_MEDIA = {"iframe", "video", "audio"}
_VIDEO_PREVIEWS = {"lazy-video-container", "lazyYT", "video-placeholder-container"}
_QUOTES = {"quote", "chat-transcript", "discourse-chat-transcript"}
_FORUM_TEXT = {"meta", "poll-info", "poll-buttons"}
_VOTE_PREFIX = re.compile(r"\s*(?:UN)?VOTE:?", re.IGNORECASE)
_NOT_LINE_END = re.compile(r"[^\n]+")


@dataclass(frozen=True)
class Page:
    text: str
    zones: str  # one letter for each character of `text`
    styles: str = ""  # likewise
    depth: int = 0  # the deepest nesting in the HTML

    def part(self, start: int, end: int) -> "Page":
        return Page(self.text[start:end], self.zones[start:end], self.styles[start:end])

    def blanked(self, spans: Iterable[Span]) -> "Page":
        return replace(self, text=mask(self.text, spans, " "))

    def styled(self, style: int) -> list[Span]:
        digits = "".join(str(total) for total in range(8) if total & style)
        return [run.span() for run in re.finditer(f"[{digits}]+", self.styles)]

    def has_style(self, position: int, style: int) -> bool:
        return bool(int(self.styles[position : position + 1] or 0) & style)

    def spans(self, zones: str) -> list[Span]:
        return [run.span() for run in re.finditer(f"[{zones}]+", self.zones)]

    def hiding(self, *zones: str) -> str:
        """The text with those zones masked."""
        letters = "".join(z for zone in zones for z in (zone, zone.upper()) if z in self.zones)
        return mask(self.text, self.spans(letters), MASK) if letters else self.text

    def own_text(self) -> str:
        """The text in which votes and orders count."""
        return self.hiding(STRUCK, QUOTE, LABEL, CODE)

    def words(self, start: int, end: int) -> str:
        """What a vote or an order says. Code is kept: it is how to type an awkward name."""
        words = self.part(start, end).hiding(STRUCK, QUOTE, LABEL)
        return words.replace(MASK, "").replace(PICTURE, "")


def merge_spans(spans: Iterable[Span]) -> list[Span]:
    """Spans that are in order, with those that overlap made one."""
    merged: list[Span] = []
    for start, end in spans:
        if merged and start < merged[-1][1]:
            start, earlier_end = merged.pop()
            end = max(end, earlier_end)
        merged.append((start, end))
    return merged


def mask(text: str, spans: Iterable[Span], filler: str) -> str:
    """Overwrite the spans, which are in order and do not overlap, except for their line ends."""
    parts: list[str] = []
    position = 0
    for start, end in spans:
        covered = _NOT_LINE_END.sub(lambda line: filler * len(line[0]), text[start:end])
        parts += text[position:start], covered
        position = end
    return "".join(parts) + text[position:]


def read_page(cooked: str, credits: Credits | None = None) -> Page:
    body = LexborHTMLParser("<body>" + cooked).body
    builder = _PageBuilder(credits or {})
    if body is not None:
        builder.walk(body)
    text, zones, styles = map("".join, (builder.text, builder.zones, builder.styles))
    return Page(text, zones, styles, builder.depth)


class _PageBuilder:
    def __init__(self, credits: Credits) -> None:
        self.credits = credits
        self.text: list[str] = []
        self.zones: list[str] = []
        self.styles: list[str] = []
        self.open_styles = [0]  # one for each open element
        self.depth = 0
        self.line_ends = 0  # to write before the next text
        self.list_mark = ""  # likewise
        self.in_vote_prefix = False
        self.numbers: list[int | None] = []  # the next item's, for each open list

    def walk(self, body: LexborNode) -> None:
        # A stack of its own, because hostile HTML nests deeper than Python recurses.
        stack: list[tuple[LexborNode, str, int, tuple[str, str]]] = []
        node, zone, depth = body.first_child, OWN, 0
        while node is not None or stack:
            if node is None:
                node, zone, depth, ending = stack.pop()
                self.leave(node.tag or "", *ending)
                node = node.next
            elif (tag := node.tag or "-") == "-text":
                self.write_node(node.text_content or "", zone)
                node = node.next
            elif tag.startswith("-") or (entered := self.enter(node, tag, zone)) is None:
                node = node.next
            else:
                inner_zone, ending = entered
                stack.append((node, zone, depth, ending))
                self.open_styles.append(self.open_styles[-1] | _style_of(node, tag, zone))
                depth += tag not in _NO_NEW_LEVEL
                self.depth = max(self.depth, depth)
                node, zone = node.first_child, inner_zone

    def enter(self, node: LexborNode, tag: str, zone: str) -> tuple[str, tuple[str, str]] | None:
        """Return the children's zone, and text with its zone to follow them; None skips them."""
        if tag == "br":
            self.line_ends += 1
            return None
        if tag in _BLOCKS:
            self.line_ends = 2
        attributes = {name: value or "" for name, value in node.attributes.items()}
        classes = set(attributes.get("class", "").split())
        if self.write_whole(node, tag, zone, attributes, classes):
            return None

        if tag == "aside" and "quote" in classes and (name := self.quoted_name(attributes)):
            self.write(f"{name}:", LABEL)
            self.line_ends = 2
        elif tag in ("ol", "ul"):
            self.numbers.append(_number(attributes.get("start", "1")) if tag == "ol" else None)
        elif tag == "li":
            self.start_item()
        elif tag == "span" and "vote" in classes:
            name = "unvote" if node.text().lstrip().upper().startswith("UNVOTE") else "vote"
            self.write(f"[{name}]", zone.upper())
            self.in_vote_prefix = True
            return zone, (f"[/{name}]", zone.upper())

        inner = _zone_of(tag, attributes, classes)
        tooltip = "" if "lightbox" in classes else attributes.get("title", "")
        return max(zone, inner, key=_STRONGER.index), (tooltip, LABEL)

    def write_whole(
        self, node: LexborNode, tag: str, zone: str, attributes: dict[str, str], classes: set[str]
    ) -> bool:
        """Deal with an element whose contents the forum wrote. False for any other."""
        if tag == "img":
            self.write(PICTURE, zone if "emoji" in classes else zone.upper())
            if "emoji" not in classes:
                self.write(attributes.get("alt", "") + attributes.get("title", ""), LABEL)
        elif tag == "a" and (address := _pasted_address(node, attributes, classes)):
            self.write(address, zone.upper())
            self.write(attributes.get("title", ""), LABEL)
        elif "discourse-local-date" in classes:
            self.write(PICTURE, zone)
            self.write(node.text(), zone.upper())
        elif tag in _MEDIA or _is_preview(tag, attributes, classes):
            self.write(PICTURE, zone.upper())
            self.line_ends = 2
        elif tag == "details":
            return HISTORY_CLASS in classes
        elif tag == "div" and "title" in classes:
            return node.parent is not None and node.parent.tag == "aside"
        else:
            return tag in ("svg", "script", "style") or (
                tag == "div" and bool(classes & _FORUM_TEXT)
            )
        return True

    def leave(self, tag: str, ending: str, zone: str) -> None:
        self.write(ending, zone)
        self.open_styles.pop()
        self.in_vote_prefix = False
        if tag in _BLOCKS:
            self.line_ends = 2
        if tag in ("ol", "ul"):
            self.numbers.pop()
        elif tag == "li":
            self.list_mark = ""

    def start_item(self) -> None:
        number = self.numbers[-1] if self.numbers else None
        self.list_mark = "- " if number is None else f"{number}. "
        if number is not None:
            self.numbers[-1] = number + 1

    def quoted_name(self, attributes: dict[str, str]) -> str:
        source = _number(attributes.get("data-topic", "")), _number(attributes.get("data-post", ""))
        typed = attributes.get("data-display-name") or attributes.get("data-username", "")
        return self.credits.get(source, typed)

    def write_node(self, text: str, zone: str) -> None:
        if self.in_vote_prefix and (prefix := _VOTE_PREFIX.match(text)):
            text = text[prefix.end() :]
        self.in_vote_prefix = False
        self.write(text.lstrip(" \t\r\n\f") if self.line_ends else text, zone)

    def write(self, text: str, zone: str) -> None:
        if not text:
            return
        if self.line_ends:
            self.text += "\n" * self.line_ends, self.list_mark
            self.zones += OWN * self.line_ends, zone.upper() * len(self.list_mark)
            self.styles.append("0" * (self.line_ends + len(self.list_mark)))
            self.line_ends, self.list_mark = 0, ""
        self.text.append(text)
        self.zones.append(zone * len(text))
        self.styles.append(str(self.open_styles[-1]) * len(text))


def _zone_of(tag: str, attributes: dict[str, str], classes: set[str]) -> str:
    if tag in _ZONES:
        return _ZONES[tag]
    if classes & _QUOTES:
        return QUOTE
    return STRUCK if "bbcode-s" in classes or "line-through" in attributes.get("style", "") else OWN


def _style_of(node: LexborNode, tag: str, outer_zone: str) -> int:
    classes = (node.attributes.get("class") or "").split() if tag == "span" else ()
    if tag in _BOLD_TAGS or "bbcode-b" in classes:
        return BOLD
    if outer_zone != OWN:
        return 0
    if tag == "blockquote":
        return ANGLE_QUOTE
    return INLINE_CODE if tag == "code" else 0


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 19 else 0


def _pasted_address(link: LexborNode, attributes: dict[str, str], classes: set[str]) -> str:
    """The address, if that is all that the author typed. The forum may show a title instead."""
    address = attributes.get("href", "")
    if _is_onebox(attributes):
        return address or PICTURE
    only = link.first_child
    if only is None or only.next is not None or only.tag != "-text":
        return ""
    label = only.text_content or ""
    typed, target = unquote(label), unquote(address)
    is_pasted = target in (f"http://{typed}", f"https://{typed}", f"mailto:{typed}") or (
        target == typed and "//" in target[:8]
    )
    return label if is_pasted else ""


def _is_preview(tag: str, attributes: dict[str, str], classes: set[str]) -> bool:
    if tag == "aside" and "quote" in classes:
        # A [quote] always has a group class, even when its name is left out.
        is_typed = any(name == "no-group" or name.startswith("group-") for name in classes)
        return not is_typed and "data-topic" in attributes and "data-username" not in attributes
    return tag in ("aside", "div") and (_is_onebox(attributes) or bool(classes & _VIDEO_PREVIEWS))


def _is_onebox(attributes: dict[str, str]) -> bool:
    """A link's preview, which has another page's words. Its classes are many, and change."""
    return "onebox" in attributes.get("class", "") or "data-onebox-src" in attributes
