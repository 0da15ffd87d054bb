"""The commands in a host's message, found by the players' rules but with their Markdown kept.

Flavour text and announcements are passed on as typed, so each command needs its line of the raw
text. Every line that may be one is numbered, and the cooked text shows which numbers stand as the
host's own lines.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass

from forum_host.reading.cooking import cook
from forum_host.reading.emails import cut_history
from forum_host.reading.limits import MAX_NESTING, MAX_RAW_CHARACTERS
from forum_host.reading.markup.plain_text import plain_line
from forum_host.reading.orders.styles import FIGURES_OF_SPEECH, LINE_START, VERB, Styles
from forum_host.reading.page import read_page
from forum_host.reading.pasting import CODE_SPAN, on_own_lines, with_pasted
from forum_host.reading.posts.cutting import without_comments

_COMMAND = re.compile(rf"{LINE_START}/({VERB})(?![\w/]|\.\w|['’]\w)")
_TAG = re.compile(rf"\s*\[({VERB})\].*\[/\1\]\s*", re.IGNORECASE)
_AFTER_OPENER = re.compile(
    r"\A(?:[ >]|\[(?:quote|chat|code)[^\]]*\]|<(?:pre|code)>)+", re.IGNORECASE
)
_NUMBERED = re.compile(r"\ue000([0-9]+)\ue001")
_WRAPPER = re.compile(r"(\*{1,3}|__|`)|\[([bi])\]", re.IGNORECASE)
_REMARK = re.compile(r"(?:^|\s)(?:--|–|—)(?:\s.*|$)")
_PLAYERS_TAGS = {"vote", "unvote", "post"}  # which a host may cite or announce


@dataclass(frozen=True)
class CommandLine:
    verb: str  # lower case, and perhaps unknown
    words: str  # the rest of its line, as Markdown
    below: str = ""  # the Markdown from there to the next command line
    is_own: bool = True  # else it is in a quote, code or struck-out text, and commands nothing


def find_commands(
    raw: str, verbs: Collection[str], bot: str, *, take_all: Collection[str] = ()
) -> list[CommandLine]:
    """In order. A slash makes any word a command; `##`, `!`, `@bot` and tags, only `verbs`.

    Below a command in `take_all`, the rest of the message is its text and commands nothing.
    """
    raw = _tidy(raw)
    pasted = [code.span() for code in CODE_SPAN.finditer(raw) if _COMMAND.match(code[0][1:])]
    lines = on_own_lines(raw, pasted).split("\n")
    styles = Styles(verbs, bot)
    heads = {number: head for number, line in enumerate(lines) if (head := _head(line, styles))}
    numbered = [
        f"{line[: heads[number].end()]}\ue000{number}\ue001{line[heads[number].end() :]}"
        if number in heads
        else line
        for number, line in enumerate(lines)
    ]
    page = read_page(cook("\n".join(numbered)))
    page = with_pasted(page, _NUMBERED.search)
    own = {int(number) for number in _NUMBERED.findall(page.own_text())}
    if page.depth > MAX_NESTING:
        own.clear()
    if takers := [number for number in own & heads.keys() if heads[number][0].lower() in take_all]:
        last = min(takers)
        own = {number for number in own if number <= last}

    found = []
    for number, head in heads.items():
        end = min((other for other in own if other > number), default=len(lines))
        below = "\n".join(lines[number + 1 : end]).rstrip() if number in own else ""
        found.append(CommandLine(plain_line(head[0]).lower(), _words(head), below, number in own))
    return found


def _tidy(raw: str) -> str:
    text = re.sub("[\0\ue000\ue001]", "\ufffd", cut_history(raw)[:MAX_RAW_CHARACTERS])
    return without_comments(re.sub(r"\r\n?", "\n", text))


def _head(line: str, styles: Styles) -> re.Match[str] | None:
    """The verb in the line as typed, if the line would be a command outside quotes and code."""
    plain = styles.slashed(plain_line(_AFTER_OPENER.sub("", line)))
    command, tag = _COMMAND.match(plain), _TAG.fullmatch(plain)
    if command and command[1].lower() not in FIGURES_OF_SPEECH:
        verb = command[1]
    elif tag and tag[1].lower() in styles.words and tag[1].lower() not in _PLAYERS_TAGS:
        verb = tag[1]
    else:
        return None
    typed = r"(?:\\?_)?".join(map(re.escape, verb))  # `/house_rules` has lost its underscore
    return re.search(rf"(?<![\w@]){typed}(?![^\W_])", line)


def _words(head: re.Match[str]) -> str:
    """Without the marks that wrap the command, or only its verb."""
    before, words = head.string[: head.start()], head.string[head.end() :].strip()
    words = words.removesuffix("\\")
    for wrapper in _WRAPPER.finditer(before.lstrip().removeprefix("* ")):
        closer = re.escape(wrapper[1] or f"[/{wrapper[2]}]")
        words, is_closed = re.subn(rf"\A:?{closer}", "", words, flags=re.IGNORECASE)
        if not is_closed:
            words = re.sub(
                rf"{closer}(?:[.!]?\Z|(?= +(?:--|–|—) ))", "", words, flags=re.IGNORECASE
            )
    if before.endswith("["):
        words = re.sub(r"\A\\?\]|\\?\[/[^\[\]]*\]\Z", "", words)
    return words.removeprefix(":").strip()


def without_remark(words: str) -> str:
    return _REMARK.sub("", words)
