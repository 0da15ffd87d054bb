"""Scripted games, settled offline (docs/hosts/referee.md)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import BaseModel, ConfigDict

from forum_host.play import lateness, messages
from forum_host.play.clock import PhaseClock
from forum_host.play.lateness import Fate, Reading
from forum_host.play.ruling_words import TopicPost
from forum_host.play.rulings import Bench
from forum_host.play.scripted_hosts import commands_in, obey
from forum_host.play.submission import Act, Submission
from forum_host.play.table import Table
from forum_host.reading.cooking import cook
from forum_host.reading.message import Message
from forum_host.reading.names.spelling import literal
from forum_host.rules.chance import Chance
from forum_host.rules.protocol import EVERYONE, SENDER, Decision, Phase, Place, Rules, Sent, role_pm
from forum_host.rules.roster import Roster

_START = datetime(2000, 1, 1, tzinfo=UTC)
_HOST = "hana"  # unless the script names others
_TICK = timedelta(milliseconds=1)
_MOST_MESSAGES = 10**6  # in a phase
_COMPARED_BY_NAME = {"roles", "cards", "cents", "price", "texts"}
_PLACES = {
    "topic": Place.CHAT,
    "chat": Place.CHAT,
    "role": Place.ROLE_PM,
    "posting": Place.POSTING_PM,
    "own": Place.OWN_PM,
}


class Script(BaseModel):
    model_config = ConfigDict(extra="forbid")

    case: str
    rules: str
    seats: dict[str, str | dict[str, str]]
    start: str | None = None
    aliases: dict[str, list[str] | str] = {}
    hosts: list[str] | str | None = None
    settings: dict[str, Any] = {}
    seed: str = "referee"
    phases: list[list[str | dict[str, str]] | None] = []
    expect: dict[str, Any] = {}


@dataclass(frozen=True)
class PlayedPhase:
    label: str
    messages: Sequence[tuple[str, Decision]]
    closing: Decision


@dataclass(frozen=True)
class Verdict:
    table: Table
    phases: Sequence[PlayedPhase]
    result: Mapping[str, Any]


@dataclass(frozen=True)
class _Line:
    name: str
    text: str
    place: str | None = None


def settle(script: Script, rules: Rules[Any]) -> Verdict:
    """Raises `ValueError` if the script cannot be played."""
    table = Table(rules, rules.before_deal(), _roster(script), Chance(script.seed))
    staged = rules.stage([*script.seats.values()], script.start, table.scene(_START, _START))
    table = table.after(staged.events)
    played: list[PlayedPhase] = []
    late: list[Submission] = []
    now, closed_at = _START, None
    for number, lines in enumerate(script.phases, 1):
        if (phase := table.phase) is None:
            raise ValueError(f"phases: the game is over before phase {number}")
        clock = PhaseClock(closed_at, now, now + phase.length)
        stretch = _Stretch(table, clock, late)
        for place, line in enumerate(_lines(lines or []), 1):
            now += _TICK
            if not stretch.table.phase:  # a death by day has ended the game
                break
            stretch.take(line, (number, place), now)
            if stretch.is_interrupted:
                played.append(stretch.close())
                now, clock = now + _TICK, stretch.clock
                clock = PhaseClock(clock.deadline, now, now + clock.time_left)
                stretch = _Stretch(stretch.table, clock, stretch.late, stretch.posts)
        if stretch.table.phase:
            played.append(stretch.close())
        table, late, closed_at = stretch.table, stretch.late, stretch.clock.deadline
        now = max(closed_at, now + _TICK)
    return Verdict(table, played, {"case": script.case, **_result(table), **_asked(table, played)})


class _Stretch:
    """From one publication to the next."""

    def __init__(
        self,
        table: Table,
        clock: PhaseClock,
        late: Sequence[Submission],
        posts: Sequence[TopicPost] = (),
    ) -> None:
        self.table, self.clock, self.late, self.posts = table, clock, [*late], [*posts]
        self._answers: list[tuple[str, Decision]] = []
        if table.phase:
            self._read_late_again(Reading.CARRIED)

    @property
    def is_interrupted(self) -> bool:
        """By something that is published at once."""
        rules, table = self.table.day_rulings, self.table
        return bool(self.clock.time_left and rules and rules.is_interrupted(table.state))

    def take(self, line: _Line, where: tuple[int, int], at: datetime) -> None:
        table, phase = self.table, self.table.phase
        assert phase
        if literal(line.name) in map(literal, table.roster.hosts):
            decisions = self._commands(line, where, at)
        else:
            one = _read(table, phase, line, where, at)
            self.posts += [TopicPost(where, one.sent.seat, at)] if one.talk else []
            decisions = iter([self._rule_on(one, Reading.FIRST)])
        for decision in decisions:
            self._answers.append((f"{line.name}: {line.text}", decision))
            self._carry_out(decision)

    def close(self) -> PlayedPhase:
        phase, closing = self.table.phase, self.table.close(self.clock.deadline)
        assert phase
        self.table = self.table.after(closing.events)
        return PlayedPhase(phase.label, self._answers, closing)

    def _commands(self, line: _Line, where: tuple[int, int], at: datetime) -> Iterator[Decision]:
        """Each is decided once the one before it has been carried out."""
        for verb, words in [] if line.place == "topic" else commands_in(line.text, self.table):
            decision = obey(Bench(self.table, self.clock, at), verb, words, self.posts, where)
            yield decision
            if decision.refused or not self.table.phase:
                return

    def _rule_on(self, one: Submission, reading: Reading) -> Decision:
        ruling = lateness.rule_on(self.table, self.clock, one, reading)
        self.late += [one] if ruling.fate is Fate.LATE else []
        return ruling.decision

    def _carry_out(self, decision: Decision) -> None:
        self.table = self.table.after(decision.events)
        if (deadline := decision.closes_at) and deadline != self.clock.deadline:
            time_left = max(self.clock.due - deadline, timedelta(0))
            self.clock = replace(self.clock, deadline=deadline, time_left=time_left)
            self._read_late_again(Reading.REOPENED)

    def _read_late_again(self, reading: Reading) -> None:
        late, self.late = self.late, []
        for one in late:
            self._carry_out(self._rule_on(one, reading))


def _roster(script: Script) -> Roster:
    seats = Roster(tuple(script.seats))
    aliases: dict[str, int] = {}
    for name, others in script.aliases.items():
        if (seat := seats.exactly(name)) is None:
            raise ValueError(f"aliases: {name!r} has no seat")
        aliases |= dict.fromkeys([others] if isinstance(others, str) else others, seat)
    hosts = [script.hosts] if isinstance(script.hosts, str) else script.hosts
    if hosts is None:
        hosts = [_HOST] if seats.exactly(_HOST) is None else []
    if seated := [name for name in hosts if seats.exactly(name) is not None]:
        raise ValueError(f"hosts: {seated[0]!r} has a seat")
    return replace(seats, aliases=aliases, hosts=tuple(hosts))


def _lines(lines: Sequence[str | Mapping[str, str]]) -> Iterator[_Line]:
    for line in lines:
        if isinstance(line, str):
            name, _, text = line.partition(":")
            yield _Line(name, text.strip())
        elif {"from", "text"} <= line.keys() <= {"from", "text", "in"}:
            yield _Line(line["from"], line["text"].rstrip(), line.get("in"))
        else:  # without quotes, YAML reads `Ann: hello` as a mapping
            yield from (_Line(name, text.strip()) for name, text in line.items())


def _read(
    table: Table, phase: Phase, line: _Line, where: tuple[int, int], at: datetime
) -> Submission:
    if (seat := table.roster.exactly(line.name)) is None:
        raise ValueError(f"phases: {line.name[:40]!r} is not a seat's name followed by a colon")
    usual = "topic" if phase.votes else "posting" if table.sealed_posts else "role"
    if (named := (line.place or usual).casefold()) not in _PLACES:
        raise ValueError(f"phases: in: write {', '.join(_PLACES)}, not {line.place!r}")
    sent = Sent(seat, where[0] * _MOST_MESSAGES + where[1], _PLACES[named], where=where)
    cooked = cook(line.text)
    takes_orders = (
        chat.key for chat in table.rules.threads(table.state) if chat.verbs and seat in chat.seats
    )
    thread = {"topic": EVERYONE, "chat": next(takes_orders, "chat")}.get(named, SENDER)
    if named == "topic" and table.topic_votes:
        message, talk = messages.read_talk(table, cooked, seat, line.text)
    else:
        message, talk = messages.read(table, line.text, cooked, sent.place, seat=seat), None
    return Submission(Act.NEW, sent, thread, at, at, message, Message(), talk=talk)


def _result(table: Table) -> dict[str, Any]:
    players = dict(zip(table.roster.names, table.players, strict=True))
    return {
        "phase": table.phase.label if table.phase else None,
        "winner": table.rules.winner(table.state),
        "dead": sorted(name for name, player in players.items() if not player.alive),
        "roles": {name: player.role for name, player in players.items()},
        **table.rules.result(table.state, table.roster),
    }


def _asked(table: Table, played: Sequence[PlayedPhase]) -> dict[str, list[str]]:
    """Who was told in the last phase that a vote of theirs was not counted."""
    if not table.topic_votes:
        return {}
    last = (phase for phase in played if phase.label == played[-1].label)  # a death splits a day
    notices = (x for phase in last for _, answer in phase.messages for x in answer.notices)
    told = {notice.to for notice in notices if notice.key.endswith(".vote_not_counted")}
    return {
        "asked": sorted(x for seat, x in enumerate(table.roster.names) if role_pm(seat) in told)
    }


def unmet(expect: Mapping[str, Any], result: Mapping[str, Any]) -> list[str]:
    """The keys of `expect` that the result does not meet."""

    def meets(key: str, wanted: Any) -> bool:
        if key not in result:
            return False
        got = result[key]
        if key in _COMPARED_BY_NAME and isinstance(wanted, dict):
            got = {name: value for name, value in got.items() if name in wanted}
        return _same(wanted, got)

    return [key for key, wanted in expect.items() if not meets(key, wanted)]


def _same(wanted: Any, got: Any) -> bool:
    """A script's values are all text, so that `007` is a name; `got` gives the type."""
    if isinstance(got, dict):
        same_keys = isinstance(wanted, dict) and wanted.keys() == got.keys()
        return same_keys and all(_same(wanted[key], got[key]) for key in got)
    if isinstance(got, list):
        same_length = isinstance(wanted, list) and len(wanted) == len(got)
        return same_length and all(map(_same, wanted, got))
    if got is None:
        return wanted is None or str(wanted).lower() in ("null", "~")
    if isinstance(got, int | float):
        try:
            return float(wanted) == got
        except (TypeError, ValueError):
            return False
    return bool(wanted == got)
