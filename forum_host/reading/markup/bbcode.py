"""Discourse's BBCode as a markdown-it plugin. A tag without its partner stays text."""

import re
from collections import defaultdict
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from forum_host.reading.markup.quotes import QUOTATION_MARKS, read_quote_header

_BLOCK_OPENER = re.compile(
    r"\[(quote|chat|details|spoiler|code|wrap|grid|alive|votecount)(?:[= ]([^\]\n]{0,1000}))?\]",
    re.IGNORECASE,
)
_INLINE_TAG = re.compile(r"\[(/?)(b|i|u|s|code|spoiler|vote|v|unvote|uv)\]", re.IGNORECASE)
_DATE = re.compile(r"\[date=\"?([0-9-]{8,10})\"?( [^\]\n]{0,300})?\]", re.IGNORECASE)
_DATE_OPTION = re.compile(r"\b(time|timezone|format|calendar)=(?:[\"“]([^\"”]*)[\"”]|(\S+))")

_LABEL_NESTING = 6
_BLOCK_CLASSES = {"wrap": "d-wrap", "grid": "d-image-grid", "chat": "chat-transcript"}
_PLUGIN_TAGS = {"vote", "v", "unvote", "uv", "alive", "votecount"}
_INLINE_HTML = {
    **{tag: (f'<span class="bbcode-{tag}">', "</span>") for tag in "bius"},
    "code": ("<code>", "</code>"),
    "spoiler": ('<span class="spoiler">', "</span>"),
    **dict.fromkeys(("vote", "v"), ('<span class="vote">VOTE: ', "</span>")),
    **dict.fromkeys(("unvote", "uv"), ('<span class="vote">UNVOTE', "</span>")),
}


def bbcode(markdown: MarkdownIt) -> None:
    """Reads `topic_id` and `vote_plugin` from the environment, and adds to its `dropped`."""
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.after("fence", "bbcode", _block, {"alt": interrupts})
    markdown.inline.ruler.before("link", "bbcode", _inline)
    markdown.core.ruler.after("inline", "bbcode", _pair_inline_tags)


def _block(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    if state.is_code_block(first):
        return False
    line = _line(state, first)
    opener = _BLOCK_OPENER.match(line)
    if opener is None:
        return False
    tag, rest = opener[1].lower(), line[opener.end() :]
    if tag in _PLUGIN_TAGS and not state.env["vote_plugin"]:
        return False
    inside, after_closer = _split_at_last(rest, f"[/{tag}]")
    if rest:
        # The forum takes any closing bracket at the line's end for this tag's.
        last = first if inside != rest and rest.endswith("]") else None
    else:
        last = _closing_line(state, tag, first, end)
    if last is None or silent:
        return last is not None

    if after_closer:
        state.env["dropped"].append(after_closer.strip())
    if tag == "code":
        code = inside or state.getLines(first + 1, last, state.blkIndent, False)
        state.push("fence", "code", 0).content = code
    else:
        before, after = _block_html(tag, opener[2] or "", state.env["topic_id"])
        state.push("html_block", "", 0).content = before
        state.level += 1  # markdown-it bounds its recursion by this
        if rest:
            state.push("paragraph_open", "p", 1)
            inline = state.push("inline", "", 0)
            inline.content, inline.children = inside.strip(), []
            state.push("paragraph_close", "p", -1)
        else:
            line_max, state.lineMax = state.lineMax, last
            state.md.block.tokenize(state, first + 1, last)
            state.lineMax = line_max
        state.level -= 1
        state.push("html_block", "", 0).content = after
    state.line = last + 1
    return True


def _split_at_last(text: str, closer: str) -> tuple[str, str]:
    found = list(re.finditer(re.escape(closer), text, re.IGNORECASE))
    return (text[: found[-1].start()], text[found[-1].end() :]) if found else (text, "")


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _closing_line(state: StateBlock, tag: str, first: int, end: int) -> int | None:
    # One scan pairs every opener that it passes, or many unclosed tags would take square time.
    pairs: dict[int, int | None] = state.env.setdefault(f"{tag} {end} {state.level}", {})
    if first not in pairs:
        waiting = []
        for number in range(first, end):
            line = _line(state, number).lower()
            if number > first and line and state.sCount[number] < state.blkIndent:
                break
            opener = _BLOCK_OPENER.fullmatch(line)
            if number == first or (opener and opener[1] == tag):
                waiting.append(number)
                pairs[number] = None
            elif line == f"[/{tag}]":
                pairs[waiting.pop()] = number
                if not waiting:
                    break
    return pairs.get(first)


def _block_html(tag: str, attributes: str, topic_id: int | None) -> tuple[str, str]:
    if tag == "quote":
        return _quote_opening(attributes, topic_id), "</blockquote>\n</aside>\n"
    if tag == "details":
        summary = escape(attributes.strip().strip(QUOTATION_MARKS))
        return f"<details>\n<summary>\n{summary}</summary>\n", "</details>\n"
    return f'<div class="{_BLOCK_CLASSES.get(tag, tag)}">\n', "</div>\n"


def _quote_opening(attributes: str, topic_id: int | None) -> str:
    header = read_quote_header(attributes)
    data = {
        "username": header.username or header.name,
        "display-name": header.username and header.name,
        "post": header.post,
        "topic": header.topic,
    }
    html = f'<aside class="quote no-group"{_data_attributes(data)}>\n'
    if header.name:
        title = f"{escape(header.name)}:"
        if topic_id is not None and header.topic not in (None, topic_id):
            title = f'<a href="/t/{header.topic}/{header.post or 1}">Topic {header.topic}</a>'
        html += f'<div class="title">\n<div class="quote-controls"></div>\n{title}</div>\n'
    return html + "<blockquote>\n"


def _data_attributes(data: dict[str, str | int | None]) -> str:
    return "".join(f' data-{key}="{escape(str(value))}"' for key, value in data.items() if value)


def _inline(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "[":
        return False
    if silent:  # a search for the end of a link's label, where brackets are only brackets
        if state.level > _LABEL_NESTING:
            state.pos = state.posMax  # give up: each level costs another pass over the text
        return state.level > _LABEL_NESTING
    if date := _DATE.match(state.src, state.pos, state.posMax):
        state.push("html_inline", "", 0).content = _date_html(date[1], date[2] or "")
        state.pos = date.end()
        return True
    tag = _INLINE_TAG.match(state.src, state.pos, state.posMax)
    if tag is None or tag[2].lower() not in _INLINE_HTML:
        return False
    if tag[2].lower() in _PLUGIN_TAGS and not state.env["vote_plugin"]:
        return False
    if not tag[1] and state.src.startswith(("(http", "(/"), tag.end()):
        return False  # a link labelled "b"
    token = state.push("text", "", 0)
    token.type, token.content, token.info = "bbcode", tag[0], tag[2].lower()
    state.pos = tag.end()
    return True


def _date_html(date: str, typed_options: str) -> str:
    options = {key: quoted or bare for key, quoted, bare in _DATE_OPTION.findall(typed_options)}
    time, zone = options.get("time", "00:00:00"), options.get("timezone", "UTC")
    shown = f"{date}T{time}{'Z' if zone == 'UTC' else ' ' + zone}"
    data = _data_attributes({"date": date, **options})
    return f'<span class="discourse-local-date"{data}>{escape(shown)}</span>'


def _pair_inline_tags(state: StateCore) -> None:
    for block in state.tokens:
        waiting: dict[str, list[Token]] = defaultdict(list)
        for token in block.children or ():
            if token.type != "bbcode":
                continue
            token.type = "text"
            if not token.content.startswith("[/"):
                waiting[token.info].append(token)
            elif waiting[token.info]:
                opener = waiting[token.info].pop()
                opener.type = token.type = "html_inline"
                opener.content, token.content = _INLINE_HTML[token.info]
