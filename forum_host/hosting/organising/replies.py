"""Takes an organiser's message into their plan: as keys, or as the answer to a question."""

import re
from dataclasses import replace
from typing import Any

from forum_host.files.free_text import is_free_text
from forum_host.files.ready_games import game_called
from forum_host.files.ready_setups import setup_called
from forum_host.files.seat_counts import read_count
from forum_host.files.typed_keys import read_typed_keys
from forum_host.hosting.organising.parsing import from_first_key, ready_name
from forum_host.hosting.organising.plans import FILE, Plan, Question, game_named
from forum_host.reading.commands import without_remark
from forum_host.store.writes import Request

# The forum refuses short PMs, so people pad their answers.
_PADDING = re.compile(r"(?:[ ,.!]+(?:please|thanks|thank you))*[ ,.!]*\Z", re.IGNORECASE)
_AGREES = re.compile(
    r"(?:(?:yes|ok|okay|sure|fine|good|keep|use|that|that['’]s|it|is|sounds|the|usual|default|one"
    r"|please|thanks|thank|you)\b[ ,.!]*)+",
    re.IGNORECASE,
)
_NO_TIME = re.compile(r"(?:none|no|never|any ?time)\b.*", re.IGNORECASE)
_SIZES = ("players", "seats")


def begun(request: Request, post_id: int) -> Plan:
    """With the keys below `/new game`. This and the next two raise `FileError` or `CannotStart`."""
    keys = read_typed_keys(request.keys, FILE)
    return _with_keys(Plan(post_id, is_guided=not {"game", "rules"} & keys.keys()), keys)


def with_name(plan: Plan, name: str) -> Plan:
    """With the words on the command's own line: a game, a number of players, or nothing."""
    if count := read_count(name.replace("-", " ").removeprefix("for ")):
        return replace(plan, keys={"players": str(count)} | plan.keys)
    if not name:
        return plan
    ready, implied = game_named(name)
    return replace(plan, is_guided=False, ready=ready, keys=implied | plan.keys)


def after(plan: Plan, text: str, post_id: int, offered: str | None) -> Plan | None:
    """None if the message says nothing of the game. `offered` is the question's own example."""
    question = plan.answers.get(post_id) or plan.question
    if lines := from_first_key(text):
        keys = read_typed_keys(lines, FILE)
    elif question and (value := _bare_answer(question, text.strip(), offered)):
        keys = {question.value: value}
    else:
        return None
    for key, typed in keys.items():
        if isinstance(typed, str) and not is_free_text([key]):
            keys[key] = _unpadded(typed)
    answers = plan.answers | ({post_id: question} if question else {})
    return _with_keys(replace(plan, answers=answers), keys)


def _bare_answer(question: Question, text: str, offered: str | None) -> str | None:
    if not text or text.startswith("/") or text.endswith("?"):
        return None
    if _AGREES.fullmatch(text):
        return offered
    if question is Question.TITLE:
        return " ".join(text.split())
    words = re.findall(r"[\w-]+", (text := _unpadded(text)).casefold())
    match question:
        case Question.GAME:
            named = [word for word in words if game_called(word) or setup_called(word)]
            counts = [str(count) for count in map(read_count, words) if count and count > 1]
            return "-".join(named + counts[:1]) if len(named) == 1 else None
        case Question.PLAYERS:
            if read_count(text) or text.count(",") > 1:  # a list of names
                return text
            numbers = [word for word in words if read_count(word)]
            return numbers[0] if len(numbers) == 1 else None
        case Question.SETUP:
            named = [word for word in words if setup_called(word)]
            return named[0] if len(named) == 1 else text
    time = re.search(r"\d.*", text)
    return time[0] if time else text


def _unpadded(value: str) -> str:
    return _PADDING.sub("", without_remark(value))


def _with_keys(plan: Plan, keys: dict[str, Any]) -> Plan:
    """What is said last holds, and drops whatever it cannot stand beside."""
    ready = plan.ready
    if not ready and "game" not in keys and plan.is_guided and "rules" in keys:
        keys["game"] = keys.pop("rules")
    if "game" in keys:
        ready, implied = game_named(ready_name(str(keys.pop("game"))))
        keys = implied | keys
    if _NO_TIME.fullmatch(str(keys.get("deadline", ""))):
        keys["deadline"] = None
    earlier = plan.keys
    named = setup_called(keys.get("setup"))
    is_listed = earlier.get("players") and read_count(earlier["players"]) is None
    if keys.keys() & {*_SIZES} or (named and not is_listed):
        earlier = {key: value for key, value in earlier.items() if key not in _SIZES}
    return replace(plan, ready=ready, keys=earlier | keys)
