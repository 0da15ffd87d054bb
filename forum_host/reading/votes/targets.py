"""Whom a vote means, where a remark may follow the name."""

import re
from dataclasses import dataclass, replace

from rapidfuzz.distance import OSA

from forum_host.reading.names.spelling import spelling_of
from forum_host.reading.orders import reads_as_sentence
from forum_host.reading.players import MOST_WORDS_IN_A_NAME, Players, opening_name
from forum_host.reading.votes import NO_EXECUTION
from forum_host.reading.votes.forms import Extra

_NO_EXECUTION = re.compile(
    r"(?:no[\W_]*(?:lynch\w*|exe(?:c|cution)?|elim\w*|vote|kill|body|one)|sleep|none)\b"
    r"|(?:pass|skip)(?! *\w)",
    re.IGNORECASE,
)
_ONESELF = re.compile(r"(?:me|my ?self|self)\W*\Z", re.IGNORECASE)
_REMARK = re.compile(
    r"[,;:!?(\[\]…*]|\.\.|\s[-–—/]|[-–—]\s"
    r"|(?<!\b\w)(?<!\b[MDS][rst])(?<!\bMrs)(?<!\bProf)\.(?:\s|\Z)"
    r"|\s(?:for|because|cause|since|as|until|till|unless|if|so|again|instead|obviously|anyway"
    r"|now|then|too|please|who|with|and|or|fos|hos|l-?[0-9]|e-[0-9]"
    r"|s?he|you|they|his|her|seems|(?:it|that|let)['’]s)\b",
    re.IGNORECASE,
)
_SECOND_NAME = re.compile(r"\s*(?:and|or|&|/|,)\s*([^,.!?(]+?)[\s.!?]*\Z", re.IGNORECASE)
_REQUEST = re.compile(
    r"\s*(?:with (?:me|us)|(?:if|and|or) you|is(?! scum| mafia)|was|has|had|did|would"
    r"|['’]s(?! slot| replacement))\b",
    re.IGNORECASE,
)
_PUT_OFF = re.compile(
    r"\s*(?:if(?! i\b)|unless|and (?:we|then)|or|tomorrow|later|next|first)\b", re.IGNORECASE
)
_ARTICLE = re.compile(r"\A(?:the|that|this) ", re.IGNORECASE)
_ASIDE = re.compile(
    r"\s*(?:\Z|[.!…(\[*]|[,;:–—-](?!\s*(?:if|unless|or|but|and|then|would|is|was)\b"
    r"|[^.]*, (?:is|would) )"
    r"|(?:because|since|for|until|obviously)\b"
    r"|(?:please|pls|now|then|again|instead|too|anyway|though|it is|[le]-?[0-9])\s*(?:[.,!…]|\Z))",
    re.IGNORECASE,
)
_QUESTION = re.compile(r"[^.!…]*\?")
# Short words with these endings are as often names: Emily, Viking, Clement.
_HEADING_WORD = re.compile(r"\w{4}(?:tion|ment)s?\b|\w{6}(?:ing|\wly|sis|ics)\b", re.IGNORECASE)
_OPENS_TALK = re.compile(r"(?:me|us|my|our|your|wh(?:at|o|om|oever|en|y)|how|as|not? for)\b", re.I)
_NEXT_WORD = re.compile(r"[ _.-]+([^\W_]+)")
# What follows "vote" in a heading or a sentence, and might pass for a short form of a name.
_NO_NAME = re.compile(
    r"(?:counts?|counter|tally|totals?|analysis|analyses|history|records?|logs?|patterns?|list"
    r"|summary|results?|status|changes?|switch|hopping|tags?|thoughts|reasons?|reasoning|plan"
    r"|stays|stands|remains|now|please|wisely|early|today|tomorrow|soon|later|someone|somebody"
    r"|anyone|people|scum|mafia|town|yes|time|to|in|of|at|by|with|from|like|or|and|if|is|was)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Target:
    seats: tuple[int, ...]  # one when sure, several when in doubt
    typed: str  # the name without its remark
    in_doubt: bool = False  # as in `**Vote Ann tomorrow**`


def find_target(text: str, extra: Extra, players: Players, voter: int | None) -> Target | None:
    """None if the text is no attempt at a name, so that the vote was only talk."""
    if (seat := players.exactly(text)) is not None:
        return Target((seat,), text.rstrip())
    remark = _REMARK.search(text, len(text) - len(text.lstrip(" -[](*:")) + 1)
    head = text[: remark.start() if remark else None].rstrip()
    target = _exact_opening(text, players)
    if target is None and (nobody := _NO_EXECUTION.match(text.lstrip())):
        target = Target((NO_EXECUTION,), nobody[0])
    elif target is None and _ONESELF.match(head):
        is_request = extra < Extra.REMARK and head.lower() == "me"
        target = None if voter is None or is_request else Target((voter,), head)
    elif target is None and extra < Extra.ANYTHING and _NO_NAME.match(text):
        # Alone after a colon or in capitals, it may be a short form all the same: "Vote: IS".
        is_short_form = extra is Extra.REMARK or (head.isupper() and len(head) < 3)
        seats = players.find(head, near=False) if is_short_form and " " not in head else ()
        return Target(seats, head) if seats or extra is Extra.REMARK else None
    elif target is None or len(target.typed) < len(head):
        target = _longest_name(text, head, extra, players, target)
    if target is None and extra is Extra.NO_REQUEST and len(seats := players.find(head)) == 1:
        target = Target(seats, head, in_doubt=True)  # "**Vote for what Ann did**"
    if target is None:
        typed = text.strip() if extra is Extra.ANYTHING else head
        is_attempt = extra >= Extra.REMARK or (
            extra is Extra.NO_REQUEST and _is_attempt(text, head)
        )
        return Target((), typed) if is_attempt else None

    rest = text[len(target.typed) :]
    if not _may_follow(rest, extra):
        return None
    second = _SECOND_NAME.match(rest)
    other = players.exactly(second[1]) if second else None
    if other is not None and other not in target.seats:
        return Target((*target.seats, other), text.rstrip(" .!?"))
    is_put_off = extra is Extra.NO_REQUEST and _PUT_OFF.match(rest)
    return replace(target, in_doubt=True) if is_put_off else target


def _is_attempt(text: str, head: str) -> bool:
    """A bold vote for nobody known is asked about, unless it is a heading or a plea."""
    is_talk = _HEADING_WORD.search(head) or _OPENS_TALK.match(head)
    is_short = any(map(str.isalnum, head)) and len(head.split()) <= MOST_WORDS_IN_A_NAME
    return is_short and not is_talk and not _REQUEST.match(text, len(head))


def _may_follow(rest: str, extra: Extra) -> bool:
    if extra is Extra.NOTHING:
        return not rest.strip(" .!")
    if extra is Extra.ASIDE:
        return bool(_ASIDE.match(rest)) and not _QUESTION.match(rest)
    return extra is not Extra.NO_REQUEST or not _REQUEST.match(rest)


def _exact_opening(text: str, players: Players) -> Target | None:
    name = opening_name(text, players)
    seat = players.exactly(name)
    return None if seat is None else Target((seat,), name)


def _longest_name(
    text: str, head: str, extra: Extra, players: Players, exact: Target | None
) -> Target | None:
    """`Ann M` is Ann Marie though Ann plays too, and `Ann lied` is Ann."""
    whole = text.rstrip(" .!?")
    for typed in dict.fromkeys((whole, head) if extra is Extra.ANYTHING else (head,)):
        if (seats := players.find(typed, near=False)) and not (exact and seats[1:]):
            return Target(seats, typed)
    host, seats = players.doubt(head)
    if host and not seats and " " in head:
        return Target((), head)  # the host Ann Marie, though Ann plays
    if exact:
        return _with_next_word(head, exact, players) or exact
    is_free = extra is Extra.ANYTHING or (
        extra is Extra.REMARK and len(head.split()) <= MOST_WORDS_IN_A_NAME
    )
    if (is_free or _may_be_name(_ARTICLE.sub("", head))) and (seats := players.find(head)):
        return Target(seats, head)
    if extra is Extra.ANYTHING and (seats := players.find(whole)):
        return Target(seats, whole)
    first = opening_name(head, players) if extra >= Extra.REMARK else ""
    return Target(players.find(first, near=False), first) if first else None


def _with_next_word(head: str, exact: Target, players: Players) -> Target | None:
    """`Ann Maire lol` is no sure vote for Ann where Ann_Marie hosts or plays."""
    word = _NEXT_WORD.match(head, len(exact.typed))
    if word is None or reads_as_sentence(word[1]):
        return None
    typed = head[: word.end()]
    for name in (*players.names, *players.hosts):
        slips = OSA.distance(spelling_of(name).key, spelling_of(exact.typed + word[1]).key)
        if slips <= (len(word[1]) > 2) and (seat := players.exactly(name)) not in exact.seats:
            return Target(() if seat is None else (*exact.seats, seat), typed)
    return None


def _may_be_name(typed: str) -> bool:
    return any(map(str.isalnum, typed)) and len(typed.split()) <= 3 and not reads_as_sentence(typed)
