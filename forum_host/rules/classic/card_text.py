"""A card's title and text, composed from the declarations of what it holds."""

from collections.abc import Collection, Iterator

from forum_host.rules.classic.contents import Present
from forum_host.rules.night import phrases
from forum_host.rules.night.book import TOWN, Book, Effect, Modifier, Passive, Question
from forum_host.rules.night.cards import Card, Power
from forum_host.rules.words import RoleName, Words, words

_COUNTS: dict[int | None, str] = {1: "one", 2: "two"}


def title(book: Book, card: Card, *, with_letters: bool = False) -> Words:
    side = book.side(card.side)
    if card == Card(TOWN):
        return RoleName("night.title.townie", role="townie", renamed="classic.renamed_townie")
    parts = [word for power in card.wholes for word in _title(book, card, power, with_letters)]
    if not parts and side.plain:
        parts = [RoleName("night.title.as_given", {"name": side.plain.title()}, role=side.plain)]
    is_named = any(power.role.own for power in card.powers)
    named = parts if is_named else [phrases.title(side), *parts]
    return words("classic.card_title", parts=named)


def _title(book: Book, card: Card, power: Power, with_letters: bool) -> Iterator[Words]:
    for name in power.written:
        heading = _modifier(book, name).heading.replace("Night N", "Night #").replace("N-", "#-")
        number = "".join(filter(str.isdigit, name))
        yield words("night.title.as_given", name=heading.replace("#", number))
    yield from map(phrases.title, filter(None, (power.enables, power.role)))
    if with_letters and power.letter:
        yield words("night.title.as_given", name=power.letter.upper())
    if Passive.KIT in power.role.passive:
        parts = ([*_title(book, card, part, with_letters)] for part in card.parts_of(power))
        yield words("classic.kit", parts=[words("classic.card_title", parts=x) for x in parts])


def _modifier(book: Book, name: str) -> Modifier:
    number = "".join(filter(str.isdigit, name))
    declared = name.replace(number, "N") if number else name
    return next(one for one in book.modifiers if one.name == declared)


def text(book: Book, card: Card, present: Present, woken: Collection[str] = ()) -> Words:
    """One paragraph for a single role, and otherwise a list. `woken` names backups' powers."""

    def said(power: Power) -> Words:
        sentences = [*_sentences(book, power, present), *_modified(book, power, present, woken)]
        return words("classic.card_text.sentences", sentences=sentences)

    def listed(powers: list[Power]) -> Words:
        lines = [words("classic.card_text.named", name=_name(x), text=said(x)) for x in powers]
        return words("classic.card_text.list", lines=lines)

    blocks = []
    if plain := [one for one in card.wholes if not (one.role.custom or card.parts_of(one))]:
        blocks.append(listed(plain) if card.powers[1:] else said(plain[0]))
    for whole in (one for one in reversed(card.wholes) if one not in plain):
        own, parts = said(whole), card.parts_of(whole)
        # In a quote, a fence or tag that a host has left open cannot swallow the rest of the post.
        quote = words("classic.card_text.quoted", text=whole.role.text)
        has_more = any(_sentences(book, whole, present)) or whole.limits.backup
        shown = [quote if whole.role.custom else None, own if has_more else None]
        if whole.role.verb and sum(part.role.acts for part in parts) > 1:
            shown.append(words("classic.power.all_at_once", verb=whole.role.verb))
        blocks[:0] = filter(None, (*shown, listed(parts) if parts else None))
    if not blocks:
        return words(f"classic.no_role.{'team' if book.side(card.side).team else 'vote'}")
    return words("classic.card_text.blocks", blocks=blocks)


def _name(power: Power) -> Words:
    names = [*map(phrases.title, filter(None, (power.enables, power.role)))]
    return words("classic.card_title", parts=names)


def _sentences(book: Book, power: Power, present: Present) -> Iterator[Words]:
    role, limits = power.role, power.limits
    if power.within and role.text_in_a_kit and Passive.KIT in power.within.role.passive:
        role = role.model_copy(update={"text": role.text_in_a_kit})
    enabled = {"role": power.enables.heading} if power.enables else {}
    own = phrases.declared(role, present, **enabled)
    count = words(f"classic.count_of.{_COUNTS.get(limits.shots, 'more')}", shots=limits.shots)
    if role.acts:
        what, form = "custom" if role.custom else "acts", phrases.form(power.abilities[0])
        yield words(f"classic.power.{what}", when=_when(power, count), text=own, form=form)
    elif not role.custom:
        yield own
    if role.is_boost and (limits.shots or limits.nights is not None):
        what = "boost_asked" if limits.shots else "boost_nights"
        yield words(f"classic.limit.{what}", when=_when(power, count), boost=role.name)
    elif limits.shots and not role.acts:
        what = "attacks" if Passive.BULLETPROOF in role.passive else "in_all"
        yield words(f"classic.limit.{what}", count=count, shots=limits.shots)
    elif Passive.REVEALED in role.passive and limits.nights is not None:
        yield words("classic.limit.at_dawn", night=limits.nights)
    if limits.by_day and any(ability.effect is Effect.ATTACK for ability in power.abilities):
        yield words("classic.power.day_attack")
    if any(ability.asks is Question.GUN for ability in power.abilities):
        yield _guns(book, present)


def _when(power: Power, count: Words) -> Words:
    limits = power.limits
    which = "day" if limits.by_day else "one" if isinstance(limits.nights, int) else limits.nights
    limit = "limited" if limits.shots else "unlimited"
    facts = {"count": count, "shots": limits.shots, "night": limits.nights}
    return Words(f"classic.when.{limit}.{which or 'any'}", facts)


def _modified(
    book: Book, power: Power, present: Present, woken: Collection[str]
) -> Iterator[Words]:
    """A whole says whether it sleeps, and each of its parts says the rest."""
    limits, phase = power.limits, "day" if power.limits.by_day else "night"
    if power.role.acts and limits.first_night:
        yield words(f"classic.limit.novice.{phase}", first=limits.first_night)
    if power.role.acts and limits.rests:
        yield words(f"classic.limit.rests.{phase}")
    for name in power.modifiers:
        modifier = _modifier(book, name)
        if "backup" not in modifier.sets:
            if modifier.text and power.role.acts:
                yield phrases.declared(modifier, present)
        elif name in power.written and power.name not in woken:
            yield phrases.declared(modifier, present, role=power.role.heading)
        elif name in power.written:
            yield words("classic.limit.woken")


def _guns(book: Book, present: Present) -> Words:
    roles = [role for role in book.roles if present is None or role.name in present]
    # Which roles the hosts have renamed would hint at a closed set-up.
    armed, unarmed = (
        [role.heading if present is None else phrases.title(role) for role in some]
        for some in ([role for role in roles if role.gun is gun] for gun in (True, False))
    )
    has_teams = any(side.gun and (present is None or side.name in present) for side in book.sides)
    teams = words("classic.guns.teams", unarmed=unarmed) if has_teams else None
    return words("classic.guns.roles", armed=armed, teams=teams)
