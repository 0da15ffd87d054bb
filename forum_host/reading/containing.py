"""The frame that keeps a republished post apart from the host's own words."""

import re
from html import escape

_LINE_END = re.compile(r"\r\n?|\n")


def contain(text: str, username: str) -> str:
    """Wrap the text of a post that has no problems. Nothing may follow it in the forum post.

    Prefixed lines end every fence and BBCode tag with the blockquote, where a `[quote]` wrapper
    could be closed from inside. Mentions in an `aside.quote` notify nobody.
    """
    # The prefix would shorten a tab, and so turn indented code into text.
    lines = "\n".join(f"> {line.expandtabs(4)}" for line in _LINE_END.split(text))
    name = escape(" ".join(username.split()))
    return f'<aside class="quote" data-username="{name}">\n\n{lines}\n\n</aside>'
