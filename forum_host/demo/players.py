"""What all games' simulated players have in common, and what the runner needs of them."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from typing import Generic, TypeVar

from forum_host.demo.local_game import LocalGame
from forum_host.demo.phrasebook import Phrasebook
from forum_host.rules.protocol import View, role_pm
from forum_host.rules.roster import Seat

# A player's phase. Each yield is when they next act, as a share of the phase.
Turns = Iterator[float]
SOON = 0.0  # any time that has passed means the next chance
PERSONS_TURN = 0.75  # most have spoken, and there is still time to answer the person
AFTER_THE_DEADLINE = 1.0

# Tells the terminal of a mistake: what someone did, and the bot's answer.
Report = Callable[[str, str], None]


class Group(ABC):
    """One game's players, with what they have said in public and so all remember."""

    phrases: tuple[str, ...]  # the files in `phrases/`

    def __init__(self, local: LocalGame, chance: Random, report: Report) -> None:
        self.local, self.facts, self.chance, self.report = local, local.facts, chance, report
        self.draw = Phrasebook(self.phrases, chance).draw
        self.host_commands: list[str] = []  # commands that players would like the host to send
        self.last_deaths: list[Seat] = []
        self._announced: set[Seat] = set()

    @abstractmethod
    def headlines(self, closing: View) -> list[str]:
        """Of the phase just published, whose public view at the deadline was `closing`."""

    @abstractmethod
    def advice(self, seat: Seat) -> str:
        """What a person in that seat can do now."""

    def catch_up(self, closing: View) -> list[str]:
        self.last_deaths = [seat for seat in self.facts.deaths if seat not in self._announced]
        self._announced.update(self.last_deaths)
        return self.headlines(closing)

    def called(self, seat: Seat) -> str:
        return self.facts.names[seat].capitalize()


OwnGroup = TypeVar("OwnGroup", bound=Group)


class Player(ABC, Generic[OwnGroup]):
    def __init__(self, group: OwnGroup, seat: Seat) -> None:
        self.group, self.me, self.facts = group, seat, group.facts
        self.chance, self.draw, self.called = group.chance, group.draw, group.called
        self.hunches: defaultdict[Seat, float] = defaultdict(lambda: group.chance.gauss(0, 1))

    @abstractmethod
    def play_phase(self) -> Turns: ...

    @property
    def name(self) -> str:
        return self.facts.names[self.me]

    @property
    def view(self) -> View:
        return self.facts.known_to(self.me)

    def post(self, thread: str, text: str) -> int | None:
        return self.group.local.post(self.name, thread, text)

    def order(self, text: str) -> int | None:
        """The forum refuses a very short message, so that is padded and sent again."""
        thread = role_pm(self.me)
        return self.post(thread, text) or self.post(thread, f"{text} -- please")

    def show_receipt(self, what: str, thread: str, when: float = SOON) -> Turns:
        """Report what this player has just done, once the bot has answered it."""
        yield when
        self.group.report(f"{self.name} {what}", self.group.local.last_answer(thread))
