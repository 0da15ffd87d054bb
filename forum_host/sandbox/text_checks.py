"""What Discourse demands of a body or a title. Each check yields its complaints."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser

from forum_host.sandbox.records import StoredPost, Topic, User
from forum_host.sandbox.tables import Tables

MAX_POST_LENGTH = 32_000

_ODD_SPACE = re.compile("[\u00a0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_EMOJI_NAME = r":[a-z_+-][\w+-]*:"
_PICTOGRAPH = "[\u2600-\u27bf\u2b50\U0001f300-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]*"
_EMOJI = re.compile(f"{_EMOJI_NAME}|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*")


def tidy_body(raw: str) -> str:
    return _ODD_SPACE.sub(" ", raw).rstrip()


def tidy_title(title: str) -> str:
    title = re.sub(r"([!?])\1+", r"\1", " ".join(title.split()))
    if title.isupper():
        title = title.lower()
    if title.partition(" ")[0].islower():
        title = title[0].upper() + title[1:]
    return re.sub(r" ([!?])$", r"\1", title.rstrip(". ") or title)


def body_errors(tables: Tables, raw: str, *, is_pm: bool) -> Iterator[str]:
    minimum = 10 if is_pm else tables.settings.min_post_length
    if len(raw) > MAX_POST_LENGTH:
        yield f"Body is limited to {MAX_POST_LENGTH} characters; you entered {len(raw)}."
    elif _counted_length(raw) < minimum:
        yield f"Body is too short (minimum is {minimum} characters)"
    if not _seems_clear(raw, distinct_bytes=3 if is_pm else 7):
        yield "Body seems unclear, is it a complete sentence?"


def _counted_length(raw: str) -> int:
    """Comments, runs of spaces and long emoji names are no way to pad a post."""
    text = re.sub(r"<!--.*?-->", "", raw)
    return len(re.sub(r"\s{2,}", " ", re.sub(_EMOJI_NAME, "x", text)).strip())


def _seems_clear(text: str, *, distinct_bytes: int) -> bool:
    return (
        len(set(text.strip().encode())) >= distinct_bytes
        and any(character.isalnum() for character in text)
        and not text.isupper()
    )


def content_errors(user: User, cooked: str) -> Iterator[str]:
    html = LexborHTMLParser(cooked)
    if len(html.css("aside.quote")) > 50:
        yield "Sorry, you can only quote 50 posts in a post."
    if user.staff:
        return
    for quoted in reversed(html.css("aside.quote, pre, code")):
        quoted.decompose()
    if len({mention.text().lower() for mention in html.css(".mention")}) > 10:
        yield "Sorry, you can only mention 10 users in a post."
    if user.trust_level == 0:
        if len(html.css("a[href]:not(.mention)")) > 2:
            yield "Sorry, new users can only put 2 links in a post."
        if len(html.css("img:not(.emoji)")) > 5:
            yield "Sorry, new users can only put 5 embedded media items in a post."


def repeat_errors(
    tables: Tables, user: User, raw: str, *, is_pm: bool, editing: StoredPost | None = None
) -> Iterator[str]:
    if not user.staff and tables.recent_texts.get((user, is_pm, raw)) not in (None, editing):
        yield "Body is too similar to what you recently posted"


def blocked_word_errors(tables: Tables, text: str) -> Iterator[str]:
    for word in sorted(tables.blocked_words):
        if re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE):
            yield f"Sorry, you can't post the word '{word}'; it's not allowed."


def title_errors(title: str, *, is_pm: bool) -> Iterator[str]:
    minimum = 2 if is_pm else 15
    if len(title) < minimum:
        yield f"Title is too short (minimum is {minimum} characters)"
    if len(title) > 255:
        yield "Title is too long (maximum is 255 characters)"
    if len(_EMOJI.findall(title)) > 1:
        yield "Title can't have more than 1 emoji"
    if is_pm:
        return
    if not _seems_clear(title, distinct_bytes=10) or re.search(r"[^\W_]{31}", title):
        yield "Title seems unclear, is it a complete sentence?"


def used_title_errors(tables: Tables, topic: Topic, title: str) -> Iterator[str]:
    others = (one for one in tables.topics.values() if not one.is_pm and one is not topic)
    if not topic.is_pm and any(one.title.lower() == title.lower() for one in others):
        yield "Title has already been used"
