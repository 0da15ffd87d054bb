"""A host command given outside the forum, whether or not the daemon is running."""

import secrets
from dataclasses import replace

from forum_host.discourse.forum import Forum
from forum_host.hosting.commands import COMMANDS, Request
from forum_host.hosting.commands.running import Reply, obey
from forum_host.hosting.game.games import Games
from forum_host.rules.protocol import HOSTS
from forum_host.store.heartbeat import forum_time


def give(games: Games, forum: Forum, name: str, request: Request) -> Reply:
    """The daemon finds the result in the journal and the outbox, and sends what is to be sent."""

    def attempt() -> Reply:
        now = forum_time(games.store, forum.clock.now())
        with games.change(name, f"command:{secrets.token_hex(8)}", now) as tx:
            reply = obey(tx, replace(request, find_user=forum.user))
            if reply.done and _is_news(request.verb):
                games.unshelve(name)  # or what a finished game has to say would never be sent
                by, verb = request.by, f"/{request.verb}"
                tx.say(HOSTS, "commands.by_command_line", by=by, verb=verb, answer=reply.text)
            return reply

    return forum.patiently(attempt)


def _is_news(verb: str) -> bool:
    """Whether the other hosts should be told. Of an approval, the topic tells them."""
    return not (COMMANDS[verb].only_looks or COMMANDS[verb].asks_first or verb == "approve")
