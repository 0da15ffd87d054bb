"""Discourse's JSON API, as far as a game host uses it."""

from forum_host.sandbox.api import posts, site, topics

BLUEPRINTS = (posts.routes.blueprint, topics.routes.blueprint, site.routes.blueprint)
