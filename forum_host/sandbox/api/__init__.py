"""Discourse's JSON API, as far as a game host uses it."""

from forum_host.sandbox.api import admin, posts, site, topics

BLUEPRINTS = [module.routes.blueprint for module in (posts, topics, site, admin)]
