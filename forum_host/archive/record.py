"""A game as its export holds it. The fields are the JSON's keys (docs/hosts/export.md)."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel

FORMAT = 1  # goes up when a key is removed or changes its meaning


class PlayerRecord(BaseModel):
    seat: int
    name: str
    replaced: list[str]
    alive: bool


class PhaseRecord(BaseModel):
    label: str
    name: str


class PostRecord(BaseModel):
    order: int = 0
    kind: Literal["host", "republished", "talk", "chat", "result"]
    at: datetime
    phase: str | None
    author: str
    seat: int | None
    to: str | None = None
    markdown: str
    url: str | None = None
    chat: str | None = None
    chart: dict[str, Any] | None = None
    ending: bool = False


class VoteRecord(BaseModel):
    at: datetime
    voter: str
    target: str | None
    url: str | None


class DayRecord(BaseModel):
    phase: str
    votes: list[VoteRecord]
    chart: dict[str, Any] | None


class RoleRecord(BaseModel):
    seat: int
    dealt: str
    side: str
    role: str | None
    held_by: list[str] = []


class OverrideRecord(BaseModel):
    phase: str | None
    by: str
    verb: str
    words: str


class Spoilers(BaseModel):
    roles: list[RoleRecord]
    summary: str
    overrides: list[OverrideRecord]
    posts: list[PostRecord]


class GameRecord(BaseModel):
    format: int = FORMAT
    name: str
    title: str
    rules: str
    forum: str
    url: str | None
    hosts: list[str]
    over: bool
    winner: str | None
    winning_seats: list[int]
    phase: str | None
    phases: list[PhaseRecord]
    players: list[PlayerRecord]
    board: str | None
    posts: list[PostRecord]
    days: list[DayRecord]
    spoilers: Spoilers | None  # all that is secret during a game is in here
