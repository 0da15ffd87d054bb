"""Who made each change to a post. The post itself names only its author."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache, partial
from typing import Any

from forum_host.discourse.errors import NoAnswer, Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import Post, Revision
from forum_host.reading.cooking import cook

UNKNOWN = ""
_MOST_VERSIONS = 8  # to look into at once
_TRIES = 8
_SYSTEM = "system"


@dataclass(frozen=True)
class Text:
    """A post as one person's edits left it."""

    editor: str | None  # None for the author
    at: datetime
    raw: str = field(repr=False)
    cooked: str = field(repr=False)
    is_tidying: bool = False  # by the forum itself, which is no edit


class History:
    """The forum's answers are cached, in case a reading is cut short."""

    def __init__(self, forum: Forum) -> None:
        self._revision = cache(partial(self._ask, forum.revision))
        self._version = cache(partial(self._ask, forum.post))
        self._failures: Counter[int] = Counter()

    def forget(self) -> None:
        self._revision.cache_clear()
        self._version.cache_clear()

    def texts_since(self, post: Post, version: int) -> list[Text]:
        """Oldest first, up to the current. With `version` 0 they begin with the author's own."""
        current = Text(None, post.updated_at, *_texts(post))
        if post.version == 1:  # anyone else's edit makes a version
            return [current]
        # Further small edits by the last editor make no new version, so always ask for the newest.
        first = min(max(version, 1) + 1, post.version)
        numbers = range(post.version, first - 1, -1)
        found = [] if len(numbers) > _MOST_VERSIONS else self._revisions(post, numbers)
        if len(found) < len(numbers):
            return [replace(current, editor=UNKNOWN, is_tidying=_looks_tidied(post))]
        edits = [one for one in found if one.changed_text]
        texts = [] if version else [replace(current, at=post.created_at)]
        for revision in edits:
            editor, is_tidying = _editor_of(revision, post), _is_tidying(revision)
            if texts and is_tidying:
                continue
            if texts and texts[-1].editor == editor:
                texts.pop()
            elif texts and (earlier := self._version(post.id, revision.version - 1)):
                raw, cooked = _texts(earlier)
                texts[-1] = replace(texts[-1], raw=raw, cooked=cooked)
            elif texts:
                return [replace(current, editor=UNKNOWN)]
            at = post.updated_at if revision is edits[-1] else revision.created_at
            texts.append(replace(current, editor=editor, at=at, is_tidying=is_tidying))
        return texts or [current]

    def first_text(self, post: Post) -> Text | None:
        """The oldest text that the forum has kept; None if it will not give that.

        If it may not be the text as first posted, `at` is later than the post's own time, and
        `editor` is whoever else made the next version.
        """
        if post.version == 1:
            return Text(None, post.updated_at, *_texts(post))
        revision = self._revision(post.id, 2)
        first = self._version(post.id, 1) if revision and revision.changed_text else None
        if revision is None or first is None:
            return None
        # Newer forums keep the text before a quick edit only if the author makes the next version.
        editor = None if _is_tidying(revision) else _editor_of(revision, post)
        at = post.created_at if editor is None else revision.created_at
        return Text(editor, at, *_texts(first))

    def _revisions(self, post: Post, newest_first: range) -> list[Revision]:
        found: list[Revision] = []
        for number in newest_first:
            if (revision := self._revision(post.id, number)) is None:
                break
            found.insert(0, revision)
        return found

    def _ask(self, ask: Callable[[int, int], Any], post_id: int, number: int) -> Any:
        """If the forum keeps failing on a post, its history counts as withheld."""
        try:
            return ask(post_id, number)
        except (Refused, NoAnswer):
            self._failures[post_id] += 1
            if self._failures[post_id] < _TRIES:
                raise
            return None


def _texts(post: Post) -> tuple[str, str]:
    """Of a translated post the forum may not give the original HTML."""
    return post.raw or "", post.cooked or cook(post.raw or "")


def _editor_of(revision: Revision, post: Post) -> str | None:
    return None if revision.editor.lower() == (post.username or "").lower() else revision.editor


def _is_tidying(revision: Revision) -> bool:
    return revision.editor == _SYSTEM and bool(revision.edit_reason)


def _looks_tidied(post: Post) -> bool:
    """The forum cuts a full quote of the post above as it first cooks one, and gives a reason."""
    at_once = (post.updated_at - post.created_at).total_seconds() < 30
    return post.version == 2 and bool(post.edit_reason) and at_once
