"""The HTML that Discourse lets through. Everything else loses its tags and keeps its text."""

import nh3

from forum_host.reading.emoji import PICTURE_PREFIX
from forum_host.reading.page import HISTORY_CLASS

_TAGS = {
    *("p", "br", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "pre", "div", "aside", "blockquote"),
    *("ul", "ol", "li", "dl", "dt", "dd", "details", "summary"),
    *("table", "thead", "tbody", "tr", "th", "td"),
    *("a", "img", "span", "b", "strong", "i", "em", "s", "strike", "del", "ins", "code", "abbr"),
    *("big", "small", "sub", "sup", "kbd", "mark", "ruby", "rt", "rp"),
}
HTML_NAMES = _TAGS | {"u", "center", "font", "tt", "q", "cite"}  # these are typed as markup
_ATTRIBUTES = {
    "a": {"href", "title", "class"},
    "abbr": {"title"},
    "aside": {"class", "data-username", "data-display-name", "data-post", "data-topic"},
    "code": {"class"},
    "details": {"open", "class"},
    "div": {"class"},
    "img": {"src", "alt", "title", "width", "height", "class"},
    "ol": {"start"},
    "span": {"class", "data-date", "data-time", "data-timezone", "data-format", "data-calendar"},
    "summary": {"title"},
    "td": {"style"},
    "th": {"style"},
}
_CLASSES = {
    "a": {"mention", "attachment", "onebox", "inline-onebox", "inline-onebox-loading"},
    "aside": {"quote", "no-group"},
    "details": {HISTORY_CLASS},
    "div": {
        *("title", "quote-controls", "spoiler", "md-table", "d-wrap", "d-image-grid"),
        "chat-transcript",
    },
    "img": {"emoji"},
    "span": {"mention", "spoiler", "discourse-local-date", *(f"bbcode-{tag}" for tag in "bius")},
}
_PLUGIN_CLASSES = {("span", "vote"), ("div", "alive"), ("div", "votecount")}
_ALIGNMENTS = {"text-align:left", "text-align:center", "text-align:right"}


def sanitise(html: str, *, vote_plugin: bool) -> str:
    def keep(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "class" and tag == "code":
            return value if value.startswith("lang-") and len(value.split()) == 1 else None
        if attribute == "class":
            if vote_plugin and (tag, value) in _PLUGIN_CLASSES:
                return value
            return " ".join(name for name in value.split() if name in _CLASSES[tag]) or None
        if attribute == "style":
            return value if value in _ALIGNMENTS else None
        if attribute in ("href", "src") and _is_data_url(value):
            return value if tag == "img" and value.startswith(PICTURE_PREFIX) else None
        return value

    return nh3.clean(
        html,
        tags=_TAGS,
        attributes=_ATTRIBUTES,
        attribute_filter=keep,
        url_schemes={"http", "https", "mailto", "data"},
        link_rel="noopener nofollow ugc",
    )


def _is_data_url(url: str) -> bool:
    # Browsers skip control characters and spaces in a scheme.
    return "".join(filter(str.isalpha, url.partition(":")[0])).lower() == "data"
