"""A card's title and text, composed from the declarations of what it holds."""

from collections.abc import Collection, Iterable, Iterator

from forum_host.rules.night import phrases
from forum_host.rules.night.book import BOOSTS, TOWN, Book, Modifier, Passive, Question
from forum_host.rules.night.cards import Card, Power
from forum_host.rules.role_names import RoleName
from forum_host.rules.words import Words, words

Present = Collection[str] | None  # the sides, roles and effects of an open set-up

_TIMES: dict[int | None, str] = {1: "once", 2: "twice"}


def present_in(cards: Iterable[Card]) -> set[str]:
    found: set[str] = set()
    for card in cards:
        found |= {card.side, *(power.role.name for power in card.powers)}
        found |= {ability.effect for power in card.powers for ability in power.abilities}
    return found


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


def text(book: Book, card: Card, present: Present) -> Words:
    sentences = [line for power in card.powers for line in _sentences(book, power, present)]
    if not card.powers:
        has_kill = book.side(card.side).kill
        sentences = [words(f"classic.no_role.{'kill' if has_kill else 'vote'}")]
    return words("classic.card_text", sentences=sentences)


def _sentences(book: Book, power: Power, present: Present) -> Iterator[Words]:
    role, limits = power.role, power.limits
    if power.within and role.text_in_a_kit and Passive.KIT in power.within.role.passive:
        role = role.model_copy(update={"text": role.text_in_a_kit})
    own = phrases.declared(role, present, role=power.enables and power.enables.heading)
    times = words(f"classic.times.{_TIMES.get(limits.shots, 'more')}", times=limits.shots)
    if role.acts:
        what = "custom" if role.custom else "acts"
        yield words(f"classic.power.{what}", when=_when(power, times), text=own)
    else:
        yield own
    if set(role.passive) & set(BOOSTS) and (limits.shots or limits.nights is not None):
        what = "boost_asked" if limits.shots else "boost_nights"
        yield words(f"classic.limit.{what}", when=_when(power, times), boost=role.name)
    elif limits.shots and not role.acts:
        yield words("classic.limit.shots", times=times)
    elif Passive.REVEALED in role.passive:
        what = "at_the_start" if limits.nights is None else "at_dawn"
        yield words(f"classic.limit.{what}", night=limits.nights)
    if role.acts:
        yield from _limits(power)
    if any(ability.asks is Question.GUN for ability in power.abilities):
        yield _guns(book, present)
    for name in power.written:
        if (modifier := _modifier(book, name)).text:
            yield phrases.declared(modifier, present)


def _when(power: Power, times: Words) -> Words:
    limits = power.limits
    which = "day" if limits.by_day else "one" if isinstance(limits.nights, int) else limits.nights
    limit = "limited" if limits.shots else "unlimited"
    return words(f"classic.when.{limit}.{which or 'any'}", times=times, night=limits.nights)


def _limits(power: Power) -> Iterator[Words]:
    limits = power.limits
    phase = "day" if limits.by_day else "night"
    if limits.first_night:
        yield words(f"classic.limit.novice.{phase}", first=limits.first_night)
    if limits.rests:
        yield words(f"classic.limit.rests.{phase}")


def _guns(book: Book, present: Present) -> Words:
    roles = [role for role in book.roles if present is None or role.name in present]
    armed, unarmed = ([phrases.title(x) for x in roles if x.gun is gun] for gun in (True, False))
    teams = any(side.gun and (present is None or side.name in present) for side in book.sides)
    return words("classic.guns", armed=armed, teams=teams, unarmed=teams and unarmed)
