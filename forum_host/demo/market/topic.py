"""What anyone can learn from the game topic and its live board."""

import re
from dataclasses import dataclass

from forum_host.demo.member import Member, Message
from forum_host.sandbox.forum import BOT_NAME

_PRICE = re.compile(r"^\| \d+ \| \**(\w+)\** \| \D*([\d.]+)% \|", re.MULTILINE)
_FLIP = re.compile(r"(\w+)(?:\*\* along, who|, who)? was (?:the )?\*\*((?:Town|Mafia).*?)\*\*")
_PHASE = re.compile(r"^## (The draft|Day \d+|Night \d+) begins", re.MULTILINE)
_DRAFT_ORDER = re.compile(r"^\d+\. @(\w+)$", re.MULTILINE)
_CLOSE = re.compile(r"with (\w+) on top, at \*\*(.+?)\*\*.*Closing prices: (.+?) in all", re.DOTALL)
_HOLDERS = re.compile(r"^\| (\w+) \|.*\| (\w+|–)[^|]* \| (\w+|–)[^|]* \|$", re.MULTILINE)
_CLAIM = re.compile(r"\*\*(\w+) is (mafia|town)\*\*")


@dataclass(frozen=True)
class Claim:
    """A player's word for someone's side. It may be a lie."""

    by: str
    about: str
    is_mafia: bool


class Topic:
    def __init__(self, reader: Member, topic_id: int) -> None:
        self._reader, self.id = reader, topic_id
        self.phase_name = ""
        self.living: list[str] = []
        self.prices: dict[str, float] = {}  # of YES, in percent and from the top down
        self.was_mafia: dict[str, bool] = {}  # of the dead
        self.last_deaths: list[str] = []
        self.claims: list[Claim] = []
        # The biggest holder of YES, and of NO, in each player at the last close that they saw.
        self.accuser: dict[str, str] = {}
        self.defender: dict[str, str] = {}

    def read(self) -> list[str]:
        headlines = []
        for post in self._reader.new_posts(self.id):
            if post.author != BOT_NAME:
                self._read_talk(post)
            elif post.number > 1:
                self.living = post.roll_call() or _DRAFT_ORDER.findall(post.text) or self.living
                headlines += self._read_news(post.text)
        board = self._reader.first_post(self.id).text
        self.prices = {name: float(price) for name, price in _PRICE.findall(board)}
        return headlines

    def advice(self) -> str:
        if self.phase_name.startswith("Day"):
            return (
                "Talk in the game topic, and trade in your message “role for…”: /buy $10 yes Name."
            )
        if self.phase_name.startswith("Night"):
            return "If your role has a night order, send it in your message “role for…”."
        return "Your side is in your message “role for…”. Reply there with a pick: /pick gunsmith."

    def _read_talk(self, post: Message) -> None:
        for name, side in _CLAIM.findall(post.text):
            self.claims.append(Claim(post.author, name.lower(), side == "mafia"))

    def _read_news(self, text: str) -> list[str]:
        if phase := _PHASE.search(text):
            self.phase_name = phase[1].replace("The draft", "Role draft")
        headlines = []
        if close := _CLOSE.search(text):
            headlines.append(f"The market closes after {close[3]}: {close[1]} leads at {close[2]}.")
            for name, yes, no in _HOLDERS.findall(text):
                self.accuser[name], self.defender[name] = yes, no
        flips = dict(_FLIP.findall(text))
        self.was_mafia |= {name: flip.startswith("Mafia") for name, flip in flips.items()}
        if flips or "nobody has died" in text:
            self.last_deaths = list(flips)
            headlines += [f"{name} dies: {flip}." for name, flip in flips.items()] or [
                "Nobody dies."
            ]
        return headlines
