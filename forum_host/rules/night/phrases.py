"""Picks the messages for roles, orders, results and what came of each order."""

from collections.abc import Collection

from forum_host.rules.night import chats
from forum_host.rules.night.book import Ability, Book, Named, Question
from forum_host.rules.night.cards import Card
from forum_host.rules.night.events import ActionSet, Deed, Fact, Follower, NightSettled, Overrule
from forum_host.rules.night.village import Village
from forum_host.rules.words import RoleName, Words, words

_RESULTS = {*map(str, Question), "no-result"}


def title(named: Named) -> Words:
    """Of a side, a role or a modifier."""
    return RoleName("night.title.as_given", {"name": named.heading}, role=named.name)


def declared(named: Named, present: Collection[str] | None, **facts: object) -> Words:
    """A declaration's text, with its notes on what the set-up may hold; all of them for None."""
    notes = [text for about, text in named.notes.items() if present is None or about in present]
    return filled(" ".join(dict.fromkeys((named.text, *notes))), **facts)


def filled(text: str, **facts: object) -> Words:
    for name, fact in facts.items():
        text = text.replace(f"{{{name}}}", str(fact))
    return words("night.declared", text=text)


def form(ability: Ability) -> Words:
    """How to write an order."""
    shape = ability.joint or ("targets" if ability.targets else "no_target")
    names = [words("night.form.name")] * ability.targets
    return words(f"night.form.{shape}", verb=ability.verb, names=names)


def forms(card: Card) -> list[Words]:
    return [form(option.ability) for option in card.options]


def order(village: Village, given: ActionSet | Deed) -> Words:
    """A deed's outcome stays out of the facts, as its player is shown this (B16)."""
    facts = {"verb": given.verb, "target": given.target, "others": given.others}
    return words(f"night.order.{_joint(village, given) or 'usual'}", using=given.using, **facts)


def _joint(village: Village, given: ActionSet | Deed) -> str | None:
    seat = given.seat
    cards = (village.cards[seat], village.dealt[seat], *village.dealt) if given.others else ()
    joints = (x.ability.joint for card in cards for x in card.options if x.verb == given.verb)
    return next(joints, None)


def told(book: Book, fact: Fact) -> Words:
    """What a player reads at dawn."""
    if fact.kind == "no-result" and fact.words:
        return words("night.told.no_result", verb=fact.words[0])
    if fact.kind in _RESULTS:
        return words("night.told.result", result=_result(fact))
    if fact.kind == "chat":
        return words("night.told.chat", chat=chats.name(book, fact.words[0]))
    return words(f"night.told.{fact.kind}", about=fact.about, words=fact.words)


def _result(fact: Fact) -> Words:
    if fact.kind == "role":
        roles = [RoleName("night.title.as_given", {"name": one}, role=one) for one in fact.words]
        return words("night.result.role", about=fact.about, roles=roles)
    is_empty = fact.words == ("no",) or not (fact.seats or fact.words)
    if is_empty or fact.kind == "no-result" or (fact.kind, *fact.words) == ("threat", "town"):
        return words(f"night.empty_result.{fact.kind}", about=fact.about)
    return words(f"night.result.{fact.kind}", about=fact.about, seats=fact.seats, words=fact.words)


def deed(village: Village, done: Deed) -> Words:
    is_one = done.visited is not None and (not done.others or _joint(village, done) == "to")
    who = words("night.aimed_at.one" if is_one else "night.aimed_at.several", target=done.visited)
    result = _result(done.result) if done.result else None
    about = {"seat": done.seat, "by": done.by, "target": done.visited, "who": who, "result": result}
    is_renamed = done.redirected_to is not None and done.result and done.result.about == done.target
    what = "learned_elsewhere" if is_renamed else "learned" if result else done.outcome
    outcome = Words(f"night.outcome.{what}", about)
    weak_dies = done.fatal and done.outcome != "shielded_mafia"  # an older one, which says so
    team = done.role if village.book.side(done.role or "").kill else None
    facts = {
        "order": order(village, done),
        "outcome": outcome,
        "who": words("night.doer", seat=done.seat, empowered=done.empowered, team=team),
        "weak_dies": words("night.weak_dies", seat=done.seat, who=who) if weak_dies else None,
    }
    return words("night.deed", deed=done, **facts)


def follower(one: Follower) -> Words:
    return words(f"night.follows.{one.why}", seat=one.seat, after=one.after)


def overrule(ruling: Overrule) -> Words:
    return words(f"night.ruling.{ruling.how}", seat=ruling.seat, text=ruling.text)


def whole_night(village: Village, night: NightSettled) -> Words:
    deeds = [deed(village, done) for done in night.deeds]
    lines = [*deeds, *map(follower, night.followers), *map(overrule, night.overrules)]
    return words("night.history", night=night.night, idle=not deeds, lines=lines)
