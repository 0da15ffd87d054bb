"""A host command given outside the forum, whether or not the daemon is running."""

import secrets
from dataclasses import replace

from forum_host.discourse.forum import Forum
from forum_host.hosting.commands import QUESTIONS, Command, Reply, obey
from forum_host.hosting.game.games import Games
from forum_host.rules.protocol import HOSTS
from forum_host.store.heartbeat import forum_time


def give(games: Games, forum: Forum, name: str, command: Command) -> Reply:
    """The daemon finds the result in the journal and the outbox, and sends what is to be sent."""

    def attempt() -> Reply:
        now = forum_time(games.store, forum.clock.now())
        with games.change(name, f"command:{secrets.token_hex(8)}", now) as tx:
            reply = obey(tx, replace(command, find_user=forum.user))
            # The other hosts should know. Of an approval, the topic tells them.
            is_news = command.verb not in (*QUESTIONS, "approve", "modkill", "end")
            if reply.done and is_news:
                games.unshelve(name)  # or what a finished game has to say would never be sent
                tx.say(
                    HOSTS,
                    "hosts/by_command_line",
                    by=command.by,
                    verb=command.verb,
                    answer=reply.text,
                )
            return reply

    return forum.patiently(attempt)
