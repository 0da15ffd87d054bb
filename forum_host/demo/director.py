"""Moves the clock from one thing that happens to the next, until the game is over.

The daemon and the simulated people take turns on one thread, which is why a seed repeats.
"""

from collections import defaultdict
from datetime import datetime, timedelta
from random import Random

from forum_host.demo.cast import Cast, Turns
from forum_host.demo.host import Host
from forum_host.demo.person import Person
from forum_host.demo.progress import Progress
from forum_host.demo.stage import Stage

# Players who look in at about the same time share one of the daemon's polls.
_SLOTS = 20
_PERSONS_SLOT = 15  # most have spoken, and there is still time to answer the person
_LOOKS_BY_THE_HOST = 10


class Stalled(Exception):
    """The daemon does not move the game on."""


class Director:
    def __init__(
        self, stage: Stage, cast: Cast, person: Person | None, progress: Progress, chance: Random
    ) -> None:
        self._stage, self._clock, self._topic = stage, stage.clock, cast.topic
        self._person, self._progress, self._chance = person, progress, chance
        self._players = [
            player for name, player in cast.players.items() if not person or name != person.name
        ]
        self._host = Host(stage.member(stage.file.hosts[0]))

    def play(self) -> None:
        self._topic.read()
        while not (status := self._stage.status()).over:
            if status.phase is None or status.deadline is None:
                raise Stalled("the next phase did not open")
            self._progress.phase(self._topic.phase_name)
            self._play_phase(status.deadline)
            self._publish(status.phase)
            for headline in self._topic.read():
                self._progress.headline(headline)

    def _play_phase(self, deadline: datetime) -> None:
        opened = self._clock.now()
        slot_length = (deadline - opened) / _SLOTS
        due: defaultdict[int, list[Turns]] = defaultdict(list)
        due[0] = [player.play_phase() for player in self._players]
        for slot in range(_SLOTS):
            self._clock.skip_to(opened + slot_length * (slot + self._chance.random() / 2))
            if slot == _PERSONS_SLOT and self._person and not self._person.is_host:
                self._catch_up()
                self._person.take_turn(self._topic.phase_name, self._topic.advice(), deadline)
            for turns, share in self._look_in(due[slot]):
                due[max(int(share * _SLOTS), slot + 1)].append(turns)
        self._pass(deadline)
        late = due[_SLOTS]
        while late:
            late = [turns for turns, _ in self._look_in(late)]

    def _look_in(self, players: list[Turns]) -> list[tuple[Turns, float]]:
        """Gives those who will be back, and when."""
        if not players:
            return []
        self._progress.time(self._clock.now(), "the players write")
        self._topic.read()
        coming_back = []
        for turns in self._chance.sample(players, len(players)):
            self._clock.sleep(self._chance.randint(2, 9))
            if (share := next(turns, None)) is not None:
                coming_back.append((turns, share))
        self._stage.work()
        return coming_back

    def _catch_up(self) -> None:
        """The board is edited at most once a minute, and a person should see it current."""
        self._clock.sleep(60)
        self._stage.work()

    def _pass(self, deadline: datetime) -> None:
        self._clock.skip_to(deadline + self._stage.bot.config.settle)
        self._stage.work()

    def _publish(self, label: str) -> None:
        looks = 0
        while (status := self._stage.status()).phase == label and status.deadline:
            self._progress.time(self._clock.now(), "the host reads the draft")
            if self._person and self._person.is_host and (status.draft or status.paused):
                self._person.approve(self._topic.phase_name)
                looks = 0
            elif (looks := looks + 1) > _LOOKS_BY_THE_HOST:
                raise Stalled(f"{label} was never published")
            elif status.draft:
                self._let_the_host_look()
            else:
                self._pass(status.deadline)  # a host has extended the phase
        self._catch_up()

    def _let_the_host_look(self) -> None:
        self._clock.skip_to(self._clock.now() + timedelta(minutes=self._chance.randint(2, 9)))
        for command in self._host.look_in():
            self._progress.aside(f"{self._stage.file.hosts[0]}, the host, sends {command}")
        self._stage.work()
