"""All that is wrong with a set-up, in one answer, so that a host can mend it in one go."""

from collections.abc import Iterator
from contextlib import contextmanager

_MOST_SHOWN = 60
_HOW_TO_DECLARE = (
    "To declare a role of your own, add a line such as\n"
    "custom_roles: [{name: Alien, text: You abduct a player., acts_as: roleblocker}]\n"
    "Without acts_as, give it a verb, and the hosts rule on its orders."
)


class Unreadable(ValueError):
    """A card that the book has no words for."""


class Faults(ValueError):
    def __init__(self) -> None:
        super().__init__()
        self._found: dict[str, bool] = {}  # each with whether a card was unreadable

    def __bool__(self) -> bool:
        return bool(self._found)

    def add(self, fault: str) -> None:
        self._found[fault] = False

    @contextmanager
    def noting(self, where: str = "") -> Iterator[None]:
        """Keeps a `ValueError`, and goes on."""
        try:
            yield
        except ValueError as error:
            is_card = isinstance(error, Unreadable)
            found = error._found if isinstance(error, Faults) else {str(error): is_card}
            self._found |= {f"{where}: {x}" if where else x: card for x, card in found.items()}

    def check(self) -> None:
        if self:
            raise self

    def __str__(self) -> str:
        lines = [*self._found]
        if lines[1:]:
            more = [f"and {len(lines) - _MOST_SHOWN} more"] if lines[_MOST_SHOWN:] else []
            lines = [f"{len(lines)} faults:", *(f"- {x}" for x in lines[:_MOST_SHOWN]), *more]
        return "\n".join([*lines, _HOW_TO_DECLARE] if any(self._found.values()) else lines)
