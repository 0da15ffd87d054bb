"""The usual roles, modifiers and order of the night (C12, C13, C17).

A game hands these in as they are, or changes them first, as Market does.
"""

from dataclasses import replace

from forum_host.rules.night.roles import (
    CHATS,
    INVESTIGATIONS,
    MAFIA,
    TOWN,
    Ability,
    Effect,
    Modifier,
    Role,
    Step,
    by_name,
)

SERIAL_KILLER, JESTER = "serial killer", "jester"

NIGHT_ORDER = (
    Step("commute", (Effect.COMMUTE,), blockable=False),
    Step("empower", (Effect.EMPOWER,), blockable=False),
    Step("block", (Effect.BLOCK, Effect.JAIL), contested=True),
    Step("redirect", (Effect.REDIRECT,)),
    Step("strongman", (Effect.STRONGMAN,), blockable=False),
    Step("protect", (Effect.SHIELD, Effect.GUARD)),
    Step("miscellaneous", (Effect.FRUIT, *CHATS, Effect.VANILLIZE)),
    Step("kill", (Effect.MAFIA_KILL, Effect.SERIAL_KILL, Effect.ATTACK)),
    Step("investigate", INVESTIGATIONS),
)

ROLES = by_name(
    Role("cop", (Ability("check", Effect.CHECK),), gun=True),
    Role("vigilante", (Ability("shoot", Effect.ATTACK),), gun=True),
    Role("bomb", explodes=True),
    Role(
        "neighborizer",
        (Ability("neighborize", Effect.RECRUIT),),
        also_called=("neighbourizer", "neighbouriser"),
    ),
    Role("tracker", (Ability("track", Effect.TRACK),)),
    Role("follower", (Ability("follow", Effect.FOLLOW),)),
    Role(
        "joat",
        (
            Ability("shoot", Effect.ATTACK, uses=1),
            Ability("chat", Effect.LASTING_CHAT, uses=1),
            Ability("watch", Effect.WATCH, uses=1),
            Ability("commute", Effect.COMMUTE, uses=1, targets=0),
        ),
        also_called=("JOAT (jack of all trades)", "jack of all trades"),
        gun=True,
    ),
    Role("doctor", (Ability("protect", Effect.SHIELD),), gun=False),
    Role("jailer", (Ability("jail", Effect.JAIL),), also_called=("jailor", "jailkeeper")),
    Role("bodyguard", (Ability("guard", Effect.GUARD),), gun=True),
    Role("beholder", (Ability("behold", Effect.BEHOLD),), single=True),
    Role("conversationalist", (Ability("chat", Effect.DAY_CHAT),)),
    Role("empowerer", (Ability("empower", Effect.EMPOWER),)),
    Role("vanillizer", (Ability("vanillize", Effect.VANILLIZE),), also_called=("vanilliser",)),
    Role("fruit-vendor", (Ability("fruit", Effect.FRUIT),)),
    Role(
        "vengeful",
        (Ability("avenge", Effect.AVENGE),),
        also_called=("vengeful executionee",),
        gun=True,
    ),
    Role("gunsmith", (Ability("inspect", Effect.INSPECT),), gun=True),
    Role("commuter", (Ability("commute", Effect.COMMUTE, targets=0),)),
    Role("roleblocker", (Ability("block", Effect.BLOCK),), also_called=("blocker",)),
    Role("redirector", (Ability("redirect", Effect.REDIRECT, targets=2),), single=True),
    Role("watcher", (Ability("watch", Effect.WATCH),)),
    Role("role cop", (Ability("peek", Effect.PEEK),), gun=True),
    Role("bulletproof", bulletproof=True),
    Role("mason", side=TOWN),
    Role("innocent child", side=TOWN),
    Role(SERIAL_KILLER, (Ability("kill", Effect.SERIAL_KILL),), side=SERIAL_KILLER, single=True),
    Role(JESTER, side=JESTER),
)


def _acts(role: Role) -> bool:
    return role.acts


_PROTECTIONS = (Effect.GUARD, Effect.SHIELD, Effect.JAIL)
_MODIFIERS = (
    Modifier("odd-night", lambda role: replace(role, nights="odd"), _acts),
    Modifier("even-night", lambda role: replace(role, nights="even"), _acts),
    Modifier("strongman", lambda role: replace(role, strongman=True)),
    Modifier("ninja", lambda role: replace(role, ninja=True)),
    Modifier("weak", lambda role: replace(role, weak=True), _acts),
    Modifier("loud", lambda role: replace(role, loud="visited-by"), _acts),
    Modifier("macho", lambda role: replace(role, unprotected_by=_PROTECTIONS)),
    Modifier("godfather", lambda role: replace(role, seen_as=TOWN), side=MAFIA),
    Modifier("miller", lambda role: replace(role, seen_as=MAFIA), side=TOWN),
)
MODIFIERS = {modifier.name: modifier for modifier in _MODIFIERS}


def shots(count: int) -> Modifier:
    return Modifier(
        f"{count}-shot",
        lambda role: replace(role, shots=count),
        lambda role: role.acts or role.bulletproof,
    )


def custom_role(title: str, text: str, verb: str | None, targets: int) -> Role:
    """C18: its orders are collected for the hosts, and do nothing."""
    abilities = (Ability(verb, Effect.CUSTOM, targets=targets),) if verb else ()
    return Role(title.casefold(), abilities, title=title, text=text)
