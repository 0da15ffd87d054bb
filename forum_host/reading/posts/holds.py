"""Signs that a text was meant for the host. They do not depend on who wrote it."""

import re
from functools import lru_cache

from forum_host.reading.markup.plain_text import plain_text
from forum_host.reading.message import Held, Hold
from forum_host.reading.orders.styles import FIGURES_OF_SPEECH, VERB, VOTE_VERBS
from forum_host.reading.page import ANGLE_QUOTE, LABEL, QUOTE, Page, mask
from forum_host.reading.players import Players, mentions_a_player, opening_name

_TITLES = ("host", "hosts", "mod", "mods", "moderator", "moderators", "gm", "bot")
_NOT_FOR_THE_TOPIC = re.compile(
    r"\bnot for (?:the )?(?:thread|topic|public|publication)\b"
    r"|\b(?:do not|don['’]?t) (?:publish|post|include) (?:this|that|the (?:next|following|rest))\b"
    r"|\b(?:hosts?|mods?)(?:['’]s?)?(?: eyes)? only[:)\]]",
    re.IGNORECASE,
)
_HOST_TOPICS = re.compile(
    r"\b(?:deadline|extension|extend|time ?zone|replace(?:d|ment)?|(?:character|word) limit"
    r"|my (?:role|post|vote|order|message)|role (?:pm|card)|allowed to|the rules)\b",
    re.IGNORECASE,
)
_ASKS_THE_READER = re.compile(
    r"\W*(?:(?:hi|hey|hello|sorry|(?:quick )?question)\W+)*"
    r"(?:(?:can|could|may|am|do|did|will|would) (?:i|you)|(?:is|was|did|does|has) (?:my|the)"
    r"|(?:when|what time|what) (?:is|does)|how (?:do|can|long))\b",
    re.IGNORECASE,
)
_SMALL_TALK = re.compile(
    r"\W*(?:(?:many )?thanks?|thx|ty|cheers|ok(?:ay)?|got it|understood|noted|received|will do"
    r"|confirm(?:ed|ing)?|roger|sounds good|all good|no problem|oops|test(?:ing)?\W*\Z)\b",
    re.IGNORECASE,
)
_COMMAND = re.compile(
    rf"(?:(?<![^\s(>])(?:/|\#\#|!|\\)({VERB})(?!/|\.\w)|\[({VERB})\](?=[^\[\]\n]{{1,80}}\[/\2\]))"
    r"[ :=]*+(?=([^\n]{0,80}))",
    re.IGNORECASE,
)
_NO_ORDERS = {
    *FIGURES_OF_SPEECH,
    *VOTE_VERBS,
    *("post", "fos", "hos"),
    *("b", "i", "u", "url", "img", "quote", "code", "spoiler", "details", "color", "size", "user"),
    *("center", "left", "right", "small", "big", "sub", "sup", "list", "area", "wrap", "mention"),
}
_LONGEST_DETAIL = 200


def find_hold(page: Page, players: Players) -> Hold | None:
    """`page` is the post, blank where its orders and votes are."""
    text = plain_text(without_quotes(page))
    names = (players.bot, *players.hosts, *_TITLES)
    address = _address(tuple(name for name in names if players.exactly(name) is None))
    if aside := address.search(text) or _NOT_FOR_THE_TOPIC.search(text):
        return Hold(Held.ASIDE, _line_at(text, aside.end() - 1))
    if _is_question_about_the_game(text.strip(), players):
        return Hold(Held.ASIDE, _line_at(text.strip(), 0))
    text = plain_text(page.text)
    for command in _COMMAND.finditer(text):
        is_marked = command[0][0] == "/" or (command[0][0] == "#" and command[1].islower())
        is_opening = is_marked and not text[: command.start()].strip()
        is_order = (command[1] or command[2]).lower() not in _NO_ORDERS
        if is_order and (is_opening or _names_a_player(command, players)):
            return Hold(Held.COMMAND, (text[command.start() : command.end()] + command[3]).strip())
    return None


def without_quotes(page: Page) -> str:
    """Without what is quoted from others. A line after a `>` quote may be the author's."""
    cited = [span for span in page.spans(QUOTE + LABEL) if not page.has_style(span[0], ANGLE_QUOTE)]
    return mask(page.text, cited, " ")


def is_small_talk(page: Page, players: Players) -> bool:
    text = page.text.strip()
    return bool(_SMALL_TALK.match(text)) and not mentions_a_player(text, players)


@lru_cache(maxsize=32)
def _address(names: tuple[str, ...]) -> re.Pattern[str]:
    # Underscores go with the emphasis marks, in the text too.
    name = f"(?:{'|'.join(re.escape(plain_text(name)) for name in names)})(?![\\w'’]|[.-]\\w)"
    start = r"(?:^[ \t]*+(?:- |[0-9]+\. )?|[.!?] +|[(\[])(?:(?:p\.?s|btw|also|oh|and|ooc)\W{1,3})?"
    greeting = r"(?:hi|hey|hello|dear|psst|yo|attn|sorry)[,:]? "
    note = r"(?:a |private |quick )?(?:note|question|message|aside|just|only) "
    label = rf"(?:{note})?(?:to|for) (?:the )?"
    request = r" (?:can|could|would|will|do|did|are) (?:you|i|we)\b| (?:please|pls|i)\b"
    return re.compile(
        rf"(?<![\w/])@{name}"
        rf"|{start}{greeting}{name}"
        rf"|{start}(?:{label})?{name}(?: note)?(?: ?[,:;!?]| ?[-–—]+ |$|{request})"
        rf"|, {name}(?:[.!?]|$)",
        re.IGNORECASE | re.MULTILINE,
    )


def _is_question_about_the_game(text: str, players: Players) -> bool:
    """Such as when the deadline is. A question for the other players would name one of them."""
    is_question = len(text) < 300 and "?" in text and _ASKS_THE_READER.match(text)
    return bool(is_question and _HOST_TOPICS.search(text)) and not mentions_a_player(text, players)


def _names_a_player(command: re.Match[str], players: Players) -> bool:
    rest = command[3].partition("[")[0].strip()
    is_line = not command.string[: command.start()].rpartition("\n")[2].strip()
    if is_line and (mentions_a_player(rest, players) or (" " not in rest and players.find(rest))):
        return True
    return bool(opening_name(rest, players))


def _line_at(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 :].partition("\n")[0].strip()
    return line[-_LONGEST_DETAIL:]
