"""Scripted games, settled offline (docs/referee.md)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Any

from pydantic import BaseModel, ConfigDict

from forum_host.play.messages import read, receive
from forum_host.play.table import Table
from forum_host.reading.cooking import cook
from forum_host.rules.chance import Chance
from forum_host.rules.protocol import Decision, Place, Rules, Sent
from forum_host.rules.roster import Roster

_START = datetime(2000, 1, 1, tzinfo=UTC)
_COMPARED_BY_NAME = {"roles", "cents", "price"}


class Script(BaseModel):
    model_config = ConfigDict(extra="forbid")

    case: str
    rules: str
    seats: dict[str, str]
    start: str | None = None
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


def settle(script: Script, rules: Rules[Any]) -> Verdict:
    """Raises `ValueError` if the script cannot be played."""
    table = Table(rules, rules.before_deal(), Roster(tuple(script.seats)), Chance(script.seed))
    now, ids = _START, count(1)
    cards = list(script.seats.values())
    table = table.after(rules.stage(cards, script.start, table.scene(now, now)).events)
    played = []
    for number, lines in enumerate(script.phases, 1):
        if (phase := table.phase) is None:
            raise ValueError(f"phases: the game is over before phase {number}")
        deadline = now + phase.length
        answers = []
        for line in _lines(lines or []):
            now += timedelta(milliseconds=1)
            decision = _send(table, line, next(ids), now, deadline)
            table = table.after(decision.events)
            answers.append((line, decision))
        closing = table.close(deadline)
        table, now = table.after(closing.events), deadline
        played.append(PlayedPhase(phase.label, answers, closing))
    return Verdict(table, played, {"case": script.case, **_result(table)})


def _lines(lines: Sequence[str | Mapping[str, str]]) -> Iterator[str]:
    for line in lines:
        if isinstance(line, str):
            yield line
        else:  # without quotes, YAML reads `Ann: hello` as a mapping
            yield from (f"{name}: {text}" for name, text in line.items())


def _send(table: Table, line: str, message_id: int, now: datetime, deadline: datetime) -> Decision:
    name, _, raw = line.partition(":")
    seat = table.roster.exactly(name)
    if seat is None:
        raise ValueError(f"phases: {line[:40]!r} does not start with a seat's name and a colon")
    place = Place.POSTING_PM if table.sealed_posts else Place.ROLE_PM
    message = read(table, raw.strip(), cook(raw.strip()), place)
    return receive(table, message, Sent(seat, message_id, place), table.scene(now, deadline))


def _result(table: Table) -> dict[str, Any]:
    players = dict(zip(table.roster.names, table.players, strict=True))
    return {
        "phase": table.phase.label if table.phase else None,
        "winner": table.rules.winner(table.state),
        "dead": sorted(name for name, player in players.items() if not player.alive),
        "roles": {name: player.role for name, player in players.items()},
        **table.rules.result(table.state, table.roster),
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
