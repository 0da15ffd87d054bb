"""The seventeen roles, and the order of the night.

To add a role, declare it here and word it in templates/market/roles.md.j2.
"""

from forum_host.rules.night.roles import CHATS, INVESTIGATIONS, Ability, Effect, Role, Step

# S8
NIGHT_ORDER = (
    Step("commute", (Effect.COMMUTE,), blockable=False),
    Step("empower", (Effect.EMPOWER,), blockable=False),
    Step("jail", (Effect.JAIL,), blockable=False),
    Step("strongman", (Effect.STRONGMAN,), blockable=False),
    Step("protect", (Effect.SHIELD, Effect.GUARD)),
    Step("miscellaneous", (Effect.FRUIT, *CHATS, Effect.VANILLIZE)),
    Step("kill", (Effect.MAFIA_KILL, Effect.ATTACK)),
    Step("investigate", INVESTIGATIONS),
)

_ROLES = (
    Role("cop", (Ability("check", Effect.CHECK),), gun=True),
    Role(
        "vigilante",
        (Ability("shoot", Effect.STRONGMAN, uses=2),),
        gun=True,
        also_called=("2-shot strongman vigilante", "strongman vigilante", "2-shot vigilante"),
    ),
    Role("bomb", explodes=True),
    Role(
        "neighborizer",
        (Ability("neighborize", Effect.RECRUIT),),
        also_called=("neighbourizer", "neighbouriser"),
    ),
    Role("tracker", (Ability("track", Effect.TRACK),)),
    Role("follower", (Ability("follow", Effect.FOLLOW),), also_called=("loud follower",)),
    Role(
        "joat",
        (
            Ability("shoot", Effect.ATTACK, uses=1),
            Ability("chat", Effect.LASTING_CHAT, uses=1),
            Ability("watch", Effect.WATCH, uses=1),
            Ability("commute", Effect.COMMUTE, uses=1),
        ),
        gun=True,
        also_called=("JOAT (jack of all trades)", "jack of all trades"),
    ),
    Role("doctor", (Ability("protect", Effect.SHIELD),), gun=False, also_called=("weak doctor",)),
    Role("jailer", (Ability("jail", Effect.JAIL),), also_called=("jailor", "jailkeeper")),
    Role("bodyguard", (Ability("guard", Effect.GUARD),), gun=True, protectable=False),
    Role("beholder", (Ability("behold", Effect.BEHOLD),)),
    Role("conversationalist", (Ability("chat", Effect.DAY_CHAT),)),
    Role("empowerer", (Ability("empower", Effect.EMPOWER),)),
    Role(
        "vanillizer",
        (Ability("vanillize", Effect.VANILLIZE, uses=1),),
        also_called=("1-shot vanillizer", "vanilliser"),
    ),
    Role("fruit-vendor", (Ability("fruit", Effect.FRUIT),)),
    Role(
        "vengeful",
        (Ability("avenge", Effect.AVENGE),),
        gun=True,
        also_called=("vengeful executionee",),
    ),
    Role("gunsmith", (Ability("inspect", Effect.INSPECT),), gun=True),
)
ROLES = {role.name: role for role in _ROLES if role.name}
