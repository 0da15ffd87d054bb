"""`forum-host doctor --live`: what only writing can show. All of it goes in PMs to one host."""

import io
import secrets
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from PIL import Image
from selectolax.lexbor import LexborHTMLParser

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import Post
from forum_host.doctor.findings import Finding, failed, ok, warning
from forum_host.render.renderer import Renderer

T = TypeVar("T")

# The forum marks quotes in a background job, a moment after it takes the post.
_LOOKS, _BETWEEN_LOOKS = 10, 3.0
_QUOTE_MARKS = {"quote-modified", "quote-post-not-found"}


class Trial:
    """`words` are those that the games will have to write, such as titles and names."""

    def __init__(self, forum: Forum, host: str, words: Sequence[str]) -> None:
        self._forum, self._host, self._words = forum, host, words
        self._say = Renderer(bot=forum.username).say

    def run(self) -> Iterator[Finding]:
        try:
            first = self._start_pm(1, self._say("doctor.trial", words=()))
        except Refused as refusal:
            yield failed("posting", f"no PM can be sent to {self._host}: {_explained(refusal)}")
            return
        yield self._check_read_back(first)
        checks = {
            "editing": self._check_edit,
            "uploads": self._check_upload,
            "quote check": self._check_quotes,
        }
        for subject, check in checks.items():
            try:
                yield check(first)
            except Refused as refusal:
                yield warning(subject, f"the forum refused: {_explained(refusal)}")

    def _check_read_back(self, first: Post) -> Finding:
        page = self._ask(self._forum.private_posts, None)
        if not any(post.id == first.id and post.raw == first.raw for post in page):
            return failed("posting", "a new PM is not in the feed. Ask the admin to upgrade.")
        return ok("posting", f"a PM to {self._host} was sent, and read back from the feed")

    def _check_edit(self, first: Post) -> Finding:
        # Unlike a new post, an edit is held to the blocked words even when staff make it.
        text = self._say("doctor.trial", words=self._words)
        self._ask(self._forum.edit, first.id, text)
        edited = self._ask(self._forum.post, first.id)
        if edited is None or edited.raw != text:
            advice = "Ask the admin whether a plugin or a cache is in the way."
            return warning("editing", f"an edit does not read back as it was sent. {advice}")
        return ok("editing", "an edit that holds the games' titles and names was read back")

    def _check_upload(self, first: Post) -> Finding:
        picture = io.BytesIO()
        Image.new("RGB", (48, 48), "teal").save(picture, "PNG")
        address = self._ask(self._forum.upload, picture.getvalue())
        text = self._say("doctor.picture", address=address)
        post = self._ask(self._forum.reply, first.topic_id, text)
        if not LexborHTMLParser(post.cooked or "").css('img[src]:not([src*="transparent"])'):
            return warning("uploads", "a picture does not show, nor will charts. Ask the admin.")
        return ok("uploads", "a picture was uploaded and posted")

    def _check_quotes(self, first: Post) -> Finding:
        """The bot guesses at its own words, in a PM that it has left: once right, once wrong."""
        forum, right, wrong = self._forum, secrets.token_hex(6), secrets.token_hex(6)
        left = self._start_pm(2, self._say("doctor.left", word=right))
        self._ask(forum.remove, left.topic_id, left.username or forum.username)
        guesses = self._say("doctor.quotes", right=right, wrong=wrong, topic_id=left.topic_id)
        post = self._ask(forum.reply, first.topic_id, guesses)
        marks = self._marks_on_quotes(post.id)
        if marks is None:
            advice = "Ask the admin whether its background jobs run, and try again."
            return warning("quote check", f"the forum gave no result. {advice}")
        leaks = marks[0] != marks[1]
        self._ask(
            forum.edit, post.id, self._say("doctor.quotes_leak" if leaks else "doctor.quotes_safe")
        )
        if leaks:
            return warning(
                "quote check",
                "on this forum any member can test guesses at what any PM says, in hand-hosted "
                "games too. Ask the admin to upgrade Discourse; 2026.11 is known to be mended. "
                "Keep this from the players.",
            )
        return ok("quote check", "the forum gives away nothing of a PM to those outside it")

    def _marks_on_quotes(self, post_id: int) -> list[set[str]] | None:
        """The two quotes' classes. Any difference is a result, whatever the classes are called."""
        for _ in range(_LOOKS):
            post = self._ask(self._forum.post, post_id)
            quotes = LexborHTMLParser((post and post.cooked) or "").css("aside")
            marks = [set((quote.attributes.get("class") or "").split()) for quote in quotes]
            if len(marks) == 2 and (marks[0] != marks[1] or marks[0] & _QUOTE_MARKS):
                return marks
            self._forum.clock.sleep(_BETWEEN_LOOKS)
        return None

    def _start_pm(self, number: int, text: str) -> Post:
        title = self._say("doctor.title", number=number)
        return self._ask(self._forum.start_pm, title, text, secrets.token_hex(16), [self._host])

    def _ask(self, request: Callable[..., T], *arguments: Any) -> T:
        return self._forum.patiently(lambda: request(*arguments))


def _explained(refusal: Refused) -> str:
    # No granular scope covers all that a game does, and the forum refuses the rest with 403.
    scope = ", and whether the key has global scope" if refusal.status == 403 else ""
    return f"{' '.join(refusal.reason.split()).rstrip('.')}. Ask the admin to allow it{scope}."
