"""Taking pieces out of a text so that a reader cannot tell that they were there.

A stray blank line or an empty `****` would mark a post as the Godfather's.
"""

import re

from forum_host.reading.markup.plain_text import STYLE_TAGS
from forum_host.reading.page import Span

_SPACE = " \t\n"
_PLACEHOLDER = "\0"
_NEAR = 200  # how far from a cut its leftovers are looked for
_TAGS = f"details|{STYLE_TAGS}"
_OPENING_TAG = rf"\[({_TAGS})(?:[= ][^\[\]\n]*)?\]|<(\w+)[^<>\n]*>"
_OPENER = re.compile(rf"(?:{_OPENING_TAG}|[*_`(\"“]|\\?\[)\Z", re.IGNORECASE)
_CLOSERS = {"*": "*", "`": "`", "_": "_", "(": ")", '"': '"', "“": "”", "[": "]", "\\[": "\\]"}
_CLOSING_TAG = rf"\[/({_TAGS})\]|</(\w+)>"
_OPENS = re.compile(rf"(?:(?<!\S)[*_]+|[(“]|{_OPENING_TAG})\Z", re.IGNORECASE)
_CLOSES = re.compile(rf"[*_]+(?![^\s.,;:!?)])|[.,;!?)”]+(?!\w)|{_CLOSING_TAG}", re.IGNORECASE)
_FIRST_MARK = re.compile(rf"\*{{1,3}}(?=[^\s*])|{_OPENING_TAG}", re.IGNORECASE)
_LAST_MARK = re.compile(rf"(?:(?<=[^\s*])\*{{1,3}}|{_CLOSING_TAG})\Z", re.IGNORECASE)

_LINE_MARKS = re.compile(r"\s*(?:(?:[-+*•]|#{1,6}|[0-9]{1,9}\\?[.)])(?:\s+|\Z))+")
_PUNCTUATION_LINE = re.compile(r"[.,;!\\]+(?=\n|\Z)")
_NUMBER = re.compile(r" *([0-9]{1,9})(?=[.)](?: |\Z))")
_LABEL = re.compile(r"[#*_ -]*[^\W_][\w'’.]*(?: [\w'’]+){0,3}\**:[*_]*")
_ORDERS_HEADING = re.compile(r"[#*_ ]*(?:(?:\w+ )?(?:order|action)s?|P\.?S\.?)[*_]*", re.IGNORECASE)
_RULE = re.compile(r"[-*_= ]{3,}")


def without_comments(raw: str) -> str:
    """Cut every closed `<!-- comment -->`."""
    parts: list[str] = []
    gap, position = "", 0
    while (start := raw.find("<!--", position)) >= 0 and (end := raw.find("-->", start + 2)) >= 0:
        piece = raw[position:start]
        if kept := piece.strip(_SPACE):
            parts += _wider(gap, _space_before(piece)), kept
            gap = ""
        gap = _wider(gap, _space_after(piece))
        position = end + len("-->")
    if not position:
        return raw
    last = raw[position:]
    return ("".join(parts) + _wider(gap, _space_before(last)) + last.lstrip(_SPACE)).strip(_SPACE)


def cut(text: str, spans: list[Span]) -> str:
    """Cut the spans, which are few, in order and apart, and close each gap."""
    runs: list[Span] = []
    for start, end in spans:
        if runs and text[runs[-1][1] : start].strip(_SPACE + ",;") in ("", "and", "&"):
            start = runs.pop()[0]  # neighbours share their wrappers and their label
        runs.append((start, end))
    runs = [_without_shared_marks(text, *run) for run in runs]
    starts = [start for start, _ in runs] + [len(text)]
    kept = text[: starts[0]]
    for (start, end), next_start in zip(runs, starts[1:], strict=True):
        # A placeholder for the next span keeps `_join` from taking this for the text's end.
        mark = _PLACEHOLDER if end <= next_start < len(text) else ""
        kept = _join(kept, text[start:end], text[end:next_start] + mark).removesuffix(mark)
    return kept


def _without_shared_marks(text: str, start: int, end: int) -> Span:
    """In `**Hello⏎/kill Ann**` the last two stars belong to what stays."""
    piece = text[start:end]
    first, last = _FIRST_MARK.match(piece), _LAST_MARK.search(piece, max(0, len(piece) - _NEAR))
    if first and _is_shared(first, piece, text[end:]):
        start += first.end()
    if last and _is_shared(last, piece, text[:start]):
        end -= len(last[0])
    return start, max(start, end)


def _is_shared(mark: re.Match[str], piece: str, other_side: str) -> bool:
    name = mark[1] or mark[2]
    pair = re.compile(rf"[\[<]/?{name}\b" if name else re.escape(mark[0]), re.IGNORECASE)
    return len(pair.findall(piece)) == 1 and pair.search(other_side) is not None


def _join(before: str, piece: str, after: str) -> str:
    before, after = _without_empty_wrappers(before, after)
    left, right = before.rstrip(_SPACE), after.lstrip(_SPACE)
    left_gap, right_gap = before[len(left) :], _space_before(after)
    starts_line = not left or "\n" in left_gap
    if not starts_line and _LINE_MARKS.fullmatch(line := _last_line(left)):
        if right and "\n" not in right_gap and not _PUNCTUATION_LINE.match(right):
            return f"{left} {right}"  # the item or heading goes on
        return _join(left[: -len(line)], line + " " + piece, after)
    if starts_line and "\n" not in right_gap and (stop := _PUNCTUATION_LINE.match(right)):
        return _join(before, piece, right[stop.end() :])

    if not right or "\n" in right_gap:
        is_last = not right or right_gap.count("\n") > 1
        if not starts_line or not right or (is_last and left_gap.count("\n") == 1):
            left, left_gap = _without_label(left, left_gap)
        if starts_line and (number := _NUMBER.match(piece)):
            right = _renumbered(right, int(number[1]))
    if not right:
        line = _last_line(left)
        return (left[: -len(line)] if _RULE.fullmatch(line) else left).rstrip(_SPACE + "\\")
    line = right.partition("\n")[0]
    if _RULE.fullmatch(line):
        if not left or line.startswith("=") or _RULE.fullmatch(_last_line(left)):
            rest = right[len(line) :]
            gap = _wider(left_gap, _space_before(rest)) if left else ""
            return left + gap + rest.lstrip(_SPACE)
        right_gap = "\n\n"  # or the rule would underline the text before it as a heading
    return _join_words(left, left_gap, right_gap, right) if left else right


def _join_words(left: str, left_gap: str, right_gap: str, right: str) -> str:
    if not right_gap and _CLOSES.match(right):
        if right[0] in ".,;" and left[-1] in ".,;!?":  # "Well, [kill]…[/kill], no"
            return left + right[1:] if left[-1] not in ",;" else left[:-1] + right
        return left + right
    if not left_gap and _OPENS.search(left, max(0, len(left) - _NEAR)):
        return left + right
    gap = _wider(left_gap, right_gap) or " "
    return (left.removesuffix("\\") if gap.count("\n") > 1 else left) + gap + right


def _without_empty_wrappers(before: str, after: str) -> tuple[str, str]:
    for _ in range(10):
        left, right = before.rstrip(_SPACE), after.lstrip(_SPACE)
        opener = _OPENER.search(left, max(0, len(left) - _NEAR))
        if opener is None:
            break
        if opener[1] or opener[2]:
            closer = f"[/{opener[1]}]" if opener[1] else f"</{opener[2]}>"
        else:
            closer = _CLOSERS[opener[0]]
            # In `**a** [kill]…[/kill] **b**` the stars belong to the neighbours.
            if closer == opener[0] and (left != before or right != after):
                break
        if right[: len(closer)].lower() != closer.lower():
            break
        before, after = left[: opener.start()], right[len(closer) :]
    return before, after


def _without_label(left: str, gap: str) -> tuple[str, str]:
    """Drop a line such as "Night action:" that would be left with nothing to introduce."""
    line = _last_line(left)
    if len(line) > 60 or not (_LABEL.fullmatch(line) or _ORDERS_HEADING.fullmatch(line)):
        return left, gap
    rest = left[: -len(line)]
    return rest.rstrip(_SPACE), _space_after(rest)


def _renumbered(text: str, number: int) -> str:
    """Move up the list items that followed item `number`."""
    lines = text.split("\n")
    for index, line in enumerate(lines):
        item = _NUMBER.match(line)
        if item and int(item[1]) == number + 1:
            lines[index] = f"{line[: item.start(1)]}{number}{line[item.end() :]}"
            number += 1
        elif line and not line.startswith(" "):
            break
    return "\n".join(lines)


def _wider(first: str, second: str) -> str:
    """The gap that stays: the one with more line ends, and the indent of the text after it."""
    ends = max(first.count("\n"), second.count("\n"))
    if not ends:
        return first or second
    return "\n" * ends + (second if "\n" in second else first).rpartition("\n")[2]


def _last_line(text: str) -> str:
    return text[text.rfind("\n") + 1 :]


def _space_before(text: str) -> str:
    return text[: len(text) - len(text.lstrip(_SPACE))]


def _space_after(text: str) -> str:
    return text[len(text.rstrip(_SPACE)) :]
