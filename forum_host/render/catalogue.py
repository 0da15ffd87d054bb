"""The keyed messages in `templates/*.yaml`, and a game file's own text for any of them.

A message has placeholders and no branches. `{target:name}` is a fact, or a part of one such as
`trade.cost`, with the filters that it goes through. What stands `<<between these>>` is left out
if one of its facts is None, False or empty. True and False show as nothing.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache, reduce
from typing import Any

import yaml

from forum_host.bundled_files import bundled

# These are said where there is no game, so no game file can reword them.
_WITHOUT_A_GAME = ("organising", "doctor")
_PLACEHOLDER = re.compile(r"\{([^{}:]*)(?::([^{}]*))?\}")
_OPTIONAL = re.compile(r"(?ms)^<<(?:(?!>>).)*>>\n|<<.*?>>")  # a whole line takes its end along
_ALWAYS = {"title": "text", "bot": "text", "deadline": "", "topic_url": ""}
LONGEST_MESSAGE = 4000


def built_in(key: str) -> str:
    return _file(key.partition(".")[0])[key]


def all_messages() -> dict[str, str]:
    names = sorted(path.stem for path in bundled("templates").glob("*.yaml"))
    return {key: text for name in names for key, text in _file(name).items()}


def rewordable() -> dict[str, str]:
    messages = all_messages()
    return {key: messages[key] for key in messages if key.partition(".")[0] not in _WITHOUT_A_GAME}


def fill(text: str, facts: Mapping[str, Any], show: Callable[[Any, list[str]], str]) -> str:
    """`show` puts a fact through its filters. What it gives is never searched for placeholders."""

    def optional(found: re.Match[str]) -> str:
        values = (_fact(facts, path) for path, _ in _PLACEHOLDER.findall(found[0]))
        return "" if any(map(_is_missing, values)) else found[0][2:].replace(">>", "", 1)

    def shown(found: re.Match[str]) -> str:
        fact = _fact(facts, found[1])
        if fact is None or isinstance(fact, bool):
            return ""
        return show(fact, found[2].split("|") if found[2] else [])

    return _PLACEHOLDER.sub(shown, _OPTIONAL.sub(optional, text))


def checked(key: str, text: str) -> str:
    """A host's text, with the built-in one's filters where it names none. Raises `ValueError`.

    It can show only what the built-in text shows, so it can leak nothing.
    """
    messages = rewordable()
    if key not in messages:
        near = "".join(f"; did you mean {one}?" for one in get_close_matches(key, messages, 1))
        raise ValueError(f"there is no message {key}{near or '.'} `forum-host wording` lists them.")
    if not text.strip() or len(text) > LONGEST_MESSAGE:
        raise ValueError(f"{key}: write 1 to {LONGEST_MESSAGE:,} characters")
    allowed = [*_PLACEHOLDER.findall(messages[key]), *_ALWAYS.items()]
    names = ", ".join(dict.fromkeys(f"{{{path}}}" for path, _ in allowed))

    def whole(found: re.Match[str]) -> str:
        for path, filters in allowed:
            if found[1].strip() == path and found[2] in (None, filters):
                return f"{{{path}:{filters}}}"
        raise ValueError(f"{key}: it has no placeholder {found[0]}. It has {names}.")

    if "{proof}" in messages[key] and "{proof}" not in text:
        raise ValueError(f"{key}: keep {{proof}}, which `forum-host verify` reads.")
    if re.search("[{}]", _PLACEHOLDER.sub("", text)):
        raise ValueError(f"{key}: braces stand singly around a placeholder. It has {names}.")
    if "<<" in _OPTIONAL.sub("", text):
        raise ValueError(f"{key}: close each << with >>, after the words that may be dropped.")
    return _PLACEHOLDER.sub(whole, text)


def _is_missing(fact: Any) -> bool:
    return not fact and type(fact) not in (int, float)  # seat 0 is a seat


def _fact(facts: Mapping[str, Any], path: str) -> Any:
    def part(whole: Any, name: str) -> Any:
        return whole[name] if isinstance(whole, Mapping) else whole and getattr(whole, name)

    return reduce(part, path.split("."), facts)


@cache
def _file(name: str) -> dict[str, str]:
    source = (bundled("templates") / f"{name}.yaml").read_text(encoding="utf-8")
    return dict(_flat(name, yaml.load(source, yaml.CBaseLoader)))


def _flat(key: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value.rstrip("\n")
    else:
        for name, inner in value.items():
            yield from _flat(f"{key}.{name}", inner)
