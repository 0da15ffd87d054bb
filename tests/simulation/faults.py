"""The machine and the network, going wrong on cue."""

import json
import re
import sqlite3
import sys
from collections import Counter
from datetime import timedelta

import requests
from urllib3.exceptions import MaxRetryError, NewConnectionError

from forum_host.discourse.clock import Clock
from forum_host.store.database import Database
from tests.wire import Wire

JSON = "application/json; charset=utf-8"
LATENCY = 0.04
_TOPIC = re.compile(r"(?:/t/|/by_number/|\btopic_id=)(\d+)")


class Crash(BaseException):
    """The process is gone. No handler of the daemon's may catch this."""


class Faults:
    """Decides, from the seed, what goes wrong and when."""

    def __init__(self, rng, clock, *, rate, storm):
        self.rng, self.clock = rng, clock
        self.rate = rate
        self.storm = storm  # crash at every commit and send, before it and after it
        self.unreachable_until = self.disk_full_until = 0.0
        self.broken_until = {}  # by topic: every request about it is answered with 500
        self.count = Counter()
        self._crashed_at = set()

    def strikes(self, name, weight=1.0):
        if self.rng.random() < self.rate * weight:
            self.count[name] += 1
            return True
        return False

    def maybe_crash(self, when, place):
        """`place` tells this moment from others, so that a storm crashes only once at each."""
        if self.storm and (key := (when, place())) not in self._crashed_at:
            self._crashed_at.add(key)
            self.count[f"crashes {when}"] += 1
            raise Crash
        if self.strikes(f"crashes {when}", 0.3):
            raise Crash


class MachineClock(Clock):
    """The daemon's wall clock, which may be wrong and may be changed."""

    def __init__(self, true_clock):
        self.true, self.skew = true_clock, timedelta(0)

    def now(self):
        return self.true.now() + self.skew

    def monotonic(self):
        return self.true.seconds

    def sleep(self, seconds):
        self.true.sleep(seconds)


class FaultyDatabase(Database):
    faults = None
    _changes = 0

    def commit(self):
        changes, self._changes = self._changes, self.connection.total_changes
        if self.faults is None or changes == self._changes:  # nothing to lose
            return super().commit()
        if self.faults.clock.seconds < self.faults.disk_full_until:
            raise sqlite3.OperationalError("database or disk is full")
        self.faults.maybe_crash("before a commit", self._place)
        super().commit()
        return self.faults.maybe_crash("after a commit", self._place)

    def _place(self):
        frame, callers = sys._getframe(), []
        while frame:
            if "hosting" in frame.f_code.co_filename:
                callers.append((frame.f_code.co_name, frame.f_lineno))
            frame = frame.f_back
        if callers[0][0] == "beat":  # each restart has one, and it is the same each time
            return "heartbeat"
        progress = self.run(
            "SELECT (SELECT max(seq) FROM journal), (SELECT count(*) FROM snapshots),"
            " (SELECT count(*) FROM outbox WHERE status = 'sent'),"
            " (SELECT count(*) FROM inbox WHERE status = 'unread')"
        ).fetchone()
        return tuple(callers), progress


class FaultyWire(Wire):
    def __init__(self, app, forum, faults, traffic):
        super().__init__(app)
        self.forum, self.faults, self.traffic = forum, faults, traffic

    def send(self, request, **options):
        faults, writing = (
            self.faults,
            request.method != "GET" and "/message-bus/" not in request.url,
        )
        faults.clock.sleep(LATENCY)  # people go on acting between any two requests
        self.traffic.note_request(request)
        if faults.clock.seconds < faults.unreachable_until:
            refused = NewConnectionError(None, "refused")
            raise requests.ConnectionError(MaxRetryError(None, request.url, refused))
        if writing:
            faults.maybe_crash("before a send", lambda: self._place(request))
        if failure := self._failure(request):
            return failure
        response = super().send(request, **options)
        if writing:
            faults.maybe_crash("after a send", lambda: self._place(request))
        if faults.strikes("lost replies", 2 if writing else 0.3):
            self._commit_late(request, response)
            raise requests.ReadTimeout
        if writing and faults.strikes("502 after the write"):
            return self.reply(request, 502, {"Content-Type": "text/html"}, b"<h1>Bad Gateway</h1>")
        self.traffic.note_reply(request, response)
        return response

    def _place(self, request):
        return request.url, None if "upload" in request.url else request.body

    def _is_broken(self, request):
        about = _TOPIC.search(f"{request.url} {request.body}")
        until = self.faults.broken_until.get(int(about[1]), 0) if about else 0
        return self.faults.clock.seconds < until

    def _failure(self, request):
        if self._is_broken(request) or self.faults.strikes("500", 0.5):
            return self.reply(request, 500, {"Content-Type": JSON}, b'{"status": 500}')
        if self.faults.strikes("502", 0.5):
            return self.reply(request, 502, {"Content-Type": "text/html"}, b"<h1>Bad Gateway</h1>")
        if self.faults.strikes("429 as text", 0.2):
            self.forum.throttle(self.faults.rng.uniform(1, 20))
        if self.faults.strikes("429 as JSON", 0.3):
            body = {"errors": ["Slow"], "error_type": "rate_limit", "extras": {"wait_seconds": 7}}
            return self.reply(request, 429, {"Content-Type": JSON}, json.dumps(body).encode())
        return None

    def _commit_late(self, request, response):
        """The request that timed out may still be at work on the forum."""
        if request.url.endswith(("/posts", "/posts.json")) and "post_number" in response.text:
            later = self.faults.clock.now() + timedelta(seconds=self.faults.rng.uniform(0, 4))
            self.forum.hide_until(response.json()["id"], later)
