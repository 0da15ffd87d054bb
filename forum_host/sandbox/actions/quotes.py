"""The forum's check of each quote against the post that it cites."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from forum_host.sandbox.records import User
from forum_host.sandbox.tables import Tables

_QUOTE_CLASSES = re.compile(r'<aside class="quote\b[^"]*')


def marked(tables: Tables, writer: User, cooked: str) -> str:
    """Add a class to each quote whose post is missing, or does not hold the quoted words."""
    if "data-topic" not in cooked:
        return cooked
    quotes = iter(LexborHTMLParser(cooked).css('aside[class^="quote"]'))
    return _QUOTE_CLASSES.sub(
        lambda tag: tag[0] + _mark(tables, writer, next(quotes, None)), cooked
    )


def _mark(tables: Tables, writer: User, quote: LexborNode | None) -> str:
    if quote is None or (words := quote.css_first("blockquote")) is None:
        return ""
    topic_id, number = (quote.attributes.get(f"data-{key}") or "" for key in ("topic", "post"))
    if not re.fullmatch(r"[0-9]{1,18} [0-9]{1,18}", f"{topic_id} {number}"):
        return ""
    topic = tables.topics.get(int(topic_id))
    is_open = topic and (topic.reaches(writer) or not tables.settings.quotes_check_access)
    posts = tables.shown_posts(topic) if topic and is_open else []
    cited = next((post for post in posts if post.post_number == int(number)), None)
    if cited is None:
        return " quote-post-not-found"
    said = "".join(LexborHTMLParser(cited.cooked).text().split())
    return "" if "".join(words.text().split()) in said else " quote-modified"
