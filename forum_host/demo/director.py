"""Moves the clock from one thing that happens to the next, until the game is over.

The daemon and the simulated people take turns on one thread, which is why a seed repeats.
"""

from collections import defaultdict
from datetime import timedelta

from forum_host.demo.cast import PERSONS_TURN, Cast, Turns
from forum_host.demo.person import Person
from forum_host.demo.progress import Progress
from forum_host.rules.protocol import HOSTS

# Players who look in at about the same time share one of the daemon's polls.
_SLOTS = 20
_LOOKS_BY_THE_HOST = 10


class Stalled(Exception):
    """The daemon does not move the game on."""


class Director:
    def __init__(self, cast: Cast, person: Person | None, progress: Progress) -> None:
        self._cast, self._person, self._progress = cast, person, progress
        self._venue, self._facts, self._clock = cast.venue, cast.facts, cast.venue.clock
        seats = range(len(cast.facts.names))
        self._players = [cast.player(seat) for seat in seats if not person or seat != person.seat]

    def play(self) -> None:
        facts = self._facts
        while not facts.over:
            if not (label := facts.label):
                raise Stalled("the next phase did not open")
            self._progress.phase(facts.phase_name)
            self._play_phase(label)
            closing = facts.public
            self._publish(label)
            for headline in self._cast.catch_up(closing):
                self._progress.headline(headline)

    def _play_phase(self, label: str) -> None:
        opened = self._clock.now()
        slot_length = (self._facts.game.current.deadline - opened) / _SLOTS
        due: defaultdict[int, list[Turns]] = defaultdict(list)
        due[0] = [play_phase() for play_phase in self._players]
        for slot in range(_SLOTS):
            self._wait_out_a_pause()
            if not self._facts.is_open(label):  # a hammer, or a host, has ended it early
                break
            self._clock.skip_to(opened + slot_length * (slot + self._cast.chance.random() / 2))
            for turns, share in self._look_in(due[slot]):
                due[max(int(share * _SLOTS), slot + 1)].append(turns)
            if slot == int(PERSONS_TURN * _SLOTS) - 1 and self._person:
                self._let_the_board_catch_up()
                self._person.take_turn(label, self._cast.advice)
        self._pass_the_deadline(label)
        late = due[_SLOTS]
        while late and self._facts.label == label:
            late = [turns for turns, _ in self._look_in(late)]

    def _look_in(self, players: list[Turns]) -> list[tuple[Turns, float]]:
        """Gives those who will be back, and when."""
        if not players:
            return []
        self._progress.time(self._clock.now(), "the players write")
        chance, coming_back = self._cast.chance, []
        is_open = self._facts.is_open(label := self._facts.label)
        for turns in chance.sample(players, len(players)):
            if is_open and not self._facts.is_open(label):
                break  # the one before has hammered
            self._clock.sleep(chance.randint(2, 9))
            if (share := next(turns, None)) is not None:
                coming_back.append((turns, share))
        self._venue.work()
        return coming_back

    def _let_the_board_catch_up(self) -> None:
        self._clock.sleep(60)
        self._venue.work()

    def _wait_out_a_pause(self) -> None:
        """Only a person pauses a game: as its host, or by switching to the host for a moment."""
        if self._person and self._facts.game.paused_at:
            self._person.resume()

    def _pass_the_deadline(self, label: str) -> None:
        """It may move meanwhile, by overtime or a host's word."""
        for _ in range(_LOOKS_BY_THE_HOST):
            self._wait_out_a_pause()
            if self._facts.label != label or self._facts.game.current.draft:
                return
            deadline = self._facts.game.current.deadline
            self._clock.skip_to(deadline + self._venue.bot.config.settle)
            self._let_the_board_catch_up()

    def _publish(self, label: str) -> None:
        looks = 0
        while self._facts.label == label:
            self._progress.time(self._clock.now(), "the host reads the draft")
            draft = self._facts.game.current.draft
            if draft and self._person and self._person.seat is None:
                self._person.approve(draft)
                looks = 0
            elif (looks := looks + 1) > _LOOKS_BY_THE_HOST:
                raise Stalled(f"{label} was never published")
            elif draft:
                self._let_the_host_look(draft.code)
            self._pass_the_deadline(label)
        self._cast.favours.clear()
        self._let_the_board_catch_up()

    def _let_the_host_look(self, code: str) -> None:
        cast, host = self._cast, self._venue.host
        self._clock.skip_to(self._clock.now() + timedelta(minutes=cast.chance.randint(2, 9)))
        # A ruling may change the draft and void its code, so the approval waits for the next look.
        for command in cast.favours or [f"/approve {code}"]:
            self._venue.post(host, HOSTS, command)
            self._progress.aside(f"{host}, the host, sends {command}")
        cast.favours.clear()
        self._venue.work()
