"""Markup that a post may not hold: it could dodge the count, or get out of the post's frame.

Code is not exempt, because what is code in a PM need not be code once it is republished.
"""

import re

from forum_host.reading.limits import MAX_QUOTE_ATTRIBUTES, RAW_PER_COUNTED_CHARACTER
from forum_host.reading.message import Problem, ProblemKind

_STRUCTURE = "aside|blockquote|details|div|iframe|script|summary|table"
# After one of these a browser reads the rest of the page as something other than HTML.
_SWALLOWING = "style|textarea|title|xmp|plaintext|noscript|noembed|noframes|template|svg|math"
_BANNED = {
    ProblemKind.UNCLOSED_COMMENT: r"<!--",
    ProblemKind.HTML_TAG: rf"</?(?:{_STRUCTURE}|{_SWALLOWING})(?![^\s/>])>?",
    ProblemKind.FOOTNOTE: r"\[\^[^\[\]\s]{1,200}\]|\^\[",
    ProblemKind.POLL: r"\[/?poll(?![^\s\]=\\])\]?",
    ProblemKind.HOST_TAG: r"\[/?(?:alive|votecount)(?![^\s\]=\\])\]?",
    ProblemKind.LONG_QUOTE_HEADER: (
        rf"\[quote[= ](?=[^\]\n]{{{MAX_QUOTE_ATTRIBUTES + 1}}}"
        rf"|\"[^\"\n]{{{MAX_QUOTE_ATTRIBUTES - 1}}})[^\n]{{30}}"
    ),
}
_TAG_START = re.compile(r"<[a-zA-Z]")
_CLASS = re.compile(r"class\s*=", re.IGNORECASE)


def find_banned_markup(text: str, max_characters: int | None) -> list[Problem]:
    """`text` is raw, with its closed comments cut."""
    found = ((kind, re.search(pattern, text, re.IGNORECASE)) for kind, pattern in _BANNED.items())
    problems = [Problem(kind, match[0][:60]) for kind, match in found if match]
    # Anywhere after a tag's start, since a quoted `>` hides where the tag ends.
    if (tag := _TAG_START.search(text)) and _CLASS.search(text, tag.end()):
        problems.append(Problem(ProblemKind.HTML_CLASS, "class="))
    if max_characters and len(text) > (most := RAW_PER_COUNTED_CHARACTER * max_characters):
        problems.append(Problem(ProblemKind.TOO_MUCH_MARKUP, f"{most:,}"))
    return problems
