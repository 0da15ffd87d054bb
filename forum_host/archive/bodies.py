"""A post's Markdown as HTML that loads nothing from anywhere."""

from base64 import b64encode
from html import escape
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

from forum_host.reading.cooking import cook
from forum_host.reading.emoji import PICTURE_PREFIX

_UPLOADS = "/uploads/short-url/"


def body_of(markdown: str, forum_url: str, chart: bytes | None = None) -> str:
    """`cook` sanitises. The forum's own HTML is never used, so nothing rests on its plugins."""
    page = LexborHTMLParser(f"<body>{cook(markdown, vote_plugin=True)}")
    for link in page.css("a[href]"):
        link.attrs["href"] = _absolute(link.attributes["href"] or "", forum_url)
    for cell in page.css("[style]"):  # the page's policy allows no inline styles
        cell.attrs["align"] = (cell.attributes["style"] or "").partition(":")[2]
        del cell.attrs["style"]
    pictures = [image for image in page.css("img") if not _source(image).startswith(PICTURE_PREFIX)]
    uploads = [image for image in pictures if _source(image).startswith(_UPLOADS)]
    for image in pictures:
        alt = escape(image.attributes.get("alt") or "")
        if chart and uploads and image is uploads[-1]:  # a host's flavour comes before it
            source = f"data:image/png;base64,{b64encode(chart).decode()}"
            html = f'<span class="chart"><img src="{source}" alt="{alt}"></span>'
        else:
            address = escape(_absolute(_source(image), forum_url))
            html = f'<a class="picture" href="{address}" rel="nofollow">{alt or "picture"}</a>'
        replacement = LexborHTMLParser(html).css_first("body > *")
        assert replacement
        image.replace_with(replacement)
    assert page.body
    return page.body.inner_html or ""


def _source(image: LexborNode) -> str:
    return image.attributes.get("src") or ""


def _absolute(address: str, forum_url: str) -> str:
    if address.startswith(("/u/", "/t/", _UPLOADS)):  # `cook` knows of no subfolder
        return forum_url + address
    try:
        return urljoin(f"{forum_url}/", address)
    except ValueError:
        return forum_url
