"""`forum-host doctor --live`: what only writing can show. All of it goes in PMs to one host."""

import io
import secrets
from collections.abc import Iterator, Sequence

from selectolax.lexbor import LexborHTMLParser

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import Post
from forum_host.doctor.findings import Finding, failed, ok, warning
from forum_host.render.renderer import Renderer
from forum_host.rules.words import Words

# The forum marks quotes in a background job, a moment after it takes the post.
_LOOKS, _BETWEEN_LOOKS = 10, 3.0
_ALLOW = "doctor.ask.allow"
_QUOTE_MARKS = {"quote-modified", "quote-post-not-found"}


class Trial:
    """`words` are those that the games will have to write, such as titles and names."""

    def __init__(self, forum: Forum, host: str, words: Sequence[str]) -> None:
        self._forum, self._host, self._words = forum, host, words
        self._ask, self._say = forum.patiently, Renderer(bot=forum.username).say

    def run(self) -> Iterator[Finding]:
        try:
            first = self._start_pm(1, self._say("doctor.pm.trial", words=()))
        except Refused as refusal:
            facts = _facts_of(refusal, "posting")
            yield failed("posting", "doctor.live.no_pm", name=self._host, **facts).asking(_ALLOW)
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
                facts = _facts_of(refusal, subject)
                yield warning(subject, "doctor.live.refused", **facts).asking(_ALLOW)

    def _check_read_back(self, first: Post) -> Finding:
        page = self._ask(self._forum.private_posts, None)
        if not any(post.id == first.id and post.raw == first.raw for post in page):
            return failed("posting", "doctor.live.not_in_feed").asking("doctor.ask.upgrade")
        return ok("posting", "doctor.live.posted", name=self._host)

    def _check_edit(self, first: Post) -> Finding:
        # Unlike a new post, an edit is held to the blocked words even when staff make it.
        text = self._say("doctor.pm.trial", words=self._words)
        self._ask(self._forum.edit, first.id, text)
        edited = self._ask(self._forum.post, first.id)
        if edited is None or edited.raw != text:
            return warning("editing", "doctor.live.edit_lost").asking("doctor.ask.edit_lost")
        return ok("editing", "doctor.live.edited")

    def _check_upload(self, first: Post) -> Finding:
        from PIL import Image  # only here, to keep the daemon small

        picture = io.BytesIO()
        Image.new("RGB", (48, 48), "teal").save(picture, "PNG")
        address = self._ask(self._forum.upload, picture.getvalue())
        text = self._say("doctor.pm.picture", address=address)
        post = self._ask(self._forum.reply, first.topic_id, text)
        if not LexborHTMLParser(post.cooked or "").css('img[src]:not([src*="transparent"])'):
            return warning("uploads", "doctor.live.no_picture").asking("doctor.ask.no_picture")
        return ok("uploads", "doctor.live.uploaded")

    def _check_quotes(self, first: Post) -> Finding:
        """The bot guesses at its own words, in a PM that it has left: once right, once wrong."""
        forum, right, wrong = self._forum, secrets.token_hex(6), secrets.token_hex(6)
        left = self._start_pm(2, self._say("doctor.pm.left", word=right))
        self._ask(forum.remove, left.topic_id, left.username or forum.username)
        guesses = self._say("doctor.pm.quotes", right=right, wrong=wrong, topic_id=left.topic_id)
        post = self._ask(forum.reply, first.topic_id, guesses)
        marks = self._marks_on_quotes(post.id)
        if marks is None:
            return warning("quote check", "doctor.live.no_result").asking("doctor.ask.no_result")
        if marks[0] != marks[1]:
            self._ask(forum.edit, post.id, self._say("doctor.pm.quotes_leak"))
            return warning("quote check", "doctor.live.quotes_leak").asking("doctor.ask.quotes")
        self._ask(forum.edit, post.id, self._say("doctor.pm.quotes_safe"))
        return ok("quote check", "doctor.live.quotes_safe")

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
        title = self._say("doctor.pm.title", number=number)
        return self._ask(self._forum.start_pm, title, text, secrets.token_hex(16), [self._host])


def _facts_of(refusal: Refused, trial: str) -> dict[str, object]:
    reason = " ".join(refusal.reason.split()).rstrip(".")
    facts = {"reason": reason, "is_403": refusal.status == 403}
    return {**facts, "trial": trial, "why": Words("doctor.live.reason", facts)}
