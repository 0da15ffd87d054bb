"""Something to be said, without its wording."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Words:
    """The key of a message, and the facts for its placeholders. It can be a fact of another."""

    key: str
    facts: Mapping[str, Any] = field(default_factory=dict)


def words(key: str, /, **facts: Any) -> Words:
    return Words(key, facts)
