"""Discourse's JSON API, as far as a game host uses it. Importing a module adds its routes."""

from forum_host.sandbox.api import admin, posts, site, topics  # noqa: F401
from forum_host.sandbox.api.calls import api

__all__ = ["api"]
