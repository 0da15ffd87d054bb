"""Text that was probably meant as an order but is none. The answer gives the line to copy."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice

from rapidfuzz.distance import OSA

from forum_host.reading.limits import MAX_ORDERS
from forum_host.reading.markup.plain_text import plain_text
from forum_host.reading.message import Order
from forum_host.reading.orders import reads_as_sentence
from forum_host.reading.orders.styles import EVERYDAY_VERBS, FIGURES_OF_SPEECH, VERB
from forum_host.reading.page import MASK, Page
from forum_host.reading.players import Players, opening_name

# What must stand before a verb in its sentence. The more people talk in a place, the stricter.
_I_WILL = (
    r"\b(?:i|i['’](?:ll|m|d like to)|i (?:will|shall|am|want to|wanna|choose to|would like to)"
    r"|please|pls)(?: going to| gonna| be)?(?: just| now)? (?:night ?)?\Z"
)
_WE_WILL = r"\b(?:we|we['’](?:ll|re)|we (?:will|are)|let['’]?s)(?: going to| gonna)? \Z"
IN_A_POST = re.compile(_I_WILL, re.IGNORECASE)
IN_A_CHAT = re.compile(rf"{_I_WILL}|{_WE_WILL}|\A\W*(?:(?:ok|okay|so|fine)\W+)?\Z", re.IGNORECASE)
IN_A_PM = re.compile("")

_COMMAND = re.compile(
    rf"(?:(?<![\w/:])(/ ?|\#\#|!)|\[)({VERB})(?!/|\.\w)\]?[ :=]*+([^\n\[\]]{{0,200}})"
)
_NEAR = 150
_SENTENCE_END = re.compile(r"\n|(?<=[.!?]) ")
_DOUBT = re.compile(r"(?:\b(?:not|never|if|whether)|n['’]t)\b", re.IGNORECASE)
_GOES_ON = re.compile(r",? (to|by|then|or|else|and) |, ")
_NO_NAME = re.compile(r"(?:nobody|no one|tonight|roles)\b", re.IGNORECASE)
_TRADE = re.compile(r"(?:\$|[0-9]|all\b).*\w", re.IGNORECASE)
_TONIGHT = re.compile(r"\b(?:tonight|please)\b", re.IGNORECASE)
_REMARK = re.compile(r"\s(?:--|–|—)\s.*")


def commands_near(page: Page, meanings: Mapping[str, str]) -> Iterator[Order]:
    """Commands that are mistyped, or are in mid-line, a quote or code."""
    for found in islice(_COMMAND.finditer(plain_text(page.text)), MAX_ORDERS):
        word = found[2].lower()
        verb = meanings.get(word)
        if verb is None and found[1] and word not in {*FIGURES_OF_SPEECH, "vote", "unvote"}:
            verb = verb_near(word, set(meanings.values()) - EVERYDAY_VERBS)
        if verb and verb not in EVERYDAY_VERBS:
            yield Order(verb, _REMARK.sub("", found[3]).strip(" ."))


def sentences_near(
    page: Page, meanings: Mapping[str, str], players: Players, lead: re.Pattern[str]
) -> Iterator[Order]:
    """Orders in plain English: "I'll protect Ann tonight"."""
    pattern, forms = _verb_forms(tuple(meanings.items()))
    text = page.own_text().replace(MASK, "")
    for found in islice(pattern.finditer(text), 4 * MAX_ORDERS):
        verb = forms.get(found[1].lower())
        before = _SENTENCE_END.split(text[max(0, found.start() - _NEAR) : found.start()])[-1]
        rest = _SENTENCE_END.split(text[found.end() : found.end() + _NEAR])[0]
        if not verb or _DOUBT.search(before) or (lead is not IN_A_PM and rest.endswith("?")):
            continue
        is_command = not before.strip() and _TONIGHT.search(rest)  # "Kill Ann tonight."
        if (is_command or lead.search(before)) and (words := _words_after(verb, rest, players)):
            yield Order(verb, words)


@lru_cache(maxsize=32)
def _verb_forms(meanings: tuple[tuple[str, str], ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    forms = {
        form: verb
        for word, verb in meanings
        for form in (word, f"{word.removesuffix('e')}ing")
        if verb not in EVERYDAY_VERBS
    }
    verbs = "|".join(map(re.escape, forms))
    # The look ahead spares most words the whole list.
    openings = "|".join(sorted({re.escape(form[:2]) for form in forms}))
    return re.compile(
        rf"\b(?={openings})({verbs})[ :=→–-]+(?:(?:on|at|with|target:?|is) )?", re.IGNORECASE
    ), forms


def _words_after(verb: str, rest: str, players: Players) -> str:
    if name := opening_name(rest, players):
        joint = _GOES_ON.match(rest, len(name))
        if joint and (second := opening_name(rest[joint.end() :], players)):
            return (
                f"{name} {joint[1]} {second}" if joint[1] in ("to", "by") else f"{name}, {second}"
            )
        return name
    if other := _NO_NAME.match(rest):
        return "" if other[0].lower() == "tonight" and verb != "commute" else other[0]
    if verb in ("buy", "sell") and (trade := _TRADE.match(rest)):
        return trade[0]
    role = rest.removeprefix("the ").strip(" .!")
    return role if verb == "pick" and len(role.split()) <= 4 and not reads_as_sentence(role) else ""


def verb_near(word: str, verbs: Iterable[str]) -> str | None:
    """The verb that the word mistypes, cuts short, or runs together with another word."""
    for verb in sorted(verbs, key=lambda verb: (OSA.distance(word, verb), verb)):
        if len(word) < 3:
            if word == night_initials(verb):
                return verb
            continue
        typos = 0 if len(verb) < 3 else 1 if len(verb) < 6 else 2
        if word[0] != verb[0]:
            typos = min(typos, 1)
        is_run_together = len(verb) > 3 and (word.startswith(verb) or word.endswith(verb))
        if is_run_together or verb.startswith(word) or OSA.distance(word, verb) <= typos:
            return verb
    return None


def night_initials(verb: str) -> str:
    """Players write "nk" for "night kill". Empty where the two letters mean something else."""
    return "" if verb[0] in "aeioubp" else f"n{verb[0]}"
