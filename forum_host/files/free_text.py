"""Keys that hold a person's own words, where a `#` may be a word and not a comment."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from forum_host.files.validation import normal_key

_TEXTS = {"title", "intro", "house_rules", "text", "note", "flip", "score_column", "case"}
_GROUPS_OF_TEXTS = {"role_names", "terms", "phases", "texts", "wording"}
_PATHS = {"templates", "draft_scores", "database", "key_file"}

_NUMBER = re.compile(r"\d+\b|[IVXL]+\b(?! [a-z]|['’])")
# Words and marks after which a sentence cannot be over.
_UNFINISHED = re.compile(
    r"(?:[,(&]|\b(?:the|an?|in|on|at|to|of|with|by|for|from|and|or|is|use|type|see|join|press"
    r"|channel|number|no\.))\Z",
    re.IGNORECASE,
)
_LIST_ITEM = re.compile(r"(?:[-+*]|[0-9]{1,3}[.)]) ")
NEAR = 200  # characters that are looked at on either side of a mark


class Hash(Enum):
    TEXT = auto()
    COMMENT = auto()
    EITHER = auto()


def is_free_text(keys: Sequence[str]) -> bool:
    """`keys` lead from the top of the file to the value."""
    *outer, last = [normal_key(key) for key in keys] or [""]
    is_role_name = last == "name" and bool(outer)  # the game's own name is one word
    return last in _TEXTS or is_role_name or not _GROUPS_OF_TEXTS.isdisjoint(outer)


def is_path(keys: Sequence[str]) -> bool:
    return bool(keys) and normal_key(keys[-1]) in _PATHS and not is_free_text(keys)


def read_hash(text: str, at: int) -> Hash:
    """What a person would take the `#` at this place in unquoted free text for."""
    line = text[max(0, at - NEAR) : at].rpartition("\n")[2]
    after = text[at : at + NEAR].partition("\n")[0].lstrip("#").rstrip()
    before, is_joined = line.rstrip(), not after.startswith(" ")
    words = without_comment(after).strip()
    if not before:
        return Hash.TEXT if after[:1].isalnum() and ": " not in after else Hash.COMMENT
    is_wanted = bool(_NUMBER.match(words) or _UNFINISHED.search(before.rpartition(" ")[2]))
    if len(line) - len(before) > 1:  # set apart, as comments are
        is_new_sentence = before.endswith((".", "!", "?"))
        return Hash.EITHER if is_joined and (is_wanted or is_new_sentence) else Hash.COMMENT
    if is_joined or not words or _NUMBER.fullmatch(words):
        return Hash.TEXT
    is_heading = before.endswith(":") and words[0].isupper()
    return Hash.EITHER if is_wanted or is_heading else Hash.COMMENT


def without_comment(line: str) -> str:
    return re.split(r" {2,}# ", line, maxsplit=1)[0].rstrip()


def with_list_lines(folded: str, source: str) -> str:
    """YAML folds a text's lines into one, which would run a Markdown list together."""
    position = 0
    for line in map(str.strip, source.split("\n")):
        if (start := folded.find(line, position)) < 0:
            continue
        if _LIST_ITEM.match(line) and re.fullmatch(r"\S ", folded[max(0, start - 2) : start]):
            folded = f"{folded[: start - 1]}\n{folded[start:]}"
        position = start + len(line)
    return folded
