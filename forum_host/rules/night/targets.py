"""The words after an order's verb: whom it names, who performs it, and `with` what."""

import re

from forum_host.rules.night import phrases
from forum_host.rules.night.book import Ability, Effect
from forum_host.rules.night.refusals import Refused
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words

_NO_TARGET = {"", "tonight", "please", "tonight please", "now", "all", "everyone"}
_ONESELF = {"me", "myself", "self"}
_THEMSELF = {"themself", "themselves", "himself", "herself"}


def living_target(village: Village, typed: str, found: tuple[Seat, ...]) -> Seat:
    """`found` is what the roster made of `typed`."""
    if not found:
        raise Refused("unknown_name", typed=typed)
    if len(found) > 1:
        raise Refused("ambiguous_name", typed=typed, candidates=found)
    if found[0] in village.deaths:
        raise Refused("dead_target", target=found[0])
    return found[0]


def without_boosts(
    village: Village, words: str, ability: Ability, roster: Roster
) -> tuple[str, tuple[str, ...]]:
    """C17: the rest of `Ann with strongman by Otto`, and the traits that it asks for."""
    names = [role.name for role in village.book.roles if role.is_boost]
    one = rf"(?:(?:my|the|a) )?(?:{'|'.join(map(re.escape, names))})"
    asking = rf",? \(?(?:with|using|as) {one}(?:(?:,| and| &|, and)(?: with)? {one})*\b\)?"
    found = re.search(asking, f" {words}", re.IGNORECASE) if names else None
    if not found:
        return words, ()
    rest = (found.string[: found.start()] + found.string[found.end() :]).strip()
    # `/swap Ann with Ninja` may name a player.
    if roster.exactly(found[0].split()[-1]) is not None and not roster.split(rest)[1:]:
        return (words, ()) if ability.targets > 1 else (rest, _among(names, found[0]))
    return rest, _among(names, found[0])


def _among(names: list[str], typed: str) -> tuple[str, ...]:
    return tuple(name for name in names if name in typed.casefold())


def named_in(
    village: Village, ability: Ability, words: str, sender: Seat, roster: Roster
) -> tuple[Seat, ...]:
    if ability.targets == 1:
        return (target(village, words, sender, roster),)
    if ability.targets == 0 and _plain(words) in _NO_TARGET:
        return ()
    if ability.effect is Effect.COMMUTE:
        raise Refused("commute_form")
    first, rest = split_at({"to", "onto", "at", "with"}, words.removeprefix("from "), roster)
    names = roster.split(first) + roster.split(rest or "")
    if len(names) == 1:  # `Ann Ann`, or `Ann me`, which the roster does not take for a list
        names = names[0].split()
    if not names or len(names) != ability.targets:
        many = {0: "none", 2: "two"}.get(ability.targets, "more")
        count = Words(f"night.targets.{many}", {"count": ability.targets})
        raise Refused("target_count", targets=count, form=phrases.form(ability))
    return tuple(
        target(village, names[0] if _means_first(name, roster) else name, sender, roster)
        for name in names
    )


def _means_first(typed: str, roster: Roster) -> bool:
    return _plain(typed) in _THEMSELF and roster.exactly(typed) is None


def _plain(typed: str) -> str:
    return typed.casefold().strip(" .!")


def target(village: Village, typed: str, sender: Seat, roster: Roster) -> Seat:
    if not typed.strip():
        raise Refused("one_target")
    if roster.exactly(typed) is None:
        if _plain(typed) in _ONESELF:
            return sender
        if sum(bool(roster.find(name, near=False)) for name in roster.split(typed)[:4]) > 1:
            raise Refused("one_target")
    if not (found := roster.find(typed)):
        doubt = roster.doubt(typed)
        if doubt.seats:
            raise Refused("unsure_name", typed=typed, candidates=doubt.seats)
        if doubt.host:
            raise Refused("host_name", typed=typed)
    return living_target(village, typed, found)


def split_at(joints: set[str], text: str, roster: Roster) -> tuple[str, str | None]:
    """`X by Y`. The first word never splits it, since a player may be called `by`."""
    words = text.split()
    if roster.exactly(text) is None:
        for index, word in enumerate(words[1:], 1):
            if word.casefold() in joints:
                return " ".join(words[:index]).rstrip(","), " ".join(words[index + 1 :])
    return text, None
