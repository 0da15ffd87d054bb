"""What is said of the hosts' own cards. Names and sides are text, and the rest is Markdown."""

from forum_host.rules.classic import pages
from forum_host.rules.classic.chats import OWN_CHAT
from forum_host.rules.classic.manual import notes
from forum_host.rules.classic.manual.cards import Face
from forum_host.rules.classic.state import State
from forum_host.rules.night import answers, phrases
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words


def title(face: Face) -> Words:
    return words("classic.manual.title", name=face.name, side=face.side)


def quoted(text: str) -> Words:
    """In a quote, a fence or tag that is left open cannot swallow the rest of a public post."""
    return words("classic.manual.quoted", text=text)


def card_view(face: Face, *, is_public: bool) -> pages.CardView:
    text = quoted(face.public_text) if is_public else words("classic.manual.text", text=face.text)
    return {
        "side": face.side,
        "role": face.name,
        "title": title(face),
        "power": text,
        "goal": words("classic.manual.goal"),
        "orders": [],
    }


def chat_lines(village: Village, seat: Seat) -> list[Words]:
    return [
        words("classic.manual.in_chat", name=key.removeprefix(OWN_CHAT), seats=sorted(x.members))
        for key, x in village.chats.items()
        if seat in x.members
    ]


def nights(village: Village) -> list[Words]:
    """Only the hosts' rulings: what the players wrote is never published."""
    return [
        words("night.history", night=one.night, idle=False, lines=rulings)
        for one in village.nights
        if (rulings := [*map(phrases.overrule, one.overrules)])
    ]


def status_lines(state: State, seat: Seat) -> list[Words]:
    village = state.village
    lines = chat_lines(village, seat) if seat in village.living else []
    if not village.over:
        count = len(notes.of_seat(state, seat))
        lines.append(words("classic.manual.standing", night=village.number, count=count))
    return lines + answers.report_lines(village, seat)
