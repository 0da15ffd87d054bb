"""The `forum-host` command. Importing a module adds its commands to the app."""

from forum_host.cli import (  # noqa: F401
    archive,
    daemon,
    first_run,
    games,
    host_commands,
    offline,
    rehearsal,
    setting_up,
    setups,
)
from forum_host.cli.app import main

__all__ = ["main"]
