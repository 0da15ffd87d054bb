"""Picks the messages for cards and votes."""

from forum_host.rules.classic.events import NOBODY, Target, Voted
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.tally import Entered, Outcome
from forum_host.rules.night import phrases
from forum_host.rules.night.roles import MAFIA, TOWN, Card
from forum_host.rules.night.standard import MODIFIERS
from forum_host.rules.role_names import RoleName
from forum_host.rules.rulings import Ruled
from forum_host.rules.words import Words, words

_TIMES: dict[int | None, str] = {1: "once", 2: "twice"}


def title(card: Card) -> Words:
    if card == Card(TOWN):
        return RoleName("night.title.townie", role="townie", renamed="classic.renamed_townie")
    shots, role = words("night.title.shots", shots=card.powers.shots), card.role
    parts = [phrases.title(one.name) if one.name in MODIFIERS else shots for one in card.modifiers]
    if role.title:
        parts.append(words("night.title.as_given", name=role.title))
    elif role.name or not parts:
        parts.append(phrases.title(role.name or "goon"))
    side = None if role.lone else phrases.title(card.side)
    return words("classic.card_title", side=side, parts=parts)


def power(card: Card) -> Words:
    role, shots, nights = card.role, card.powers.shots, card.powers.nights or "any"
    times = words(f"classic.times.{_TIMES.get(shots, 'more')}", times=shots)
    when = words(f"classic.when.{'limited' if shots else 'unlimited'}.{nights}", times=times)
    if role.text:
        own = words("classic.power.custom", text=role.text, when=when if role.abilities else None)
    elif role.bulletproof and shots:
        own = words("classic.power.limited_bulletproof", shots=shots, several=shots > 1)
    else:
        name = role.name or ("goon" if card.side == MAFIA else "townie")
        own = words(f"classic.power.{phrases.key_part(name)}", when=when)
    modifiers = [
        words(f"classic.modifier.{one.name}", is_mafia=card.side == MAFIA)
        for one in card.modifiers
        if not one.name.endswith(("-shot", "-night"))  # `when` covers these
    ]
    if role.lone:
        modifiers.append(words("classic.lone_side"))
    return words("classic.card_text", power=own, modifiers=modifiers)


def vote_form(settings: ClassicSettings) -> Words:
    return words("classic.vote_form", bold_counts=settings.vote_forms != "tags")


def choice(target: Target, nobody: str = "classic.choice.no_execution") -> Words:
    return words(nobody if target == NOBODY else "classic.choice.player", seat=target)


def ruling(ruled: Ruled) -> Words:
    what = "player" if isinstance(ruled.choice, int) else ruled.choice
    verb = "vote" if ruled.verb == "unvote" else ruled.verb
    key = f"classic.ruling.{verb}.{what}" if what else f"classic.ruling.{verb}"
    if verb == "count" and ruled.seat is None:
        key = "classic.ruling.count.unseen"
    return words(key, seat=ruled.seat, target=ruled.choice, where=ruled.where, post=ruled.where[1])


def against_hammer(hammer: Voted) -> Words:
    """The line for a host who finds it false."""
    is_ruled = isinstance(hammer, Entered) and not hammer.has_post
    key = "classic.against_hammer.ruled" if is_ruled else "classic.against_hammer.posted"
    return words(key, where=hammer.where, post=hammer.where[1])


def decided(outcome: Outcome) -> Words:
    *tied, chosen = (
        choice(one, "classic.choice.no_execution_in_a_sentence")
        for one in (*outcome.tied, outcome.chosen)
    )
    return words(f"classic.decided.{outcome.how}", chosen=chosen, tied=tied)
