"""What a player is told of their own nights: at dawn, and for `/status` and `/help`."""

from collections.abc import Iterator
from typing import Annotated, TypedDict

from forum_host.rules.night import chats, phrases
from forum_host.rules.night.book import ATTACKS, Passive
from forum_host.rules.night.cards import Option
from forum_host.rules.night.events import Fact, NightSettled
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words


class Report(TypedDict):
    """One player's night. What came of their orders is for the hosts only."""

    night: int
    orders: list[Words]
    facts: Annotated[tuple[Fact, ...], "what they learned, each with its `kind`"]
    told: Annotated[list[Words], "those facts in words"]


def report(village: Village, night: NightSettled, seat: Seat) -> Report:
    given = {deed.verb: deed for deed in night.deeds if deed.seat == seat and deed.is_ordered}
    orders = [words("night.your_order", order=phrases.order(village, x)) for x in given.values()]
    facts = night.told.get(seat, ())
    told = [phrases.told(village.book, fact) for fact in facts]
    return Report(night=night.night, orders=orders, facts=facts, told=told)


def reports(village: Village, seat: Seat) -> list[Report]:
    every = (report(village, night, seat) for night in village.nights)
    return [one for one in every if one["orders"] or one["facts"]]


def awake_options(village: Village, seat: Seat) -> list[Option]:
    options = () if seat in village.deaths else village.cards[seat].options
    return [option for option in options if not village.sleeps(seat, option.power)]


def night_orders(village: Village, seat: Seat) -> Words | None:
    """A sleeping backup's are listed too."""
    card, kill = village.cards[seat], village.team_kill(seat)
    if seat in village.deaths or not (card.options or kill):
        return None
    lines = [_help_line(village, seat, option) for option in card.options]
    if nightly := [option for option in awake_options(village, seat) if option.by_night]:
        must_act = any(option.power.limits.compulsive for option in nightly)
        lines.append(words(f"night.order_help.cancel.{'by_lot' if must_act else 'idle'}"))
    if kill:
        facts = {"team": village.sides[seat], "has_partners": bool(village.partners(seat))}
        lines.append(Words("night.order_help.kill", facts))
        lines.append(words(f"night.order_help.cancel_kill.{village.house.team_kill}"))
    for power in card.powers:
        if power.role.is_boost and (uses := village.uses_left(seat, power)):
            what = "attack" if Passive.STRONGMAN in power.role.passive else "any"
            lines.append(words(f"night.order_help.boost.{what}", boost=power.name, uses=uses))
    is_single = not card.multitasks
    timing = words(
        "night.order_help.timing",
        has_several=bool(nightly[1:] and is_single),
        must_choose=bool(kill and nightly and is_single and village.house.act_or_kill),
    )
    return words("night.orders", lines=lines, timing=timing if nightly or kill else None)


def _help_line(village: Village, seat: Seat, option: Option) -> Words:
    form, limits = phrases.form(option.ability), option.power.limits
    if village.sleeps(seat, option.power):
        return words("night.order_help.asleep", form=form)
    if option.is_vengeance:
        return words("night.order_help.avenge")
    uses, nights = village.uses_left(seat, *option.acts[0]), limits.nights
    limit = "unlimited" if uses is None else "limited" if uses else "used_up"
    if uses != 0 and (option.by_day or isinstance(nights, int)):
        limit = "by_day" if option.by_day else "one_night"
    phase = "day" if option.by_day else "night"
    but = [words(f"night.order_help.first.{phase}", first=limits.first_night)]
    but = but * bool(limits.first_night) + [words("night.order_help.rests")] * limits.rests
    facts = {"form": form, "uses": uses, "nights": nights, "but": but}
    return words(f"night.order_help.{limit}", is_attack=option.has(*ATTACKS), **facts)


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
    lines = [*filter(None, [own]), *(standing(village, seat) if rest is None else rest)]
    partners = village.partners(seat)
    return words("night.status", heading=heading, you=you, partners=partners, lines=lines, end=end)


def standing(village: Village, seat: Seat) -> Iterator[Words]:
    options = awake_options(village, seat)
    if not all(option.by_day for option in options):
        own = [phrases.order(village, x) for x in village.actions.values() if x.seat == seat]
        yield words("night.standing.order", orders=own or [words("night.none")])
    for option in options:
        if (uses := village.uses_left(seat, *option.acts[0])) is not None:
            yield words("night.standing.uses", verb=option.verb, uses=uses)
    if seat in village.living and village.team_kill(seat) and village.stage in ("day", "night"):
        team, kill = village.sides[seat], village.kills.get(village.sides[seat])
        yield words(f"night.standing.{'kill' if kill else 'no_kill'}", kill=kill, team=team)
    for chat in chats.threads(village):
        if chat.open and seat in chat.seats:
            name = chats.name(village.book, chat.key)
            yield words("night.standing.chat", chat=name, members=sorted(chat.seats))
    yield from report_lines(village, seat)


def report_lines(village: Village, seat: Seat) -> list[Words]:
    return [
        words("night.standing.report", night=one["night"], parts=one["orders"] + one["told"])
        for one in reports(village, seat)
    ]
