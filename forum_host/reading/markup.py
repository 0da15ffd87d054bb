"""Raw text with its disguises off. Rough on purpose: it finds things, and is never published."""

import html
import re
import unicodedata

STYLE_TAGS = "b|i|u|spoiler|color|bgcolor|size|font|small|center|left|right"

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_MARKS = str.maketrans("", "", "\\*_~`\0")
_STYLE = re.compile(
    rf"</?[a-z][^<>\n]{{0,300}}>|\[/?(?:s|{STYLE_TAGS})(?:=[^\[\]\n]{{0,50}})?\]", re.IGNORECASE
)
_LINK = re.compile(r"\[([^\[\]\n]{0,300})\]\([^()\[\n]{0,1000}\)")
_ENTITY = re.compile(r"&#?\w{1,32};?")
_STAR_BULLET = re.compile(r"^([ \t]*+)\*(?=[ \t])", re.MULTILINE)
_HEADING = re.compile(r"^ {0,3}#{1,6} ", re.MULTILINE)
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that show nothing


def undisguised(text: str) -> str:
    """Without entities, escapes, emphasis marks, accents and invisible characters."""
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda found: _plain_character(found[0]), text)
    return text.translate(_MARKS)


def unstyled(text: str) -> str:
    """Without HTML tags, style tags, heading marks and link targets."""
    return _HEADING.sub("", _LINK.sub(r"\1", _STYLE.sub("", text)))


def plain_line(line: str) -> str:
    """About what a line of Markdown cooks to."""
    return unstyled(undisguised(_STAR_BULLET.sub(r"\1-", line)))


def _plain_character(character: str) -> str:
    if character in _FILLERS:
        return ""
    parts = unicodedata.normalize("NFKD", character)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Cf", "Mn", "Me"))
