from functools import partial

import pytest

from forum_host.archive.page import public_page
from tests.hosting.conftest import make_rig
from tests.rig import PNG

__all__ = ["make_rig"]


class Desk:
    """Someone's PM with the bot."""

    def __init__(self, rig, name):
        self.rig, self.name, self.topic_id = rig, name, None

    def write(self, text):
        self.rig.clock.sleep(1)
        if self.topic_id:
            return self.rig.forum.reply(self.name, self.topic_id, text)
        post = self.rig.forum.create_pm(self.name, ["hostbot"], "I would like to host", text)
        self.topic_id = post.topic_id
        return post

    @property
    def answers(self):
        posts = self.rig.forum.posts(self.name, self.topic_id)
        return [
            post.raw for post in posts if post.author is self.rig.forum.bot and not post.action_code
        ]

    def ask(self, text):
        """The bot's answer."""
        before = len(self.answers) if self.topic_id else 0
        self.write(text)
        self.rig.poll()
        return self.rig.recorder.said(*self.answers[before:])


@pytest.fixture
def make_venue(make_rig):
    def make(**config):
        rig = make_rig(**{"organisers": ["Hana"], "organiser_categories": [1], **config})
        rig.bot.page = lambda games, name: public_page(games, name, lambda spec: PNG)
        rig.desk = partial(Desk, rig)
        return rig

    return make


@pytest.fixture
def rig(make_venue):
    return make_venue()
