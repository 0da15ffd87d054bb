"""What the public, a seat, the hosts and the referee may each know."""

from collections import Counter
from collections.abc import Sequence

from forum_host.rules.classic import activity, pages, phrases
from forum_host.rules.classic.events import NOBODY
from forum_host.rules.classic.manual import views as manual
from forum_host.rules.classic.manual import winners
from forum_host.rules.classic.manual.cards import OwnCard
from forum_host.rules.classic.rulings import ON_VOTES
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.state import Day, State
from forum_host.rules.night import answers
from forum_host.rules.night.phrases import forms, key_part, title
from forum_host.rules.night.roles import Card
from forum_host.rules.night.standard import JESTER, NIGHT_ORDER
from forum_host.rules.night.views import DeathView, host_facts, seat_facts, told, village_view
from forum_host.rules.protocol import View
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words, words

MASON, INNOCENT_CHILD = "mason", "innocent child"
_MOST_NOT_COUNTED = 30  # so that a count fits one post


def card_view(card: Card, *, is_public: bool = True) -> pages.CardView:
    if isinstance(card, OwnCard):
        return manual.card_view(card.face, is_public=is_public)
    return {
        "side": card.side,
        "role": card.role.name,
        "modifiers": [modifier.name for modifier in card.modifiers],
        "title": phrases.title(card),
        "power": phrases.power(card),
        "goal": words(f"classic.goal.{key_part(card.side)}"),
        "orders": forms(card.role),
    }


def setup_view(decks: Sequence[Sequence[Card]], settings: ClassicSettings) -> pages.SetupView:
    """C2: of a closed set-up, only its size."""
    shown = decks if settings.open else ()
    cards = list(dict.fromkeys(card for deck in shown for card in deck))
    effects = {ability.effect for card in cards for ability in card.role.abilities}
    steps = {step.name for step in NIGHT_ORDER if effects.intersection(step.effects)} | {"kill"}
    if any(card.powers.strongman for card in cards):
        steps.add("strongman")
    return {
        "seats": len(decks[0]) if decks else 0,
        "by_hand": bool(settings.deal),
        "lists": [[(n, card_view(card)) for card, n in Counter(deck).items()] for deck in shown],
        "cards": [card_view(card) for card in cards],
        "night_order": [step.name for step in NIGHT_ORDER if shown and step.name in steps],
    }


def count_view(day: Day) -> pages.CountView:
    tally, idle = day.tally, sorted(day.tally.living - day.tally.votes.keys())
    wagons = [
        pages.Wagon(target=target, votes=[v for v in tally.votes.values() if v["target"] == target])
        for target in tally.wagons
    ]
    hammer = tally.hammer
    key = "hammered" if hammer else "hammer" if tally.can_hammer else "majority"
    facts = {"hammer": hammer, "alive": len(tally.living), "majority": tally.majority}
    lines = [*map(_wagon_line, wagons)]
    # The others are results, which wait for approval.
    shown = [phrases.ruling(x) for x in day.rulings.standing if x.verb in (*ON_VOTES, "close")]
    return {
        "day": day.number,
        "wagons": wagons,
        "idle": idle,
        "posts": activity.posts_line(day),
        "away": activity.away_line(day),
        "hammer": hammer,
        "lines": words("classic.wagons", wagons=lines, idle=idle, idle_count=len(idle)),
        "to_end": Words(f"classic.to_end.{key}", facts),
        "not_counted": _not_counted(day),
        "rulings": words("classic.rulings", lines=shown) if shown else None,
    }


def _wagon_line(wagon: pages.Wagon) -> Words:
    voters = [words("classic.voter", vote=vote, post=vote["where"][1]) for vote in wagon["votes"]]
    target = wagon["target"]
    choice = phrases.choice(target) if target == NOBODY else words("classic.candidate", seat=target)
    return words("classic.wagon", choice=choice, votes=len(voters), voters=voters)


def _not_counted(day: Day) -> Words | None:
    """A post on which the hosts have ruled is listed with their rulings."""
    posts = [
        words("classic.not_counted.post", seat=one.seat, where=one.where, post=one.where[1])
        for one in day.shown.not_counted
        if one.where not in day.rulings.posts
    ]
    more = len(posts[:-_MOST_NOT_COUNTED]) or None
    kept = posts[-_MOST_NOT_COUNTED:]
    return words("classic.not_counted.list", posts=kept, more=more) if posts else None


def death_view(state: State, seat: Seat, settings: ClassicSettings) -> DeathView:
    """C11"""
    card, death = state.dealt[seat], state.village.deaths[seat]
    flips = "role" if state.village.over else settings.flips
    if isinstance(card, OwnCard):
        return manual.death_view(seat, death, card.face, flips)
    return {
        "seat": seat,
        "cause": death.cause,
        "phase": death.phase,
        "side": None if flips == "none" else card.side,
        "role": card.role.name if flips == "role" else None,
        "flip": {"role": phrases.title(card), "side": title(card.side)}.get(flips),
        "text": None,
    }


def public_view(state: State, settings: ClassicSettings) -> pages.PublicView:
    village, today = state.village, state.today
    return {
        **village_view(village, [death_view(state, seat, settings) for seat in village.deaths]),
        "innocents": holders(state, INNOCENT_CHILD),
        "quiet": state.quiet,
        "count": count_view(today) if today else None,
        "votes": today.tally.targets if today else {},
        "majority": len(village.living) // 2 + 1,
        "days": [
            {"label": f"D{day.number}", "opened_at": day.opened_at, "votes": day.tally.moves}
            for day in filter(None, (*state.days, today))
        ],
        "vote_form": phrases.vote_form(settings),
    }


def seat_view(state: State, seat: Seat, settings: ClassicSettings) -> pages.SeatView:
    village, masons = state.village, holders(state, MASON)
    facts, card = seat_facts(village, seat), card_view(village.cards[seat], is_public=False)
    facts["side"], facts["role"] = card["side"], card["role"]
    if settings.manual:
        facts["orders"] = words("classic.manual.orders", chats=manual.chat_lines(village, seat))
    return {
        **public_view(state, settings),
        **facts,
        "card": card,
        "dealt": card_view(state.dealt[seat], is_public=False),
        "masons": [other for other in masons if other != seat] if seat in masons else [],
    }


def host_view(state: State, settings: ClassicSettings) -> pages.HostView:
    village, players, jesters = state.village, state.village.players, also_won(state)
    public = public_view(state, settings)
    deaths = {death["seat"]: death for death in public["deaths"]}
    seats: list[pages.SeatSpoilers] = [
        {
            "seat": seat,
            "card": card_view(card, is_public=False),
            "vanillized": village.cards[seat] != card,
            "death": deaths.get(seat),
            "won": players[seat].wins_with(village.winner) or seat in jesters,
        }
        for seat, card in enumerate(state.dealt)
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
    if settings.manual:
        facts["nights"], facts["forfeited"] = manual.nights(village), winners.forfeited(state)
        jesters = []
    return {**public, **facts, "seats": seats, "also_won": jesters, "rulings": rulings}


def status(state: State, seat: Seat) -> Words:
    village, vote, count = state.village, None, None
    if state.today and not village.over:
        count = words("classic.status.count", count=count_view(state.today))
        if seat in village.living:
            target = state.today.tally.targets.get(seat)
            choice = words("night.none") if target is None else phrases.choice(target)
            vote = words("classic.status.vote", choice=choice)
    card = village.cards[seat]
    if isinstance(card, OwnCard):
        lines = manual.status_lines(state, seat)
        return answers.status(village, seat, manual.title(card.face), vote, count, lines)
    return answers.status(village, seat, phrases.title(card), vote, count)


def help_for(state: State, seat: Seat, settings: ClassicSettings) -> Words:
    return words(
        "classic.help.alive" if seat in state.village.living else "classic.help.dead",
        votes=words("classic.vote_orders", form=phrases.vote_form(settings)),
        orders=words("classic.manual.help")
        if settings.manual
        else answers.night_orders(state.village, seat),
        limits=words("classic.forum_limits"),
    )


def referee_view(state: State, roster: Roster) -> View:
    names, tally = roster.names, state.days[-1].tally if state.days else None
    votes = sorted(tally.targets.items()) if tally else []
    return {
        "also_won": sorted(names[seat] for seat in also_won(state)),
        "votes": {names[seat]: NOBODY if on == NOBODY else names[on] for seat, on in votes},
        "hammer": tally.hammer.where[1] if tally and tally.hammer else None,
        "told": told(state.village, roster),
    }


def holders(state: State, role: str) -> list[Seat]:
    return [seat for seat, card in enumerate(state.dealt) if card.role.name == role]


def also_won(state: State) -> list[Seat]:
    """C11, and C23's winners, who need not be of one side."""
    deaths = state.village.deaths
    if state.winners.sides or state.winners.seats:
        return winners.seats(state)
    return [s for s in holders(state, JESTER) if s in deaths and deaths[s].cause == "execution"]
