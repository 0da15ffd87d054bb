"""Finding a role by what a player or host typed. `games/roles/market.yaml` declares them."""

import re
from collections.abc import Collection

from forum_host.rules.night.book import Book, Step

_SHORTEST_PREFIX = 3

USUAL_ROLES = (
    *("cop", "vigilante", "bomb", "neighborizer", "tracker", "follower", "joat", "doctor"),
    *("jailer", "bodyguard", "beholder", "conversationalist", "empowerer", "vanillizer"),
    *("fruit-vendor", "vengeful", "gunsmith"),
)


def night_order(book: Book, roles: Collection[str]) -> list[Step]:
    """S8"""
    return book.steps({ability.effect for name in roles for ability in book.role[name].abilities})


def find_role(typed: str, book: Book, among: Collection[str] | None = None) -> str | None:
    """By its name, its full title, or a beginning that fits no other role."""
    typed = letters(typed)
    found = {
        role.name
        for role in book.roles
        if among is None or role.name in among
        if any(letters(one).startswith(typed) for one in (role.name, role.title, *role.also_called))
    }
    return found.pop() if len(found) == 1 and len(typed) >= _SHORTEST_PREFIX else None


def letters(text: str) -> str:
    words = re.findall(r"[^\W_]+", text.casefold())
    return "".join(word for word in words if word not in ("the", "a", "please"))
