"""Markdown to HTML the way Discourse "cooks" it, for use where there is no forum.

The daemon reads the forum's own HTML. This stand-in leaves out what needs a server: link
previews, lightboxes, polls, footnotes and hashtags.
"""

import re
from collections.abc import Callable
from functools import cache
from html import escape
from itertools import pairwise
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from forum_host.reading.emoji import EMOJI_PATTERN, emoji_html
from forum_host.reading.markup.bbcode import bbcode
from forum_host.reading.markup.sanitising import HTML_NAMES, sanitise
from forum_host.reading.page import IN_A_NAME
from forum_host.reading.pasting import CODE_SPAN

_MENTION_OR_EMOJI = re.compile(
    rf"(?<![\w/@])@(\w(?:(?:{IN_A_NAME}|[.-]){{0,58}}(?!_){IN_A_NAME})?)|{EMOJI_PATTERN}"
)
_ARROW = re.compile(r"(?<!\S)(?:(-{1,2}>)|<-{1,2})(?!\S)")
_IMAGE_SIZE = re.compile(r"\|([0-9]{1,4})x([0-9]{1,4})(?:, ?([0-9]{1,3})%)?$")
_SURROGATE = re.compile("[\ud800-\udfff]")
_UPLOAD = "upload://"
_LANGUAGE = re.compile(r"[\w+#.-]*(?: \w+=\S+)*")
_WORDS_AS_TAG = re.compile(
    r"(?<!\\)<([a-z][a-z0-9-]{0,40})((?: [a-z][\w.-]*+){0,40}+)>", re.IGNORECASE
)


def cook(
    raw: str,
    *,
    topic_id: int | None = None,
    is_user: Callable[[str], bool] | None = None,
    upload_url: Callable[[str], str | None] | None = None,
    vote_plugin: bool = False,
) -> str:
    """Cook a post to sanitised HTML.

    `topic_id` is the topic that it is in: a quote from another shows a link as its title.
    `is_user` says which `@names` become links; without it, all do.
    `upload_url` turns a whole `upload://…` address into a real one.
    `vote_plugin` adds the tags that the votecount plugin expects of a forum.
    """
    environment: dict[str, Any] = {
        "topic_id": topic_id,
        "is_user": is_user,
        "upload_url": upload_url,
        "vote_plugin": vote_plugin,
        "dropped": [],
    }
    html = _markdown().render(_SURROGATE.sub("\ufffd", raw), environment)
    return sanitise(html, vote_plugin=vote_plugin).strip()


def dropped_words(raw: str) -> list[str]:
    """The pieces of a post that the forum leaves out of its HTML. They stay readable in `raw`."""
    dropped: list[str] = []
    environment: dict[str, Any] = {"topic_id": None, "vote_plugin": False, "dropped": dropped}
    blocks: list[Token] = []
    _markdown().block.parse(raw, _markdown(), environment, blocks)
    lines, columns = raw.split("\n"), 0
    for before, block in pairwise([Token("", "", 0), *blocks]):
        if block.type == "fence" and not _LANGUAGE.fullmatch(block.info.strip()):
            dropped.append(block.info.strip())
        elif block.type == "tr_open" and block.map:
            cells = escapedSplit(lines[block.map[0]].lstrip("> ").removeprefix("|"))
            if before.type == "thead_open":
                columns = len(cells) - (not cells[-1].strip())
            dropped.append("|".join(cells[columns:]).strip("| "))
        elif block.type in ("inline", "html_block"):
            tags = _WORDS_AS_TAG.finditer(CODE_SPAN.sub("", block.content))
            dropped += [tag[0] for tag in tags if tag[2] or tag[1].lower() not in HTML_NAMES]
    for label, definition in environment.get("references", {}).items():
        if raw.upper().count(f"[{label}]") == 1:  # "[Edit]: sorry" defines a link
            dropped.append(lines[definition["map"][0]].strip())
    return [piece for piece in dropped if any(map(str.isalnum, piece))]


@cache
def _markdown() -> MarkdownIt:
    options = {
        "html": True,
        "breaks": True,
        "linkify": True,
        "typographer": True,
        "langPrefix": "lang-",
        "maxNesting": 64,
    }
    markdown = MarkdownIt("js-default", options).use(bbcode)
    markdown.core.ruler.before("replacements", "arrows", _arrows)
    markdown.core.ruler.push("discourse", _finish)
    markdown.add_render_rule("table_open", lambda *_: '<div class="md-table">\n<table>\n')
    markdown.add_render_rule("table_close", lambda *_: "</table>\n</div>\n")
    return markdown


def _arrows(state: StateCore) -> None:
    for block in state.tokens:
        for token in block.children or ():
            if token.type == "text" and "-" in token.content:
                token.content = _ARROW.sub(lambda arrow: "→" if arrow[1] else "←", token.content)


def _finish(state: StateCore) -> None:
    for block in state.tokens:
        if block.type == "fence" and not block.info.strip():
            block.info = "auto"
        tokens = block.children or []
        in_link = False
        for index, token in enumerate(tokens):
            if token.type == "link_open":
                in_link = True
                _finish_link(state, token, tokens[index + 1], block.level == 1 and len(tokens) == 3)
            elif token.type == "link_close":
                in_link = False
            elif token.type == "image":
                _finish_image(state, token)
            elif token.type == "text" and not in_link:
                _add_mentions_and_emoji(state, token)


def _finish_link(state: StateCore, link: Token, label: Token, is_alone: bool) -> None:
    link.attrs["href"] = _resolve(state, str(link.attrs["href"]))
    if link.markup == "linkify" and label.content.startswith(("http://", "https://")):
        link.attrs["class"] = "onebox" if is_alone else "inline-onebox-loading"
    elif label.content.endswith("|attachment"):
        link.attrs["class"] = "attachment"
        label.content = label.content.removesuffix("|attachment")


def _finish_image(state: StateCore, image: Token) -> None:
    image.attrs["src"] = _resolve(state, str(image.attrs["src"]))
    if image.children and (size := _IMAGE_SIZE.search(image.children[-1].content)):
        image.children[-1].content = image.children[-1].content[: size.start()]
        percent = int(size[3] or 100)
        image.attrs["width"] = int(size[1]) * percent // 100
        image.attrs["height"] = int(size[2]) * percent // 100


def _resolve(state: StateCore, url: str) -> str:
    if not url.startswith(_UPLOAD):
        return url
    upload_url = state.env["upload_url"]
    return (upload_url and upload_url(url)) or f"/uploads/short-url/{url.removeprefix(_UPLOAD)}"


def _add_mentions_and_emoji(state: StateCore, text: Token) -> None:
    def html_for(found: re.Match[str]) -> str:
        name, is_user = found[1], state.env["is_user"]
        if name is None:
            return emoji_html(found[0]) or found[0]
        if is_user is None or is_user(name):
            return f'<a class="mention" href="/u/{name.lower()}">@{name}</a>'
        return f'<span class="mention">@{name}</span>'

    text.type = "html_inline"
    text.content = _MENTION_OR_EMOJI.sub(html_for, escape(text.content, quote=False))
