"""The roles that can be picked, and the order of the night.

To add a role, declare it in rules/night/standard.py and word its power in templates/market.yaml.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from forum_host.rules.night import standard
from forum_host.rules.night.roles import Ability, Effect, Step, by_name

_SHORTEST_PREFIX = 3
_PLAIN = {name: role for name, role in standard.ROLES.items() if role.side is None}

# The designer built modifiers into five of them.
ROLES = _PLAIN | by_name(
    replace(
        _PLAIN["vigilante"],
        abilities=(Ability("shoot", Effect.STRONGMAN, uses=2),),
        also_called=("2-shot strongman vigilante", "strongman vigilante", "2-shot vigilante"),
    ),
    replace(_PLAIN["follower"], loud="followed-by", also_called=("loud follower",)),
    replace(
        _PLAIN["doctor"],
        abilities=(Ability("protect", Effect.SHIELD, tells="protected"),),
        weak=True,
        also_called=("weak doctor",),
    ),
    replace(_PLAIN["bodyguard"], unprotected_by=(Effect.SHIELD, Effect.JAIL)),
    replace(_PLAIN["vanillizer"], shots=1, also_called=("1-shot vanillizer", "vanilliser")),
)

USUAL_ROLES = (
    *("cop", "vigilante", "bomb", "neighborizer", "tracker", "follower", "joat", "doctor"),
    *("jailer", "bodyguard", "beholder", "conversationalist", "empowerer", "vanillizer"),
    *("fruit-vendor", "vengeful", "gunsmith"),
)


def night_order(roles: Collection[str]) -> Sequence[Step]:
    """S8, in which nothing stops a jailer. Only the roles that need them add to its steps."""
    steps = {step.name: step for step in standard.NIGHT_ORDER}
    if "roleblocker" not in roles:
        steps["block"] = Step("jail", (Effect.JAIL,), blockable=False)
    if "redirector" not in roles:
        del steps["redirect"]
    return list(steps.values())


def find_role(typed: str, among: Collection[str]) -> str | None:
    """By its name, its full title, or a beginning that fits no other role."""
    typed = letters(typed)
    found = {
        name
        for name in among
        if any(letters(title).startswith(typed) for title in (name, *ROLES[name].also_called))
    }
    return found.pop() if len(found) == 1 and len(typed) >= _SHORTEST_PREFIX else None


def letters(text: str) -> str:
    words = re.findall(r"[^\W_]+", text.casefold())
    return "".join(word for word in words if word not in ("the", "a", "please"))
