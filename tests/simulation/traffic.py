"""What the forum's own access log would show of the daemon: what it was sent, and what it tried.

The checks never ask the daemon what it saw. A text that the forum never served cannot have been
seen. One that it served may have been lost in a crash, unless that process went on to poll again.
"""

from collections import defaultdict
from enum import Enum, auto
from urllib.parse import unquote_plus

from forum_host.hosting.game.references import references_in


class Seen(Enum):
    NEVER = auto()
    PERHAPS = auto()
    SURELY = auto()


class Traffic:
    def __init__(self, clock):
        self._clock = clock
        self._served = defaultdict(dict)  # by post: each text, and when it was surely read
        self.first_served = {}  # by post and text
        self._in_hand = []  # from the poll under way
        self._homes = {}
        self.moved_at = {}
        self.polls = []
        self.first_tries = {}  # by reference

    def note_move(self, post_id, topic_id):
        self._homes[post_id], self.moved_at[post_id] = topic_id, self._clock.now()

    def note_restart(self):
        self._in_hand = []

    def note_request(self, request):
        if request.method == "POST" and isinstance(request.body, str):
            for reference in references_in(unquote_plus(request.body.replace("&", "\n"))):
                self.first_tries.setdefault(reference, self._clock.now())

    def note_reply(self, request, response):
        if request.method != "GET" or response.status_code != 200:
            return
        body, now = response.json(), self._clock.now()
        if request.url.endswith("/private-posts.json"):
            for post_id, raw in self._in_hand:
                self._served[post_id][raw] = self._served[post_id][raw] or now
            self._in_hand = []
            self.polls.append(now)
        in_feed = body.get("private_posts", [])
        for post in in_feed or body.get("post_stream", {}).get("posts", [body]):
            if "raw" in post:
                raw = (
                    None if post["user_deleted"] and "version=" not in request.url else post["raw"]
                )
                self._served[post["id"]].setdefault(raw, None)
                self.first_served.setdefault((post["id"], raw), now)
                # One that staff have moved first may never be known for what it was.
                is_at_home = self._homes.get(post["id"], post["topic_id"]) == post["topic_id"]
                self._in_hand += [(post["id"], raw)] if in_feed and is_at_home else []

    def seen(self, post_id, raw):
        if raw not in self._served[post_id]:
            return Seen.NEVER
        return Seen.SURELY if self._served[post_id][raw] else Seen.PERHAPS

    def read_by(self, post_id, raw):
        """When it had surely been read, if ever."""
        return self._served[post_id].get(raw)
