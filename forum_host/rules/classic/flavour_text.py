"""Where a card's flavour shows: all of it to its holder, and its name and text in a flip (C1)."""

from forum_host.rules.classic.flavour import Flavoured
from forum_host.rules.classic.pages import CardView
from forum_host.rules.night.views import DeathView
from forum_host.rules.words import Words, words


def for_holder(view: CardView, flavour: Flavoured | None) -> CardView:
    if flavour is None:
        return view
    power = words("classic.flavour.card", power=view["power"], text=flavour.text, note=flavour.note)
    return {**named(view, flavour), "power": power}


def named(view: CardView, flavour: Flavoured | None) -> CardView:
    return {**view, "title": _title(view["title"], flavour)}


def flipped(death: DeathView, flavour: Flavoured | None) -> DeathView:
    """Of a whole card."""
    text = words("classic.flavour.text", text=flavour.text) if flavour and flavour.text else None
    return {**death, "flip": death["flip"] and _title(death["flip"], flavour), "text": text}


def _title(title: Words, flavour: Flavoured | None) -> Words:
    name = flavour and flavour.name
    return words("classic.flavour.title", name=name, title=title) if name else title
