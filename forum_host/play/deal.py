"""The deal, in a form that players can check afterwards (docs/players/fair-deal.md)."""

import hashlib
from collections.abc import Sequence
from datetime import UTC, datetime

from forum_host.rules.chance import Chance


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def salt_of(post_id: int, created_at: datetime) -> str:
    """The forum picks both after the hash is public, so nobody can shop for a seed."""
    return f"{post_id}:{created_at.astimezone(UTC).isoformat(timespec='milliseconds')[:-6]}Z"


def deal(deck: Sequence[str], chance: Chance) -> list[str]:
    """Each seat's card."""
    order = chance.shuffled(range(len(deck)), "deal")
    return [card for _, card in sorted(zip(order, deck, strict=True))]
