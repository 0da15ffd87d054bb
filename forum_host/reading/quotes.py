"""The header of a `[quote="Otto, post:2, topic:9"]`."""

import re
from dataclasses import dataclass

_FIELD = re.compile(r"(post|topic):\s*([0-9]{1,18})|username:\s*(.+)|full:\s*true", re.IGNORECASE)
QUOTATION_MARKS = "\"'“”‘’„‚«»‹›"


@dataclass(frozen=True)
class QuoteHeader:
    name: str = ""  # what readers see
    username: str = ""  # set when `name` is a display name
    post: int | None = None
    topic: int | None = None


def read_quote_header(attributes: str) -> QuoteHeader:
    """Read what stands between `[quote=` and `]`."""
    first, *rest = (part.strip() for part in attributes.strip().strip(QUOTATION_MARKS).split(","))
    names, numbers, username = [first], {}, ""
    for part in rest:
        field = _FIELD.fullmatch(part)
        if field is None:
            names.append(part)  # a display name may hold commas
        elif field[1]:
            numbers[field[1].lower()] = int(field[2])
        elif field[3]:
            username = field[3]
    name = ", ".join(names) if username else first
    return QuoteHeader(name, username, numbers.get("post"), numbers.get("topic"))
