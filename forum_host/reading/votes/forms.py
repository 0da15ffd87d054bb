"""How clearly a vote is written, and where its parts are."""

import re
from dataclasses import dataclass
from enum import IntEnum

from forum_host.reading.page import Span


class Form(IntEnum):
    """From the clearest way to write a vote to the least clear."""

    TAG = 0
    MARKED = 1  # bold, or after `##`, `/`, `!` or the bot's name
    PLAIN = 2  # a line such as `VOTE: Ann`
    BARE = 3  # `I vote Ann`, which no game counts


class Extra(IntEnum):
    """What may follow the name. The less clearly a shape is a vote, the less may."""

    NOTHING = 0
    ASIDE = 1  # only what leaves the sentence whole: `vote Ann please`, `Vote Ann, he lies`
    NO_REQUEST = 2  # a remark, but not as in `**Vote Ann with me**`
    REMARK = 3
    ANYTHING = 4  # between a pair of tags


@dataclass(frozen=True)
class Shape:
    form: Form
    whole: Span  # up to the name, unless something closes it
    name: Span | None  # with any remark; None for an unvote
    extra: Extra = Extra.REMARK
    unvotes: bool = False  # before the vote, or with no vote
    called: str = ""  # whose `@name` stands for the slash
    asks: bool = False  # a question mark follows its bold
    in_doubt: bool = False  # its bold holds words that may make it somebody else's
    may_be_talk: bool = False  # by another word than "vote", so it is no vote without a name
    unvoted: Span | None = None  # what follows an unvote alone


NEAR = 120  # how far from the word "vote" anything is looked for
_SEPARATOR = re.compile(
    r"[ \t]*+(?:(?i:goes to|is for|for|on|to(?: lynch| eliminate| execute)?)(?=[ :])[ \t]*+)?"
    r"(?:([:;=→–—>]++-?|-++>|-++(?= ))|[-,.…!/_]++(?!(?i:vote)))?[ \t]*+"
)


def past_separator(text: str, position: int, end: int) -> re.Match[str]:
    separator = _SEPARATOR.match(text, position, end)
    assert separator  # it may be empty
    return separator


def line_start(text: str, position: int) -> int:
    near = max(0, position - NEAR)
    return max(near, text.rfind("\n", near, position) + 1)


def line_end(text: str, position: int) -> int:
    end = text.find("\n", position, position + NEAR)
    return end if end >= 0 else min(len(text), position + NEAR)
