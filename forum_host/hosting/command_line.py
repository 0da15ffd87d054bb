"""A host command given outside the forum, whether or not the daemon is running."""

import secrets

from forum_host.hosting import health
from forum_host.hosting.commands import QUESTIONS, Command, Reply, obey
from forum_host.hosting.desk import Office
from forum_host.rules.protocol import HOSTS


def give(office: Office, name: str, command: Command) -> Reply:
    """The daemon finds the result in the journal and the outbox, and sends what is to be sent."""

    def attempt() -> Reply:
        now = health.forum_time(office.store, office.forum.clock.now())
        with office.desk(name, f"command:{secrets.token_hex(8)}", now) as desk:
            reply = obey(desk, command)
            # The other hosts should know. Of an approval, the topic tells them.
            is_news = command.verb not in (*QUESTIONS, "approve", "modkill", "end")
            if reply.done and is_news:
                desk.say(
                    HOSTS,
                    "hosts/by_command_line",
                    by=command.by,
                    verb=command.verb,
                    answer=reply.text,
                )
            return reply

    return office.forum.patiently(attempt)
