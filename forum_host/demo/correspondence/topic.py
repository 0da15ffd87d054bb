"""What anyone can learn from the game topic."""

import re
from collections import Counter
from dataclasses import dataclass

from forum_host.demo.member import Member, Message

_LETTER = re.compile(r'<aside class="quote" data-username="([^"]+)">(.*)</aside>', re.DOTALL)
_WAGON = re.compile(r"^\| \*\*(\w+)\*\* \| \d+ \| (.+) \|$", re.MULTILINE)
_DEATH = re.compile(r"(\w+)(?:, who)? was (?:a|the) \*\*(.+?)\*\*")
_PHASE = re.compile(r"## (Day (\d+), Phase (\d+)) begins")
_QUOTE = re.compile(r"\[quote.*\[/quote\]", re.DOTALL)
_PLAIN_SENTENCE = re.compile(r"[A-Z][\w ,;:'-]{30,160}[.?]")


@dataclass(frozen=True)
class Letter:
    """A player's post, as the bot republished it."""

    author: str
    post: Message
    sentences: list[str]

    def quote(self, sentence: str) -> str:
        """As the forum's Quote button writes it, naming the bot. The daemon credits the player."""
        source = f"{self.post.author}, post:{self.post.number}, topic:{self.post.topic_id}"
        return f'[quote="{source}"]\n{sentence}\n[/quote]'


@dataclass(frozen=True)
class Count:
    """One published phase."""

    letters: list[Letter]
    votes: dict[str, str]  # by voter
    deaths: list[str]  # the execution first
    switched: bool

    @property
    def wagons(self) -> Counter[str]:
        return Counter(self.votes.values())


class Topic:
    def __init__(self, reader: Member, topic_id: int) -> None:
        self._reader, self._topic_id = reader, topic_id
        self._letters: list[Letter] = []
        self.phase_name, self.day, self.phase, self.is_last_phase = "", 1, 1, False
        self.living: list[str] = []
        self.flips: dict[str, str] = {}
        self.nicknames: dict[str, str] = {}
        self.counts: list[Count] = []

    def read(self) -> list[str]:
        headlines = []
        for post in self._reader.new_posts(self._topic_id):
            if letter := _LETTER.search(post.text):
                self._read_letter(letter[1], letter[2], post)
            elif post.number > 1:
                self.living = post.roll_call() or self.living
                headlines += self._read_news(post.text)
        return headlines

    def advice(self) -> str:
        return (
            "Your role and your posting thread are in your messages. Reply in “posts from…” with "
            "your post and a [vote]Name[/vote], and read the receipt."
        )

    def _read_letter(self, author: str, quoted: str, post: Message) -> None:
        text = _QUOTE.sub("", re.sub(r"^> ?", "", quoted, flags=re.MULTILINE))
        parts = re.split(r"(?<=[.?!])\s+|\n", text)
        sentences = [part for part in parts if _PLAIN_SENTENCE.fullmatch(part)]
        self._letters.append(Letter(author, post, sentences))
        if nickname := re.search(r"Call me (\w+)", text):
            self.nicknames[author] = nickname[1]

    def _read_news(self, text: str) -> list[str]:
        deaths = dict(_DEATH.findall(text))
        self.flips |= deaths
        if phase := _PHASE.search(text):
            self.phase_name, self.day, self.phase = phase[1], int(phase[2]), int(phase[3])
            self.is_last_phase = "the day's last phase" in text
        if "## Vote count" not in text:
            return []
        votes = {
            voter: target for target, voters in _WAGON.findall(text) for voter in voters.split(", ")
        }
        count = Count(self._letters, votes, list(deaths), "have switched" in text)
        self.counts.append(count)
        self._letters = []
        wagons = ", ".join(f"{name} {size}" for name, size in count.wagons.most_common())
        fates = zip(deaths.items(), ("is executed", "is killed"), strict=False)
        return [
            f"{len(count.letters)} posts are published. Votes: {wagons or 'none'}.",
            *(f"{name} {fate}: {role}." for (name, role), fate in fates),
            *(["The mafia have switched roles."] if count.switched else []),
        ]
