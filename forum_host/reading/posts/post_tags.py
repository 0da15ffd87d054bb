"""`[post]…[/post]`: which part of a message is meant for the public."""

import re
from dataclasses import dataclass

from forum_host.reading.cooking import cook
from forum_host.reading.message import Problem, ProblemKind
from forum_host.reading.page import OWN, Credits, Page, read_page

_COOKED_TAG = re.compile(r"\[ ?(/?) ?post ?\]", re.IGNORECASE)
_RAW_TAG = re.compile(r"(\*{0,3})\\?\[ ?/? ?post ?\\?\]\1", re.IGNORECASE)
_HALF_TAG = re.compile(r"\[/post\b|\[post(?=\n|\Z)|^post\]", re.IGNORECASE | re.MULTILINE)
_CITATION = re.compile(
    r"\[post(?:\\?\] ?\\?#?[0-9]{1,9} ?|=[^\[\]\n]{1,20}\][^\[\]\n]{0,200}?)\\?\[/post\\?\]",
    re.IGNORECASE,
)
BLOCK_START = re.compile(
    r" *(?:\[(?:quote|details|spoiler|code)\b|```|~~~|[>|#]|(?:[-+*]|[0-9]+[.)]) )", re.IGNORECASE
)
_BLOCK_ENDS = ("[/quote]", "[/details]", "[/spoiler]", "[/code]", "```", "~~~")


@dataclass(frozen=True)
class Parts:
    """A message, split at its `[post]` tags. Without them all of it is the body."""

    raw: str  # the body's
    body: Page
    before: Page = Page("", "")  # noqa: RUF009
    after: Page = Page("", "")  # noqa: RUF009
    wrapped: bool = False
    problem: Problem | None = None


def split_at_post_tags(raw: str, page: Page, credits: Credits) -> Parts:
    text = _without_citations(page.text)
    tags = list(_COOKED_TAG.finditer(text))
    own = [tag for tag in tags if page.zones[tag.start()] == OWN]
    if not own:  # any other tag is quoted from a receipt
        half = _HALF_TAG.search(_without_citations(page.own_text()))
        return _with_broken_tag(raw, page, half[0]) if half else Parts(raw, page)
    if len(own) == 1 and tags[-1][1] and tags[-1] is not own[0]:
        own.append(tags[-1])  # a closing `> quote` takes in the line after it
    raw_tags = list(_RAW_TAG.finditer(_without_citations(raw)))
    if [bool(tag[1]) for tag in own] != [False, True] or len(raw_tags) != len(tags):
        return _with_broken_tag(raw, page, own[-1][0])

    opener, closer = own
    inside = raw[raw_tags[tags.index(opener)].end() : raw_tags[tags.index(closer)].start()]
    body = page.part(opener.end(), closer.start())
    if BLOCK_START.match(inside) or inside.rstrip(" ").lower().endswith(_BLOCK_ENDS):
        # Beside a tag the forum saw no quote or list; in the topic there will be one.
        body = read_page(cook(inside.lstrip(" ")), credits)
    before, after = page.part(0, opener.start()), page.part(closer.end(), len(page.text))
    return Parts(inside.lstrip(" ").removeprefix("\\\n"), body, before, after, wrapped=True)


def _without_citations(text: str) -> str:
    """On other forums `[post]12[/post]` links to a post, and here it is plain text."""
    return _CITATION.sub(lambda citation: "#" * len(citation[0]), text)


def _with_broken_tag(raw: str, page: Page, tag: str) -> Parts:
    # It counts as wrapped, since the player meant to post and must hear why it failed.
    return Parts(raw, page, wrapped=True, problem=Problem(ProblemKind.BROKEN_POST_TAG, tag))
