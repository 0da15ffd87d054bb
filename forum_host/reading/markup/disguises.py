"""The old name of `plain_text`, which `reading.commands` still imports."""

from forum_host.reading.markup.plain_text import plain_line

__all__ = ["plain_line"]
