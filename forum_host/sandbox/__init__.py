"""A small local forum with Discourse's API and rules, for rehearsals and tests."""

from forum_host.sandbox.app import create_app
from forum_host.sandbox.banner import Banner, Button
from forum_host.sandbox.forum import Forum
from forum_host.sandbox.records import RELEASES
from forum_host.sandbox.refusals import Denied
from forum_host.sandbox.server import serve

__all__ = ["RELEASES", "Banner", "Button", "Denied", "Forum", "create_app", "serve"]
