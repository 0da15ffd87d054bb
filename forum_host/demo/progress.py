"""The game as the terminal shows it."""

from datetime import datetime
from textwrap import shorten

from rich.console import Console
from rich.status import Status
from rich.text import Text
from selectolax.lexbor import LexborHTMLParser

_LONGEST_ANSWER = 96


class Progress:
    def __init__(self) -> None:
        # Without wrapping, an address or a path can be copied whole.
        self._console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
        self.spinner = Status("", console=self._console)  # drawn on a terminal only

    def time(self, now: datetime, doing: str) -> None:
        self.spinner.update(Text(f"{now:%a %H:%M} on the forum: {doing}", "dim"))

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(Text(text, style))

    def phase(self, name: str) -> None:
        self.say(f"\n{name}", "bold cyan")

    def headline(self, text: str) -> None:
        self.say(f"  {text}", "bold")

    def aside(self, text: str) -> None:
        self.say(f"  {text}", "dim")

    def mistake(self, what: str, answer: str) -> None:
        """`answer` is the bot's post, as HTML."""
        self.say(f"  {what}", "yellow")
        if answer:
            plain = LexborHTMLParser(answer).text()
            self.aside(f"  ↳ {shorten(plain, _LONGEST_ANSWER, placeholder=' …')}")
