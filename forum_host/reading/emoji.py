"""Emoji for `cook`. Discourse's table of names is not ours to ship, so Unicode's stands in."""

import unicodedata
from html import escape
from urllib.parse import quote

PICTURE_PREFIX = "data:image/svg+xml,"

_SYMBOL = "[\U0001f300-\U0001faff\u2600-\u27bf\u231a\u231b\u23e9-\u23f3\u2b50\u2b55]"
_ONE = f"{_SYMBOL}[\ufe0f\U0001f3fb-\U0001f3ff]?"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
EMOJI_PATTERN = (
    rf"{_FLAG}|{_ONE}(?:\u200d{_ONE})*"
    r"|(?<!\w):[a-z0-9_+-]{1,50}:(?:t[2-6]:)?"
    r"|(?<!\S)(?::-?[()DP]|;-?\))(?!\S)"
)

# Common short names that are not the character's name in Unicode.
_SHORT_NAMES = {
    "+1": "👍", "thumbsup": "👍", "-1": "👎", "thumbsdown": "👎", "smile": "😄", "grin": "😁",
    "slight_smile": "🙂", "joy": "😂", "laughing": "😆", "sweat_smile": "😅", "wink": "😉",
    "blush": "😊", "cry": "😢", "sob": "😭", "heart": "❤️", "tada": "🎉", "wave": "👋",
    "clap": "👏", "pray": "🙏", "roll_eyes": "🙄", "sunglasses": "😎", "upside_down_face": "🙃",
    "white_check_mark": "✅", "x": "❌", "star": "⭐", "moneybag": "💰", "100": "💯",
    "mag": "🔍", "sunny": "☀️", "ballot_box": "🗳️", "dagger": "🗡️", "detective": "🕵️",
}  # fmt: skip
_EMOTICONS = {":)": "🙂", ":(": "🙁", ":D": "😃", ":P": "😛", ";)": "😉"}


def emoji_html(typed: str) -> str | None:
    """An `img.emoji` that needs no network, or None for an unknown `:name:`."""
    character = _character(typed)
    if character is None:
        return None
    picture = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">'
        f'<text x="10" y="16" font-size="16" text-anchor="middle">{character}</text></svg>'
    )
    return (
        f'<img src="{PICTURE_PREFIX}{quote(picture)}" title="{escape(typed)}" class="emoji"'
        f' alt="{character}" width="20" height="20">'
    )


def _character(typed: str) -> str | None:
    if not typed.isascii():
        return typed
    if not typed.endswith(":"):
        return _EMOTICONS.get(typed.replace("-", ""))
    name = typed.split(":")[1]
    if name in _SHORT_NAMES:
        return _SHORT_NAMES[name]
    for ending in ("", " face", " sign"):
        try:
            character = unicodedata.lookup(name.replace("_", " ") + ending)
        except KeyError:
            continue
        if unicodedata.category(character[0]) == "So":
            return character
    return None
