"""A number of players, as hosts write it and as a title has it."""

import re

_ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_WORDS = [
    *_ONES,
    *(f"{tens}-{ones}".removesuffix("-zero") for tens in _TENS for ones in _ONES[:10]),
]
_COUNT = re.compile(r"(.+?)(?: (?:players|seats|people))?")


def in_words(count: int) -> str:
    return _WORDS[count] if count < len(_WORDS) else str(count)


def read_count(typed: object) -> int | None:
    """Of `7`, `seven` or `7 players`. No game has one player, so none of these is a username."""
    if not isinstance(typed, str) or not (found := _COUNT.fullmatch(typed.strip().casefold())):
        return None
    number = found[1].replace(" ", "-")
    if re.fullmatch(r"[0-9]{1,4}", number):
        return int(number)
    return _WORDS.index(number) if number in _WORDS else None
