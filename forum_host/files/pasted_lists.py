"""A list of cards that is pasted under `setup:` just as it stood in a post.

YAML would run its lines together, or stumble over its bullets, so it is made a block of text.
"""

import re

# A first card may stand beside the key. With a comma there, the lines below may just be wrapped.
_SETUP = re.compile(r"setup:[ \t]*(?:>-?|(?P<card>[^\W_][^,#]*?))?(?:\s+#.*|\s*)", re.IGNORECASE)
_KEY = re.compile(r"[^\W\d][\w -]*:(?:\s|\Z)")
_SIDE = re.compile(r"(?:town|mafia|scum|werewol\w+|cult|third party)(?: [a-d])?:", re.IGNORECASE)
_COUNTED = re.compile(r"[\w -]+: *x?[0-9]{1,2}x?", re.IGNORECASE)
_YAML = re.compile(r"""-(?:\s|\Z)|[{"'|>&!]|\[(?![/*\w=#]+\])|\*\w+\Z|one[ _-]?of *:""", re.I)
_MARKDOWN = re.compile(r"(?:- )?(?:\*[* ]|\*.*\*|•|\|.*\|)")
_MAPPING = re.compile(r"\b(?:card|name|one[ _-]?of) *:", re.IGNORECASE)


def with_pasted_setup(text: str) -> str:
    """Every line keeps its number."""
    lines = text.split("\n")
    keys = ((number, _SETUP.fullmatch(line)) for number, line in enumerate(lines, 1))
    start, key = next(((number, key) for number, key in keys if key), (0, None))
    if key is None:
        return text
    end = next((n for n in range(start, len(lines)) if _ends_it(lines[n])), len(lines))
    below = lines[start:end]
    is_wrapped = ">" in key[0].partition("#")[0] and "," in "".join(below)
    if is_wrapped or not is_bare_list("\n".join([key["card"] or "", *below])):
        return text
    if key["card"]:
        below[0] = f"{key['card']}, {below[0]}"
    lines[start - 1 : end] = ["setup: |", *(f"  {line.strip()}".rstrip() for line in below)]
    return "\n".join(lines)


def is_bare_list(text: str) -> bool:
    """Lines of cards that were not written as YAML."""
    lines = [line for line in text.split("\n") if line.strip() and line.strip()[0] != "#"]
    has_keys = any(_ends_it(line) and not _COUNTED.fullmatch(line) for line in lines)
    if not lines[1:] or has_keys or any(map(_MAPPING.search, lines)):
        return False
    return not _YAML.match(lines[0].strip()) or any(_MARKDOWN.match(x.strip()) for x in lines)


def _ends_it(line: str) -> bool:
    return line.startswith("---") or bool(_KEY.match(line) and not _SIDE.match(line))
