"""Host commands. `table.py` declares each, and the control PM and the terminal both `obey` it."""

from forum_host.hosting.commands.declaration import Request
from forum_host.hosting.commands.table import COMMANDS

__all__ = ["COMMANDS", "Request"]
