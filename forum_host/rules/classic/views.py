"""What the public, a seat, the hosts and the referee may each know."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from forum_host.rules.classic import (
    card_text,
    chats,
    contents,
    counts,
    day_reports,
    endings,
    pages,
    phrases,
)
from forum_host.rules.classic.events import NOBODY
from forum_host.rules.classic.flavour import Flavoured
from forum_host.rules.classic.manual import views as manual
from forum_host.rules.classic.manual import winners
from forum_host.rules.classic.manual.cards import OwnCard
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.state import State
from forum_host.rules.night import answers
from forum_host.rules.night.book import Effect, Passive
from forum_host.rules.night.cards import Card
from forum_host.rules.night.phrases import declared, forms, title
from forum_host.rules.night.views import DeathView, host_facts, seat_facts, told, village_view
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import View
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words, words


def card_view(
    card: Card,
    settings: ClassicSettings,
    *,
    is_public: bool = True,
    with_letters: bool = False,
    woken: Collection[str] = (),
) -> pages.CardView:
    if isinstance(card, OwnCard):
        return manual.card_view(card.face, is_public=is_public)
    book, present = settings.book, settings.present
    side = book.side(card.side)
    white_flag = settings.white_flag and side.kill is not None
    return {
        "side": card.side,
        "role": _role_name(card, with_letters=with_letters),
        "title": card_text.title(book, card, with_letters=with_letters),
        "power": card_text.text(book, card, present, woken),
        "goal": words("classic.goal", goal=declared(side, present), white_flag=white_flag),
        "orders": forms(card),
    }


def _role_name(card: Card, *, with_letters: bool = False) -> str | None:
    return Village().with_cards([card]).role_name(0, with_letters=with_letters)


def _named(title: Words, flavour: Flavoured | None) -> Words:
    name = flavour and flavour.name
    return words("classic.flavour.title", name=name, title=title) if name else title


def setup_view(settings: ClassicSettings) -> pages.SetupView:
    """C2: of a closed set-up, only its size."""
    decks = settings.read_decks
    shown = [[*map(_without_letters, deck)] for deck in decks if settings.open]
    cards = {card: card_view(card, settings) for deck in shown for card in deck}
    book, present = settings.book, settings.present
    effects = {*(Effect if present is None else present), Effect.ATTACK}
    steps = [step.name for step in book.night if effects & step.ranks.keys()]
    return {
        "seats": len(decks[0]) if decks else 0,
        "by_hand": bool(settings.deal),
        "lists": [[(n, cards[card]) for card, n in Counter(deck).items()] for deck in shown],
        "cards": list(cards.values()),
        "night_order": steps,
        "holds": sorted(contents.possible(book) if present is None else present),
        "side_rules": contents.rules(book, book.side_rules, present),
        "night_rules": contents.rules(book, book.night_rules, present),
    }


def _without_letters(card: Card) -> Card:
    """C13: a list that kept them apart would show which cards share a group."""
    return card.only(replace(power, letter="") for power in card.powers)


def death_view(state: State, seat: Seat) -> DeathView:
    """C11. Of a card's flavour, a flip shows the name and the text."""
    card, death, book = state.dealt[seat], state.village.deaths[seat], state.settings.book
    flips = "role" if state.village.over else state.settings.flips
    role: str | None
    text: Words | None
    if isinstance(card, OwnCard):
        side, role, text = card.face.side, card.face.name, manual.quoted(card.face.public_text)
        titles = {"role": manual.title(card.face), "side": words("night.title.as_given", name=side)}
    else:
        side, role, own = card.side, _role_name(card), state.flavours.get(seat)
        text = words("classic.flavour.text", text=own.text) if own and own.text else None
        titles = {"role": _named(card_text.title(book, card), own), "side": title(book.side(side))}
    return {
        "seat": seat,
        # To say that it was vengeance would show the role of the executed.
        "cause": "following" if death.cause == "vengeance" and flips != "role" else death.cause,
        "phase": death.phase,
        "side": None if flips == "none" else side,
        "role": role if flips == "role" else None,
        "flip": titles.get(flips),
        "text": text if flips == "role" else None,
    }


def public_view(state: State) -> pages.PublicView:
    village, today = state.village, state.today
    return {
        **village_view(village, [death_view(state, seat) for seat in village.deaths]),
        "innocents": [*innocents(state.village, None), *state.revealed],
        "quiet": state.quiet,
        "count": counts.count_view(today) if today else None,
        "votes": today.tally.targets if today else {},
        "majority": len(village.living) // 2 + 1,
        "days": [
            {"label": f"D{day.number}", "opened_at": day.opened_at, "votes": day.tally.moves}
            for day in state.all_days
        ],
        "vote_form": phrases.vote_form(state.settings),
    }


def seat_view(state: State, seat: Seat) -> pages.SeatView:
    village, facts = state.village, seat_facts(state.village, seat)
    card = _for_holder(state, seat, village.cards[seat])
    if state.settings.manual:
        facts["side"], facts["role"] = card["side"], card["role"]
        facts["orders"] = words("classic.manual.orders", chats=manual.chat_lines(village, seat))
    return {
        **public_view(state),
        **facts,
        "card": card,
        "dealt": _for_holder(state, seat, state.dealt[seat]),
        "groups": [*_team(village, seat), *_groups(village, seat)],
        "has_day_chat": not chats.is_shut_by_day(state, village.sides[seat]),
    }


def _for_holder(state: State, seat: Seat, card: Card) -> pages.CardView:
    """With all of its flavour (C1)."""
    village = state.village
    woken = [one.name for one in village.cards[seat].powers if not village.sleeps(seat, one)]
    view = card_view(card, state.settings, is_public=False, woken=woken)
    if own := state.flavours.get(seat):
        power = words("classic.flavour.card", power=view["power"], text=own.text, note=own.note)
        view["title"], view["power"] = _named(view["title"], own), power
    return view


def _team(village: Village, seat: Seat) -> Iterator[Words]:
    """Its members are not told whether they have a traitor."""
    if village.side(seat).team:
        partners = village.partners(seat)
        what = "alone" if not partners else "with" if village.team_of(seat) else "traitor"
        yield words(f"classic.team.{what}", partners=partners)


def _groups(village: Village, seat: Seat) -> Iterator[Words]:
    for power in (one for one in village.cards[seat].powers if one.role.chat):
        dealt = (
            x for x, card in enumerate(village.dealt) if power.name in {p.name for p in card.powers}
        )
        others = [other for other in dealt if other != seat]
        key = "classic.group.with" if others else "classic.group.alone"
        yield words(key, name=power.role.chat, others=others)


def host_view(state: State) -> pages.HostView:
    village, public, also_won = state.village, public_view(state), endings.also_won(state)
    deaths = {death["seat"]: death for death in public["deaths"]}
    seats: list[pages.SeatSpoilers] = [
        {
            "seat": seat,
            "card": _for_spoilers(state, seat),
            "vanillized": any(seat in night.vanillized for night in village.nights),
            "changes": [*_changes(village, seat)],
            "death": deaths.get(seat),
            "won": player.wins_with(village.winner) or seat in also_won,
        }
        for seat, player in enumerate(village.players)
    ]
    # A game that ends in mid-day drops the deaths that were waiting for approval.
    pending = state.today.rulings.given if state.today else ()
    dropped = [one for one in pending if one.verb in ("slay", "spare", "execute")]
    rulings = [
        words("classic.past_ruling", label=label, ruling=phrases.ruling(ruled))
        for label, ruled in state.rulings
        if (label.startswith("D") or ruled.verb == "close") and ruled not in dropped
    ]
    facts = host_facts(village)
    if state.settings.manual:
        facts["nights"], facts["forfeited"] = manual.nights(village), winners.forfeited(state)
        also_won = []
    return {
        **public,
        **facts,
        "seats": seats,
        "also_won": also_won,
        "rulings": rulings,
        "by_day": [*day_reports.spoilers(state)],
    }


def _for_spoilers(state: State, seat: Seat) -> pages.CardView:
    view = card_view(state.dealt[seat], state.settings, is_public=False, with_letters=True)
    return {**view, "title": _named(view["title"], state.flavours.get(seat))}


def _changes(village: Village, seat: Seat) -> Iterator[Words]:
    dealt = {power.name for power in village.dealt[seat].powers}
    if roles := [title(one.role) for one in village.cards[seat].wholes if one.name not in dealt]:
        yield words("classic.changed.inherited", roles=roles)
    for night in village.nights:
        if seat in night.vanillized:
            yield words("classic.changed.vanillized", night=night.night)
        if seat in night.recruited:
            yield words("classic.changed.recruited", night=night.night, side=night.recruited[seat])


def status(state: State, seat: Seat) -> Words:
    village, vote, count = state.village, None, None
    if state.today and not village.over:
        count = words("classic.status.count", count=counts.count_view(state.today))
        if seat in village.living:
            target = state.today.tally.targets.get(seat)
            choice = words("night.none") if target is None else phrases.choice(target)
            vote = words("classic.status.vote", choice=choice)
    card = village.cards[seat]
    if isinstance(card, OwnCard):
        lines = manual.status_lines(state, seat)
        return answers.status(village, seat, manual.title(card.face), vote, count, lines)
    lines = [*answers.standing(village, seat), *day_reports.status_lines(state, seat)]
    return answers.status(village, seat, card_text.title(village.book, card), vote, count, lines)


def help_for(state: State, seat: Seat) -> Words:
    village, own = state.village, words("classic.manual.help")
    return words(
        "classic.help.alive" if seat in village.living else "classic.help.dead",
        votes=words("classic.vote_orders", form=phrases.vote_form(state.settings)),
        orders=own if state.settings.manual else answers.night_orders(village, seat),
        limits=words("classic.forum_limits"),
    )


def referee_view(state: State, roster: Roster) -> View:
    names, tally = roster.names, state.days[-1].tally if state.days else None
    votes = sorted(tally.targets.items()) if tally else []
    return {
        "also_won": sorted(names[seat] for seat in endings.also_won(state)),
        "votes": {names[seat]: NOBODY if on == NOBODY else names[on] for seat, on in votes},
        "hammer": tally.hammer.where[1] if tally and tally.hammer else None,
        "told": told(state.village, roster),
        "told_by_day": day_reports.told(state, roster),
        "cards": {name: _as_dealt(card) for name, card in zip(names, state.dealt, strict=True)},
        "chats": sorted(
            sorted(names[seat] for seat in chat.seats)
            for chat in chats.threads(state)
            if chat.open and len(chat.seats) > 1 and chat.key in state.village.chats
        ),
    }


def _as_dealt(card: Card) -> View:
    if isinstance(card, OwnCard):
        return {"side": card.face.side, "has": {card.face.name: []}}
    has: dict[str, list[str]] = {}
    for power in card.powers:
        if Passive.KIT in power.role.passive:
            has |= {power.name: [f"{power.limits.shots}-shot"]} if power.limits.shots else {}
        elif power.within and Passive.KIT in power.within.role.passive:
            has[power.name] = sorted((*power.modifiers, power.within.name))
        elif not power.within:
            has[power.role.title if power.role.custom else power.name] = sorted(power.modifiers)
    return {"side": card.side, "has": has}


def innocents(village: Village, night: int | None) -> list[Seat]:
    """Who is named as town at this night's dawn or, for None, in the opening post."""
    if night is None:
        powers = {seat: card.powers for seat, card in enumerate(village.dealt)}
    else:
        powers = {seat: tuple(village.working(seat)) for seat in village.living}
    return [
        seat
        for seat, held in powers.items()
        if any(Passive.REVEALED in x.role.passive and x.limits.nights == night for x in held)
    ]
