"""What Discourse, on its default settings, asks of a public topic's title.

The bot can start a topic under any title, but every edit of the first post checks it again.
"""

import re

SHORTEST, LONGEST = 15, 255
_FEWEST_DIFFERENT = 10
_LONGEST_WORD = 30
_PICTOGRAPH = "[\u2600-\u27bf\u2b50\U0001f300-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]*"
_EMOJI = re.compile(rf":[a-z_+-][\w+-]*:|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*")


def title_fault(title: str) -> str | None:
    """Why the forum would refuse the title, as the end of a sentence that begins with it."""
    title = " ".join(title.split())
    if not SHORTEST <= len(title.rstrip(". ")) <= LONGEST:
        return f"must have {SHORTEST} to {LONGEST} characters"
    if len(set(title.encode())) < _FEWEST_DIFFERENT or not any(map(str.isalnum, title)):
        return f"must be made of at least {_FEWEST_DIFFERENT} different characters"
    if re.search(rf"[A-Za-z0-9]{{{_LONGEST_WORD + 1}}}", title):
        return f"must have no word of over {_LONGEST_WORD} letters"
    if len(_EMOJI.findall(title)) > 1:
        return "must have one emoji at most"
    return None
