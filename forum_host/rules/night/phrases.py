"""Picks the messages for roles, orders, results and what came of each order."""

from forum_host.reading.message import Order
from forum_host.rules.night.events import ActionSet, Deed, Fact, NightSettled, Overrule
from forum_host.rules.night.roles import Role
from forum_host.rules.role_names import RoleName
from forum_host.rules.words import Words, words

_RESULTS = {"side", "gun", "role", "visited", "visitors", "did", "no-result"}


def key_part(name: str) -> str:
    return name.replace(" ", "_")


def title(name: str) -> Words:
    """Of a side, a role or a modifier."""
    return RoleName(f"night.title.{key_part(name)}", role=name)


def typed(order: Order) -> str:
    return f"/{order.verb} {order.words}"


def form(verb: str, targets: int = 1) -> Words:
    """How to write an order."""
    shape = "redirect" if verb == "redirect" else "targets" if targets else "no_target"
    return words(f"night.form.{shape}", verb=verb, names=[words("night.form.name")] * targets)


def forms(role: Role) -> list[Words]:
    return [form(ability.verb, ability.targets) for ability in role.abilities]


def order(given: ActionSet | Deed) -> Words:
    """A deed's outcome stays out of the facts, as its player is shown this (B16)."""
    key = "night.order.redirect" if given.verb == "redirect" else "night.order.usual"
    return words(key, verb=given.verb, target=given.target, others=given.others)


def told(fact: Fact) -> Words:
    """What a player reads at dawn."""
    if fact.kind in _RESULTS:
        return words("night.told.result", result=_result(fact))
    if fact.kind == "chat":
        return words("night.told.chat", chat=words(f"night.chat.{fact.words[0]}"))
    return words(f"night.told.{fact.kind}", about=fact.about, words=fact.words)


def _result(fact: Fact) -> Words:
    if fact.kind == "role":
        role = RoleName("night.title.as_given", {"name": fact.words[0]}, role=fact.words[0])
        return words("night.result.role", about=fact.about, role=role)
    if fact.words == ("no",) or not (fact.seats or fact.words):
        return words(f"night.empty_result.{fact.kind}", about=fact.about)
    return words(f"night.result.{fact.kind}", about=fact.about, seats=fact.seats, words=fact.words)


def deed(done: Deed) -> Words:
    outcome = _result(done.result) if done.result else words(f"night.outcome.{done.outcome}")
    weak_dies = done.fatal and done.outcome != "shielded_mafia"  # that outcome says so itself
    return words("night.deed", deed=done, order=order(done), outcome=outcome, weak_dies=weak_dies)


def overrule(ruling: Overrule) -> Words:
    return words(f"night.ruling.{ruling.how}", seat=ruling.seat, text=ruling.text)


def whole_night(night: NightSettled) -> Words:
    deeds, rulings = [*map(deed, night.deeds)], [*map(overrule, night.overrules)]
    return words("night.history", night=night.night, idle=not deeds, lines=deeds + rulings)
