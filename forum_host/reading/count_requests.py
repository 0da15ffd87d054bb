"""Whether a post in a game topic asks for a vote count."""

import re

from forum_host.reading.page import read_page
from forum_host.reading.pasting import with_pasted

_COUNT = r"(?:vote-?count|vc)\b"


def asks_for_count(cooked: str, bot: str) -> bool:
    """Anywhere in the author's own words, since the forum refuses a post of one word."""
    if not re.search(_COUNT, cooked, re.IGNORECASE):  # spares most posts a second reading
        return False
    mark = rf"(?<![\w/])(?:/|##|!|@{re.escape(bot)}[,:]? +)"
    request = re.compile(mark + _COUNT, re.IGNORECASE)
    page = with_pasted(read_page(cooked), lambda code: bool(request.match(code)))
    return bool(request.search(page.own_text()))
