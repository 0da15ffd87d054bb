"""What a player is told of their own nights: at dawn, and for `/status` and `/help`."""

from collections.abc import Iterator
from typing import Annotated, TypedDict

from forum_host.rules.night import chats, phrases
from forum_host.rules.night.events import Fact, NightSettled
from forum_host.rules.night.roles import MAFIA, Ability, Effect
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words


class Report(TypedDict):
    """One player's night. What came of their orders is for the hosts only."""

    night: int
    orders: list[Words]
    facts: Annotated[tuple[Fact, ...], "what they learned, each with its `kind`"]
    told: Annotated[list[Words], "those facts in words"]


def report(night: NightSettled, seat: Seat) -> Report:
    given = (phrases.order(deed) for deed in night.deeds if deed.seat == seat)
    orders = [words("night.your_order", order=order) for order in given]
    facts = night.told.get(seat, ())
    return Report(night=night.night, orders=orders, facts=facts, told=[*map(phrases.told, facts)])


def reports(village: Village, seat: Seat) -> list[Report]:
    every = (report(night, seat) for night in village.nights)
    return [one for one in every if one["orders"] or one["facts"]]


def night_orders(village: Village, seat: Seat) -> Words | None:
    role, is_mafia = village.role(seat), village.sides[seat] == MAFIA
    if seat in village.deaths or not (role.abilities or is_mafia):
        return None
    lines = [_help_line(village, seat, ability) for ability in role.abilities]
    if role.acts:
        lines.append(words("night.order_help.cancel"))
    if is_mafia:
        lines.append(words("night.order_help.kill", has_partners=bool(village.partners(seat))))
    timing = words("night.order_help.timing", has_several=len(role.abilities) > 1)
    return words("night.orders", lines=lines, timing=timing if role.acts or is_mafia else None)


def _help_line(village: Village, seat: Seat, ability: Ability) -> Words:
    if ability.effect is Effect.AVENGE:
        return words("night.order_help.avenge")
    uses, form = village.uses_left(seat, ability), phrases.form(ability.verb, ability.targets)
    limit = "unlimited" if uses is None else "limited" if uses else "used_up"
    nights = village.role(seat).nights
    return words(f"night.order_help.{limit}", form=form, uses=uses, nights=nights)


def status(
    village: Village,
    seat: Seat,
    card: Words,
    own: Words | None,
    end: Words | None,
    rest: list[Words] | None = None,
) -> Words:
    """The game may add a line of its `own` and a last paragraph, and give the list's `rest`."""
    heading = words("night.game_over" if village.over else "night.deadline", label=village.label)
    you = words(f"night.standing.{'dead' if seat in village.deaths else 'alive'}", card=card)
    lines = [*filter(None, [own]), *(_standing(village, seat) if rest is None else rest)]
    partners = village.partners(seat)
    return words("night.status", heading=heading, you=you, partners=partners, lines=lines, end=end)


def _standing(village: Village, seat: Seat) -> Iterator[Words]:
    abilities = () if seat in village.deaths else village.role(seat).abilities
    if abilities:
        action = village.actions.get(seat)
        order = phrases.order(action) if action else words("night.none")
        yield words("night.standing.order", order=order)
    for ability in abilities:
        if (uses := village.uses_left(seat, ability)) is not None:
            yield words("night.standing.uses", verb=ability.verb, uses=uses)
    if seat in village.living_on(MAFIA) and village.stage in ("day", "night"):
        yield words(f"night.standing.{'kill' if village.kill else 'no_kill'}", kill=village.kill)
    for chat in chats.threads(village):
        if chat.open and seat in chat.seats:
            name = words(f"night.chat.{chats.kind_of(chat.key)}")
            yield words("night.standing.chat", chat=name, members=sorted(chat.seats))
    yield from report_lines(village, seat)


def report_lines(village: Village, seat: Seat) -> list[Words]:
    return [
        words("night.standing.report", night=one["night"], parts=one["orders"] + one["told"])
        for one in reports(village, seat)
    ]
