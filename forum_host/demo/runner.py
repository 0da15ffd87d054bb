"""Moves the clock from one thing that happens to the next, until the game is over.

The daemon and the simulated people take turns on one thread, which is why a seed repeats.
"""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from forum_host.demo.person import Person
from forum_host.demo.players import PERSONS_TURN, Group, Player, Turns
from forum_host.demo.progress import Progress
from forum_host.rules.protocol import HOSTS

# Players who act at about the same time share one of the daemon's polls.
_SLOTS = 20
_MOST_TRIES = 10


class Stalled(Exception):
    """The daemon does not move the game on."""


class Runner:
    def __init__(
        self, group: Group, player: type[Player[Any]], person: Person | None, progress: Progress
    ) -> None:
        self._group, self._person, self._progress = group, person, progress
        self._local, self._facts, self._clock = group.local, group.facts, group.local.clock
        seats = range(len(group.facts.names))
        self._players = [player(group, seat) for seat in seats if not person or seat != person.seat]

    def play(self) -> None:
        facts = self._facts
        while not facts.over:
            if not facts.label:
                raise Stalled("the next phase did not open")
            batch = facts.batch
            self._progress.phase(facts.phase_name)
            self._play_phase(batch)
            closing = facts.public
            self._publish(batch)
            for headline in self._group.catch_up(closing):
                self._progress.headline(headline)

    def _play_phase(self, batch: int) -> None:
        opened = self._clock.now()
        slot_length = (self._facts.game.current.deadline - opened) / _SLOTS
        due: defaultdict[int, list[Turns]] = defaultdict(list)
        due[0] = [player.play_phase() for player in self._players]
        for slot in range(_SLOTS):
            self._wait_while_paused()
            if not self._facts.is_open(batch):  # a hammer, or a host, has ended it early
                break
            self._clock.skip_to(opened + slot_length * (slot + self._group.chance.random() / 2))
            for turns, share in self._take_turns(due[slot]):
                due[max(int(share * _SLOTS), slot + 1)].append(turns)
            if slot == int(PERSONS_TURN * _SLOTS) - 1 and self._person:
                self._wait_a_minute()
                self._person.take_turn(batch, self._group.advice)
        self._pass_the_deadline(batch)
        late = due[_SLOTS]
        while late and self._facts.is_in(batch):
            late = [turns for turns, _ in self._take_turns(late)]

    def _take_turns(self, players: list[Turns]) -> list[tuple[Turns, float]]:
        """Gives those who will be back, and when."""
        if not players:
            return []
        self._progress.time(self._clock.now(), "the players write")
        chance, coming_back = self._group.chance, []
        is_open = self._facts.is_open(batch := self._facts.batch)
        for turns in chance.sample(players, len(players)):
            if is_open and not self._facts.is_open(batch):
                break  # the one before has hammered
            self._clock.sleep(chance.randint(2, 9))
            if (share := next(turns, None)) is not None:
                coming_back.append((turns, share))
        self._local.work()
        return coming_back

    def _wait_a_minute(self) -> None:
        self._clock.sleep(60)
        self._local.work()

    def _wait_while_paused(self) -> None:
        """Only a person pauses a game: as its host, or by switching to the host for a moment."""
        if self._person and self._facts.game.paused_at:
            self._person.resume()

    def _pass_the_deadline(self, batch: int) -> None:
        """It may move meanwhile, by overtime or a host's word."""
        for _ in range(_MOST_TRIES):
            self._wait_while_paused()
            if not self._facts.is_in(batch) or self._facts.game.current.draft:
                return
            deadline = self._facts.game.current.deadline
            self._clock.skip_to(deadline + self._local.bot.config.settle)
            self._wait_a_minute()

    def _publish(self, batch: int) -> None:
        looks = 0
        while self._facts.is_in(batch):
            self._progress.time(self._clock.now(), "the host reads the draft")
            draft = self._facts.game.current.draft
            if draft and self._person and self._person.seat is None:
                self._person.approve(draft)
                looks = 0
            elif (looks := looks + 1) > _MOST_TRIES:
                raise Stalled(f"{self._facts.label} was never published")
            elif draft:
                self._review_draft(draft.code)
            self._pass_the_deadline(batch)
        self._group.host_commands.clear()
        self._wait_a_minute()

    def _review_draft(self, code: str) -> None:
        group, host = self._group, self._local.host
        self._clock.skip_to(self._clock.now() + timedelta(minutes=group.chance.randint(2, 9)))
        # A ruling may change the draft and void its code, so the approval waits for the next look.
        for command in group.host_commands or [f"/approve {code}"]:
            self._local.post(host, HOSTS, command)
            self._progress.aside(f"{host}, the host, sends {command}")
        group.host_commands.clear()
        self._local.work()
