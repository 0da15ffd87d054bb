"""Raw text without its markup. It is only searched and never published, so it may be rough."""

import html
import re
import unicodedata

STYLE_TAGS = "b|i|u|spoiler|color|bgcolor|size|font|small|center|left|right"

_UNUSUAL = re.compile(r"[^\x00-\x7f‘’“”–—]")
_MARKS = "\\*_~`\0"
_STYLE = re.compile(
    rf"</?[a-z][^<>\n]{{0,300}}>|\[/?(?:s|{STYLE_TAGS})(?:=[^\[\]\n]{{0,50}})?\]", re.IGNORECASE
)
_LINK = re.compile(r"\[([^\[\]\n]{0,300})\]\([^()\[\n]{0,1000}\)")
_ENTITY = re.compile(r"&#?\w{1,32};?")
_STAR_BULLET = re.compile(r"[ \t]*+\*(?=[ \t])")
_HEADING = re.compile(r" {0,3}#{1,6} +")
_INVISIBLE = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that show nothing


def plain_text(text: str) -> str:
    """Without entities, escapes, emphasis marks, accents and invisible characters."""
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if not text.isascii():
        text = _UNUSUAL.sub(lambda found: _plain_character(found[0]), text)
    for mark in _MARKS:
        text = text.replace(mark, "")
    return text


def without_tags(text: str) -> str:
    """Without HTML tags, style tags and link targets."""
    return _LINK.sub(r"\1", _STYLE.sub("", text))


def plain_line(line: str) -> str:
    """About what a line of Markdown cooks to."""
    if bullet := _STAR_BULLET.match(line):
        line = "-" + line[bullet.end() :]
    line = without_tags(plain_text(line))
    heading = _HEADING.match(line)
    return line[heading.end() :] if heading else line


def _plain_character(character: str) -> str:
    if character in _INVISIBLE:
        return ""
    parts = unicodedata.normalize("NFKD", character)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Cf", "Mn", "Me"))
