"""This game's keys in a game file."""

from collections.abc import Iterable
from datetime import timedelta
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from forum_host.rules.market.roles import USUAL_ROLES, find_role
from forum_host.rules.night.book import shipped
from forum_host.rules.night.settings import NightSettings, StoredBook
from forum_host.rules.settings import Duration


def _without_dollar_sign(typed: object) -> object:
    return typed.strip().removeprefix("$") if isinstance(typed, str) else typed


Dollars = Annotated[
    Decimal, Field(gt=0, le=10**9, decimal_places=2), BeforeValidator(_without_dollar_sign)
]


class MarketSettings(NightSettings):
    book: StoredBook = Field(default_factory=lambda: shipped("market"))
    draft: Duration = timedelta(hours=24)
    day: Duration = timedelta(hours=36)
    night: Duration = timedelta(hours=12)
    mafia: int | None = Field(None, ge=1)
    liquidity: Dollars = Decimal(100)
    cash: Dollars = Decimal(100)
    own_market: bool = True
    named_trades: bool = True
    close_window: Duration | None = None
    overtime: Duration | None = None
    overtime_limit: Duration = timedelta(hours=1)
    roles: tuple[str, ...] = Field(USUAL_ROLES, min_length=1)
    draft_order: tuple[str, ...] | None = None
    score_column: str | None = None
    draft_scores: dict[str, float] | None = None

    @field_validator("close_window")
    @classmethod
    def _within_the_day(cls, window: timedelta | None, info: ValidationInfo) -> timedelta | None:
        if window and window > info.data.get("day", window):
            raise ValueError("must not be longer than `day`")
        return window

    @field_validator("overtime")
    @classmethod
    def _not_with_window(cls, overtime: timedelta | None, info: ValidationInfo) -> timedelta | None:
        if overtime and info.data.get("close_window"):
            raise ValueError("give `overtime` or `close_window`, not both")
        return overtime

    @field_validator("roles")
    @classmethod
    def _known_roles(cls, titles: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        """Stored under their own names, however the host wrote them."""
        book, names = info.data.get("book") or shipped("market"), list[str]()
        for title in titles:
            if (name := find_role(title, book)) is None:
                raise ValueError(
                    f"{title!r} is no role of this game; it has {', '.join(book.role)}"
                )
            if name in names:
                raise ValueError(f"{title!r} is there twice")
            names.append(name)
        return tuple(names)

    @field_validator("draft_scores", mode="before")
    @classmethod
    def _read_sheet(cls, value: Any, info: ValidationInfo) -> Any:
        """The scores are stored in place of the path, so a running game needs no file."""
        if value is not None and info.data.get("draft_order") is not None:
            raise ValueError("give `draft_order` or `draft_scores`, not both")
        if not isinstance(value, str):
            return value
        if "read_scores" not in (info.context or {}):
            raise ValueError("a sheet cannot be read here; give each name with its score")
        column = info.data.get("score_column")
        return info.context["read_scores"](value, column)  # type: ignore[index]

    @field_validator("draft_order", "draft_scores")
    @classmethod
    def _each_name_once(cls, names: Iterable[str] | None) -> Iterable[str] | None:
        seen = set()
        for name in names or ():
            if name_key(name) in seen:
                raise ValueError(f"{name!r} is there twice")
            seen.add(name_key(name))
        return names

    def public(self) -> Self:
        """The draft order is announced, but the scores or the list behind it are not."""
        return self.model_copy(
            update=dict.fromkeys(("draft_order", "draft_scores", "score_column"))
        )

    def mafia_among(self, players: int) -> int:
        return self.mafia or max(1, players // 4)


def name_key(name: str) -> str:
    return name.strip().removeprefix("@").casefold()
