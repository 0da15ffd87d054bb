"""Finds a game's commitment and seed in its public topic (docs/players/fair-deal.md)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser

from forum_host.discourse.errors import NoAnswer, Refused
from forum_host.discourse.forum import TOPIC_PAGE, Forum
from forum_host.discourse.records import Post
from forum_host.files.config import ForumConfig
from forum_host.reading.cooking import cook

_TOPIC_PATH = re.compile(
    r"(.*?)/t/(?:(?![0-9]+/)[^/]+/)?([0-9]{1,12})(?:/(?:([0-9]{1,9})|last|print))?(?:\.json)?/?"
)
_COMMITMENT = re.compile(r"^seed-sha256: (.+)\nseats: (.+)\ndeck: (.+)$", re.MULTILINE)
_REVEAL = re.compile(r"^seed: (.+)\ndealt: (.+)$", re.MULTILINE)
_LINEUP_SEAL = re.compile(r"^lineup-hmac: (.+)$", re.MULTILINE)
_LINEUP = re.compile(r"^lineup: (.+)$", re.MULTILINE)
_QUOTED_LINE = re.compile(r"^[ \t]*>.*$", re.MULTILINE)
_MOST_TITLE_CHANGES = 10
_ENDING_POSTS = 5  # a long ending is several posts, and the link goes to the last


class NoEvidence(Exception):
    """There is nothing to check. The message says why."""


@dataclass(frozen=True)
class Commitment:
    seed_hash: str
    seats: list[str]
    deck: list[str]
    lineup_seal: str | None  # where the deck is not shown


@dataclass(frozen=True)
class Reveal:
    seed: str
    dealt: list[str]
    lineup: str | None


@dataclass(frozen=True)
class Evidence:
    opening: Post
    commitment: Commitment  # as the opening post has it now
    first_version: Post | None  # None where the forum does not show it
    reveal: Reveal


def read_address(address: str) -> tuple[str, int]:
    """The forum's address and the topic's id."""
    try:
        parts = urlsplit(address.strip())
        if found := _TOPIC_PATH.fullmatch(parts.path):
            root = f"{parts.scheme}://{parts.netloc}{found[1]}"
            return ForumConfig(url=root, username="visitor").url, int(found[2])
    except ValueError:
        pass
    raise NoEvidence("write the topic's address in full, like https://forum.example/t/mafia/123")


def gather(forum: Forum, topic_id: int) -> Evidence:
    opening = _opening_of(forum, topic_id)
    commitment = opening and commitment_in(opening)
    if not opening or not commitment:
        raise NoEvidence("this topic is no game: its opening post commits to no deal")
    reveal = _find_reveal(forum, opening, topic_id)
    if reveal is None:
        raise NoEvidence(
            "this game is not over: no ending has revealed its seed. If it went on in another "
            "topic, give that one's address."
        )
    return Evidence(opening, commitment, _first_version(forum, opening), reveal)


def commitment_in(post: Post) -> Commitment | None:
    if (found := _last_block(post, _COMMITMENT)) is None:
        return None
    seal = _last_block(post, _LINEUP_SEAL)
    return Commitment(
        found[1].strip(), found[2].split(), found[3].split(), seal[1].strip() if seal else None
    )


def _opening_of(forum: Forum, topic_id: int) -> Post | None:
    """A later part of a game links back to the one before it, among its first posts."""
    posts = _first_posts(forum, topic_id)
    if not posts:
        raise NoEvidence(f"{forum.url} shows visitors no topic {topic_id}")
    author = posts[0].user_id
    while posts and author is not None and posts[0].user_id == author:
        if commitment_in(posts[0]):
            return posts[0]
        linked = (topic for post in posts if post.user_id == author for topic, _ in _links(post))
        earlier = next((topic for topic in linked if topic < posts[0].topic_id), None)
        posts = _first_posts(forum, earlier) if earlier else []
    return None


def _first_posts(forum: Forum, topic_id: int) -> list[Post]:
    topic = forum.patiently(forum.topic, topic_id)
    posts = topic.post_stream.posts if topic else []
    return posts if posts and posts[0].post_number == 1 else []


def _find_reveal(forum: Forum, opening: Post, given: int) -> Reveal | None:
    """The board links to each phase and the ending, so a long topic need not be read through."""
    starts = {opening.topic_id: 0, given: 0, **dict(sorted(_links(opening)))}
    read: set[int] = set()
    while unread := starts.keys() - read:
        topic_id = max(unread)
        read.add(topic_id)
        if topic_id not in (opening.topic_id, given) and not _is_part(forum, topic_id, opening):
            continue
        found = lineup = None
        for post in _posts_from(forum, topic_id, starts[topic_id] - _ENDING_POSTS):
            if post.user_id == opening.user_id:
                found = _last_block(post, _REVEAL) or found
                lineup = _last_block(post, _LINEUP) or lineup
                starts = dict(_links(post)) | starts  # a board that was posted anew
        if found:
            return Reveal(found[1].strip(), found[2].split(), lineup[1].strip() if lineup else None)
    return None


def _is_part(forum: Forum, topic_id: int, opening: Post) -> bool:
    try:
        other = _opening_of(forum, topic_id) if topic_id > opening.topic_id else None
    except NoEvidence:
        return False
    return other is not None and other.id == opening.id


def _posts_from(forum: Forum, topic_id: int, after: int) -> Iterator[Post]:
    while True:
        page = forum.patiently(forum.posts_after, topic_id, max(after, 0))
        yield from page
        if len(page) < TOPIC_PAGE:
            return
        after = page[-1].post_number


def _first_version(forum: Forum, opening: Post) -> Post | None:
    """The forum gives an earlier text only where the revision after it changed the text."""
    for version in range(1, opening.version):
        revision = forum.patiently(forum.revision, opening.id, version + 1)
        if revision is None or revision.changed_text or version > _MOST_TITLE_CHANGES:
            break
    else:
        return opening
    try:
        first = forum.patiently(forum.post, opening.id, version)
    except (Refused, NoAnswer):  # it fails on a revision that also changed the title
        return None
    # A forum that ignores the question answers with the present text.
    return first if first and first.raw not in (None, opening.raw) else None


def _last_block(post: Post, pattern: re.Pattern[str]) -> re.Match[str] | None:
    blocks = (pattern.search(code.text()) for code in _without_quotes(post).css("pre > code"))
    return next(reversed([found for found in blocks if found]), None)


def _links(post: Post) -> Iterator[tuple[int, int]]:
    """Each linked topic and post number. Only numbers are taken, so no link leads off the forum."""
    for link in _without_quotes(post).css("a[href]"):
        address = (link.attributes["href"] or "").partition("?")[0]
        if found := _TOPIC_PATH.fullmatch(address):
            yield int(found[2]), int(found[3] or 0)


def _without_quotes(post: Post) -> LexborHTMLParser:
    """The post without what it quotes or republishes.

    Quoted lines go before cooking, so that no markup in them can reach out of its container.
    """
    page = LexborHTMLParser(cook(_QUOTED_LINE.sub("", post.raw or "")))
    page.strip_tags(["aside", "blockquote"])
    return page
