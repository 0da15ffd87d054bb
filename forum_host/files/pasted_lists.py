"""A list of cards that is pasted under `setup:` just as it stood in a post.

YAML would run its lines together, or stumble over its bullets, so it is made a block of text.
"""

import re

_SETUP = re.compile(r"setup:[ \t]*(?:#.*)?", re.IGNORECASE)
_KEY = re.compile(r"[\w -]+:(?:\s|\Z)")
_YAML = re.compile(r"""-(?:\s|\Z)|[{"'|>&!]|\[(?![/*\w=#]+\])|\*\w+\Z|one[ _-]?of *:""", re.I)
_SIDE = re.compile(r"(?:town|mafia|scum|werewol\w+|cult|third party)(?: [a-d])?:", re.IGNORECASE)
_COUNTED = re.compile(r"[\w -]+: *x?[0-9]{1,2}x?", re.IGNORECASE)
_MAPPING = re.compile(r"\b(?:card|name) *:", re.IGNORECASE)


def with_pasted_setup(text: str) -> str:
    """Every line keeps its number."""
    lines = text.split("\n")
    start = next((n for n, line in enumerate(lines, 1) if _SETUP.fullmatch(line)), len(lines))
    end = next((n for n in range(start, len(lines)) if _ends_it(lines[n])), len(lines))
    if is_bare_list("\n".join(lines[start:end])):
        block = (line.strip() for line in lines[start:end])
        lines[start - 1 : end] = ["setup: |", *(f"  {line}" if line else "" for line in block)]
    return "\n".join(lines)


def is_bare_list(text: str) -> bool:
    """Lines of cards that were not written as YAML."""
    lines = [line for line in text.split("\n") if line.strip() and line.strip()[0] != "#"]
    has_keys = any(_ends_it(line) and not _COUNTED.fullmatch(line) for line in lines)
    is_yaml = not lines[1:] or has_keys or _YAML.match(lines[0].strip())
    return not (is_yaml or any(map(_MAPPING.search, lines)))


def _ends_it(line: str) -> bool:
    return line.startswith("---") or bool(
        _KEY.match(line) and line[0].isalpha() and not _SIDE.match(line)
    )
