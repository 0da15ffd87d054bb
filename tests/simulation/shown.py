"""One game as the forum shows it to someone who can read every thread."""

import re
from functools import cached_property

from forum_host.hosting.game.references import unmarked

# The posts that give a phase's result, or a death that interrupts it
_CLOSING = ("vote_count", "first_day", "dusk", "dawn", "day_death.post")
_BLANK = re.compile(r"\bblank\b")
# Quoting, and the topic's part.
_NO_WORDS = re.compile(r"^[> ]+|(?<=/t/)\d+(?=\))|(?<=/t/)[\w-]+/\d+(?=\?)", re.MULTILINE)


class Shown:
    def __init__(self, match):
        self.match, self.world, self.forum = match, match.world, match.world.forum
        title = match.keys["title"]
        self.topics = [one for one in self.forum.tables.topics.values() if title in one.title]
        self.parts = [one for one in self.titled(title) if one.posts[0].author is self.forum.bot]

    def titled(self, *starts):
        return [one for one in self.topics if self.named(one.title).startswith(starts)]

    def role_pms(self, seat):
        return self.titled(f"Role for {self.match.names[seat]} ")

    def pms_of(self, seat):
        """Those that they started too."""
        own = {one.where[0] for one in self.match.ledger if one.seat == seat and not one.is_public}
        name, topics = self.match.names[seat], self.forum.tables.topics
        given = self.titled(f"Role for {name} ", f"Posts from {name} ")
        started = (topics[one] for one in sorted(own) if topics[one] not in self.topics)
        return [*given, *started]

    def posts(self, topics):
        """The bot's, oldest first."""
        posts = (post for topic in topics for post in topic.posts)
        own = (post for post in posts if post.author is self.forum.bot and not post.action_code)
        return sorted(own, key=lambda post: post.id)

    def said(self, posts):
        was = self.world.before_renames
        return self.world.recorder.said(*(was.get((x.id, x.updated_at), x.raw) for x in posts))

    @cached_property
    def control(self):
        return self.said(self.posts(self.titled("Host control")))

    @cached_property
    def dealt_at(self):
        """When the last PM of the deal was begun. The topic's first reply follows that."""
        first_reply = self.posts(self.parts)[1]
        # A PM that goes on in a new part was dealt with its first.
        begun = (one for one in self.topics if " (part " not in one.title)
        pms = (one.posts[0] for one in begun if one not in self.titled("Host control"))
        own = (post for post in pms if post.author is self.forum.bot and post.id < first_reply.id)
        return max(post.created_at for post in own)

    @cached_property
    def closings(self):
        """One for each phase that ran to its close."""
        return self._of_kind(*_CLOSING)

    @cached_property
    def ending(self):
        return self._of_kind("ending")[0]

    def flags(self, label, closing):
        """Those of the last draft before this closing post."""
        posts = self.posts(self.titled("Host control"))
        before = self.said(post for post in posts if post.id < closing.id)
        drafts = before.all("hosts/draft", label=label, code=bool) or self.control.all(
            "hosts/draft", label=label, code=bool
        )
        assert drafts, f"{label} was published with no draft"
        return self.named("\n".join(drafts[-1]["flags"]))

    def named(self, text):
        """With everyone under the name that they began with."""
        first = self.world.first_names
        return re.sub(r"\b[a-zA-Z]zq\d+x\b", lambda name: first[name[0].lower()], text)

    def has(self, text, posts):
        """`text` has the word "blank" for a deadline or a chart."""
        whole, at = _plain(self.named("\n".join(unmarked(post.raw) for post in posts))), 0
        for piece in _BLANK.split(_plain(text)):
            if (at := whole.find(piece.strip(), at)) < 0:
                return False
        return True

    def _of_kind(self, *templates):
        wanted = {f"{self.match.rules.name}{gap}{name}" for name in templates for gap in "/."}
        replies = (post for post in self.posts(self.parts) if post.post_number > 1)
        return [one for one in replies if wanted & {x.key for x in self.said([one]).notices}]


def _plain(text):
    return " ".join(_NO_WORDS.sub("", text).split())
