"""Host commands. The control PM and the command line both come through `obey`."""

from forum_host.hosting.commands.command import Command, Reply
from forum_host.hosting.commands.running import COMMANDS, QUESTIONS, obey, read_commands

__all__ = ["COMMANDS", "QUESTIONS", "Command", "Reply", "obey", "read_commands"]
