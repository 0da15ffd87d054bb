import io
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pytest
from PIL import Image

from forum_host.sandbox import Forum
from forum_host.sandbox.api.calls import FORUM
from forum_host.sandbox.app import app

KEY = "test-key"


@dataclass
class Clock:
    time: datetime = datetime(2030, 1, 5, 12, tzinfo=UTC)

    def __call__(self):
        return self.time

    def advance(self, **amount):
        self.time += timedelta(**amount)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def rate_limits():
    """Parametrise this to switch the limits on."""
    return False


@pytest.fixture
def release():
    """Parametrise this for another Discourse."""
    return "3.5"


@pytest.fixture
def forum(clock, rate_limits, release):
    users = ["ann", "boris", "cyril"]
    return Forum(users, KEY, release=release, rate_limits=rate_limits, now=clock)


@pytest.fixture
def api(forum):
    """`api("ann")` is a client with the key, acting as Ann; `api(None)` has no key."""

    def client_for(name):
        client = app.test_client()
        client.environ_base[FORUM] = forum
        if name:
            client.environ_base.update(HTTP_API_KEY=KEY, HTTP_API_USERNAME=name)
        return client

    return client_for


@pytest.fixture
def pm(forum):
    """The id of a PM from the bot to Ann."""
    return forum.create_pm("hostbot", ["ann"], "Your role", "You are the doctor.").topic_id


@pytest.fixture
def topic(forum):
    return forum.create_topic("hostbot", "Mafia for seven", "The game begins at noon.").topic_id


@pytest.fixture
def png():
    file = io.BytesIO()
    Image.new("RGB", (30, 20), "teal").save(file, "PNG")
    return file.getvalue()
