"""The mark by which a post is known again on the forum.

It is an HTML comment, which stays in a post's Markdown and never shows. It is drawn from the
game's seed and the post's cause, so it means nothing, cannot be guessed, and comes out the same
when a restored database decides on the same post again.
"""

import hashlib
import re
from collections.abc import Sequence

from forum_host.hosting.game.state import Game

_MARK = re.compile(r"^<!-- ref ([0-9a-f ]+) -->$", re.MULTILINE)
_LENGTH = 14


def reference(game: Game, cause: str) -> str:
    return game.secret.token(f"reference:{cause}")[:_LENGTH]


def seedless_reference(cause: str) -> str:
    """For a post that has no game's seed to draw on."""
    return hashlib.sha256(cause.encode()).hexdigest()[:_LENGTH]


def external_id(game: Game, key: str, part: int) -> str:
    """Anyone may ask the forum whether an external id exists, so it must not be guessable."""
    token, sealed = game.secret.token(f"thread:{key}:{part}")[:32], game.table.sealed_posts
    # The theme component knows a posting PM, and the game's limit, by this ending.
    is_posting_pm = key.startswith("posting:")
    return f"{token}-limit-{sealed.max_characters}" if sealed and is_posting_pm else token


def marked(text: str, references: Sequence[str]) -> str:
    mark = f"<!-- ref {' '.join(references)} -->"
    if text.startswith("#"):  # so that nothing follows a republished post's container
        heading, _, rest = text.partition("\n")
        return f"{heading}\n{mark}\n{rest}".rstrip()
    return f"{text}\n\n{mark}"


def references_in(raw: str) -> list[str]:
    return [one for mark in _MARK.findall(raw) for one in mark.split()]


def unmarked(raw: str) -> str:
    return _MARK.sub("", raw)


def added_lines(before: str, after: str) -> str:
    """What an edit to a post of the bot's has brought in."""
    old = set(before.splitlines())
    return "\n".join(line for line in unmarked(after).splitlines() if line not in old).strip()


def blank(game: Game, name: str) -> str:
    """Stands in a text for what is known only when it is sent. No player can guess it."""
    return f"{name}{game.secret.token(f'blank:{name}')[:20]}"
