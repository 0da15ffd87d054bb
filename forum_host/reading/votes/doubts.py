"""Words beside a vote that put it in doubt: it is supposed, reported, refused or taken back.

People lead up to real votes with "if", "would" and "not" all the time ("If you insist", "I would
like to", "Why not"), so only words that govern the vote itself are looked for.
"""

import re

_NEAR = 120
_CLAUSE = r"(?:\A|[.,;:!?…(]) *(?:(?:and|but|so|then|when|after|before|first) )?"
_WRITE = r"(?:type|write|post|put|say|use)"
_WROTE = r"(?:typed|wrote|posted|put|said|types|writes)"
_JUST = r"(?: (?:just|now|simply|only|really|even|actually|also|then|still))?"
_SUPPOSED = re.compile(
    "(?:"
    + "|".join(
        (
            rf"\b(?:if|suppose|supposing|imagine|unless|should) \w+{_JUST}"
            rf"(?: (?:were|was) to)? (?:{_WRITE}|{_WROTE}|did|went):?",
            rf"\bif (?:i|you|he|she|they|someone|anyone)(?: (?:were|was) to)?{_JUST}",
            rf"\b(?:could|might|(?:you|they)(?: (?:can|should|must|would|need to|have to)|'d))"
            rf"{_JUST} {_WRITE}:?",
            rf"(?:\bwould|'d){_JUST} (?:type|write|post|put):?",
            rf"{_CLAUSE}(?:just )?(?:type|write|use):?",
            rf"{_CLAUSE}(?!(?:i|that|this|enough|nuff|'nuff|well|all|having|as|like|simply|mod)\b)"
            rf"@?[\w.-]+{_JUST} {_WROTE}[:,]?",
            r"(?:\b(?:won't|will not|wouldn't|would not|can't|cannot|shouldn't|didn't|never)"
            r"|(?:\bnot|n't) (?:going to|gonna|ready to|about to|want to|willing to)"
            rf"|\b(?:i|please) (?:don't|do not)|\brefuse to){_JUST}",
            rf"\b(?:i (?:might|may|could|almost|nearly)|tempted to|was (?:going|about) to){_JUST}",
            r"\b(?:e\.g\.|for example|for instance|looks? like this|format is|syntax is)[:,]?",
        )
    )
    + r") *\Z",
    re.IGNORECASE,
)
# These govern the word "vote" as a verb or a noun, which a tag or a colon makes less likely.
_ANOTHERS = re.compile(
    r"\b(?:(?:you|he|she|they|everyone|everybody|someone|somebody) (?:all )?"
    r"(?:should|must|can|could|would|will|might|needs? to|ha(?:ve|s) to|wants? to)"
    r"|(?:did|do|does|would|will|can|could|should|when|why|want|need)"
    r" (?:you|he|she|they|everyone|people)(?: to)?"
    r"|(?<![\w,] )(?:no ?|some|any)(?:one|body)(?: else)?"
    rf"|everyone|everybody|please|don't|do not|would|i'd|your|his|their){_JUST} *\Z",
    re.IGNORECASE,
)
_WILL = re.compile(r"(?:\bwill|'ll|\bgoing to|\bgonna) *\Z", re.IGNORECASE)
_LATER_BEFORE = re.compile(
    r"\b(?:tomorrow,? i\b|if [^.!?]*\b(?:by \w*day|by tomorrow|by then|within)\b)[^.!?]*\Z", re.I
)
_LATER_AFTER = re.compile(r" (?:when|once|as soon as|later)\b", re.IGNORECASE)
_OWNED = re.compile(r"(?:\b(?:your|his|her|their)|(?<!\blet)(?<!\bit)(?<!\bthat)'s) \Z", re.I)
_DISCUSSED = re.compile(r" (?:was|is|came|looks?|looked|seems?|seemed|in|from)\b", re.IGNORECASE)
_TAKEN_BACK = re.compile(
    r"[\W_]*(?:(?:just kidding|only joking|just joking|kidding|jk|j/k|not really|scratch that"
    r"|never ?mind|no,? wait|wait,? no|actually,? no|not yet|tomorrow) *(?:[^\w\s'’]|\Z)"
    r"|would (?:be (?:a|the|my) |end|hammer)|is (?:what|how) (?:i|you|he|she|they)\b)",
    re.IGNORECASE,
)
_BROKEN_OFF = re.compile(r"(?:--+|[–—]) *\Z|[-–—…]+ *(?:no|wait|actually)\b", re.IGNORECASE)


def is_in_doubt(text: str, start: int, end: int, *, is_verb: bool) -> bool:
    """Whether the line puts the vote at `start:end` in doubt. `is_verb`: no tag, mark or colon."""
    before = text[max(0, start - _NEAR) : start].rpartition("\n")[2].replace("’", "'")
    before = before.removesuffix("**").removesuffix("[b]")
    after = text[end : end + _NEAR].partition("\n")[0]
    return bool(
        _SUPPOSED.search(before)
        or (is_verb and _ANOTHERS.search(before))
        or (_WILL.search(before) and (_LATER_BEFORE.search(before) or _LATER_AFTER.match(after)))
        or (_OWNED.search(before) and _DISCUSSED.match(after))
        or (before.endswith(("“", '"')) and after.lstrip(".,").startswith(("”", '"')))
        or is_taken_back(after)
    )


def is_taken_back(after_name: str) -> bool:
    return bool(_TAKEN_BACK.match(after_name))


def is_broken_off(after_name: str) -> bool:
    """For what follows a piece of a name, as in `Mi-- no`."""
    return bool(_BROKEN_OFF.match(after_name))
