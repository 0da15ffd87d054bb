"""`forum-host --help`: the commands, grouped by who uses them."""

import sys
from typing import Any

from typer.core import TyperGroup

GROUPS = {
    "To begin, in this order": ["demo", "init", "doctor", "start", "run"],
    "For operators": ["health", "restore", "theme"],
    "For players and readers": ["check", "verify", "export", "stats"],
    "For hosts, before a game": ["setup", "sandbox", "referee", "wording"],
}
# All the others, so that declaring a host command is enough to list it.
IN_A_GAME = "For hosts, in a game (forum-host COMMAND NAME ..., or /COMMAND by PM)"


# Context and formatter are Click's, which newer Typers hold as a private copy.
class GroupedCommands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # `help NAME` lists a game's commands, but whoever names no game wants this list.
        return super().parse_args(ctx, ["--help"] if args == ["help"] else args)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        grouped = {name for names in GROUPS.values() for name in names}
        shown = [name for name, command in self.commands.items() if not command.hidden]
        others = [name for name in shown if name not in grouped]
        width = max(map(len, shown))
        for heading, names in {**GROUPS, IN_A_GAME: others}.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), self._summary(name)) for name in names])

    def _summary(self, name: str) -> str:
        """The first sentence of its help, wrapped and never cut short."""
        return self.commands[name].get_short_help_str(sys.maxsize).removesuffix(".")
