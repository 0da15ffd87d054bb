"""Picks the messages for votes and rulings."""

from forum_host.rules.classic.events import NOBODY, Target, Voted
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.tally import Entered, Outcome
from forum_host.rules.rulings import Ruled
from forum_host.rules.words import Words, words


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
