"""What a reply in a sign-up topic asks for."""

import re
from enum import StrEnum, auto

from forum_host.reading.page import read_page
from forum_host.reading.pasting import with_pasted


class Wish(StrEnum):
    IN = auto()
    OUT = auto()
    SUBSTITUTE = auto()
    SPECTATE = auto()
    UNSURE = auto()  # it may be a sign-up, so its author is asked


_WORDS = {
    Wish.IN: ("in", "join", "signup", "sign-up"),
    Wish.OUT: ("out", "leave", "unjoin"),
    Wish.SUBSTITUTE: ("sub", "substitute", "backup", "replacement", "replace", "reserve"),
    Wish.SPECTATE: ("spectate", "spec", "spectator", "watch"),
}
_WISHES = {word: wish for wish, words in _WORDS.items() for word in words}
_VERBS = "|".join(_WISHES)
_COMMAND = re.compile(
    rf"(?:(?<![\w/<\[])(?:/|\#\#|!|@([\w.-]+)[,:]? +/?)|\[(?=(?:in|out)\]))"
    rf"({_VERBS})\b(?![/-]|\.\w)",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[.,;:!?(\n]|\s[-–—]+\s|\b(?:so|but|and)\b", re.IGNORECASE)
_HEDGE = re.compile(
    r"\b(?:would(?! (?:like|love|be (?:glad|happy)))|might|may(?! as well)|maybe|probably|if|not"
    r"|never|cannot|could|should|wish|how|you|type|typed|write|say|said|before|when)\b"
    r"|n['’]t\b|['’]d\b(?! (?:like|love))",
    re.IGNORECASE,
)
_TAKEN_BACK = re.compile(r"[ ,.…]*(?:but|if|unless|later|next time)\b", re.IGNORECASE)
_IN_AS = re.compile(
    r"\b(not|no|never|without|n['’]t)\b[^.,;)]*"
    r"|\b(back[- ]?up|sub|substitute|replacement|reserve)\b|\b(spectat\w+|spec)\b",
    re.IGNORECASE,
)
_IN_WORDS = re.compile(
    r"^\W*(?:in|join|(?:i['’]?m|i am) (?:so |totally )?in)[ .!]*(?:$|[,.!] )"
    r"|\b(?:count|deal) me in\b|\bsign me up\b",
    re.IGNORECASE | re.MULTILINE,
)


def wish_in(cooked: str, bot: str) -> Wish | None:
    """The last that its author states, outside quotes and code."""
    text = with_pasted(read_page(cooked), _COMMAND.match).own_text()
    found = [
        _wish_of(command)
        for command in _COMMAND.finditer(text)
        if (command[1] or bot).casefold() == bot.casefold()
    ]
    sure = [wish for wish in found if wish not in (None, Wish.UNSURE)]
    if sure:
        return sure[-1]
    return Wish.UNSURE if Wish.UNSURE in found or _IN_WORDS.search(text) else None


def _wish_of(command: re.Match[str]) -> Wish | None:
    text, wish = command.string, _WISHES[command[2].lower()]
    before = _CLAUSE_END.split(text[max(0, command.start() - 200) : command.start()])[-1]
    after = text[command.end() : command.end() + 200].partition("\n")[0]
    is_talk = _HEDGE.search(before) or (before.strip() and _TAKEN_BACK.match(after))
    if is_talk or after.startswith("?"):
        return Wish.UNSURE if wish in (Wish.IN, Wish.OUT) else None
    if wish is Wish.IN:
        for role in _IN_AS.finditer(f"{before}, {after}"):
            if not role[1]:  # "not as a backup"
                return Wish.SUBSTITUTE if role[2] else Wish.SPECTATE
    return wish
