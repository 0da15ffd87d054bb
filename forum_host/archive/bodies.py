"""A post's Markdown as HTML that loads nothing from anywhere."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

from forum_host.reading.cooking import cook
from forum_host.reading.emoji import PICTURE_PREFIX

_UPLOADS = "/uploads/short-url/"
_AVATARS = 'img.avatar, img[src*="/user_avatar/"], img[src*="/letter_avatar"]'


@dataclass(frozen=True)
class Links:
    """Where a post's links lead from the page."""

    forum: str
    anchors: Mapping[str, str] = field(default_factory=dict)  # of the posts that the page holds
    forum_lasts: bool = True  # a demo's is gone when its page is read

    def to(self, address: str) -> str | None:
        if address.startswith(("/u/", "/t/", _UPLOADS)):  # `cook` knows of no subfolder
            address = self.forum + address
        try:
            address = urljoin(f"{self.forum}/", address)
        except ValueError:
            return None
        is_dead = not self.forum_lasts and address.startswith(self.forum)
        return self.anchors.get(address) or (None if is_dead else address)


def body_of(markdown: str, links: Links, chart: bytes | None = None) -> str:
    """`cook` sanitises. The forum's own HTML is never used, so nothing rests on its plugins."""
    page = LexborHTMLParser(f"<body>{cook(markdown, vote_plugin=True)}")
    for avatar in set(page.css(_AVATARS)):
        avatar.decompose()
    pictures = [image for image in page.css("img") if not _source(image).startswith(PICTURE_PREFIX)]
    uploads = [image for image in pictures if _source(image).startswith(_UPLOADS)]
    for image in pictures:
        alt = escape(image.attributes.get("alt") or "")
        if chart and uploads and image is uploads[-1]:  # a host's flavour comes before it
            html = f'<span class="chart"><img src="{embedded(chart)}" alt="{alt}"></span>'
        else:
            address = escape(_source(image))
            html = f'<a class="picture" href="{address}" rel="nofollow">{alt or "picture"}</a>'
        replacement = LexborHTMLParser(html).css_first("body > *")
        assert replacement
        image.replace_with(replacement)
    for link in page.css("a[href]"):
        if target := links.to(link.attributes["href"] or ""):
            link.attrs["href"] = target
        else:
            del link.attrs["href"]
    for cell in page.css("[style]"):  # the page's policy allows no inline styles
        cell.attrs["align"] = (cell.attributes["style"] or "").partition(":")[2]
        del cell.attrs["style"]
    for spoiler in page.css(".spoiler"):  # the focus reveals it, by a tap or the keyboard
        spoiler.attrs["tabindex"] = "0"
    assert page.body
    return page.body.inner_html or ""


def embedded(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def _source(image: LexborNode) -> str:
    return image.attributes.get("src") or ""
