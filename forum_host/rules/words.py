"""Something to be said, without its wording."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Words:
    """The key of a message, and the facts for its placeholders. It can be a fact of another."""

    key: str
    facts: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class RoleName(Words):
    """A role's usual name. If `role_names` has another, the renderer says `renamed` instead.

    Which roles they have renamed hints at a closed set-up. So pages never get that list, and as
    they cannot make one of these, they learn only the names that are in their view.
    """

    role: str = ""
    renamed: str = "night.title.as_given"  # has the hosts' name as `name`, and `role`


def words(key: str, /, **facts: Any) -> Words:
    return Words(key, facts)
