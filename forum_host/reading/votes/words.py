"""The words with which people vote, and those before them that say whose vote it is."""

import re

# One slip in "vote" that makes no other word of the game, as "note", "veto" or "voter" would be.
MISSPELT = r"v+[o0]+t+e+|vtoe|voet|ovte|v[a-z]te|vo[a-z]e|v[a-z]ote|vo[a-z]te|vot[wy]?|vte|voe"

# Markup may be all that parts it from the next word, as in `scum**Vote: Ann**`.
_STARTS = r"(?:(?<![^\W_])|(?<=unvote)|(?-i:(?<=[a-z])(?<![Uu]n)(?<![Rr]e)(?=Vote|VOTE|Unv|UNV)))"
_ENDS = r"(?:(?![^\W_]|['’]\w)|(?=vote)|(?-i:(?<=ote)(?=[A-Z])))"
# Its first group is there for an unvote.
WORD = re.compile(
    rf"{_STARTS}(?:(un[- ]?|u(?=vote))|re-?)?(?:(?P<vote>vote)|{MISSPELT}){_ENDS}", re.IGNORECASE
)
# What people write instead. These head lists and start sentences too, so more is asked of them.
OTHER_WORD = re.compile(
    r"(?<![^\W_])(?:(un-?vot(?:ing|es|ed)|un-?lynch|uv|unv"
    r"|(?:retract|remov|withdraw|cancel|rescind)(?:e|l?ing)? (?:my )?vote)"
    r"|(?P<voting>voting)|(?P<told>vote[sd])|v(?=:)"
    r"|lynch|elim(?:inate)?|execute|hang|hammer(?:ing)?|yeet)(?![^\W_]|['’]\w)",
    re.IGNORECASE,
)
TAG = re.compile(
    rf"[\[{{] ?([/\\]?) ?(?:(un-? ?(?:{MISSPELT})|uv|unv|unlynch)|{MISSPELT}|v|lynch) ?[\]}}]",
    re.IGNORECASE,
)

# Before "vote", these leave it the author's own and made now.
LEAD_INS = frozenset(
    """and then so now also ok okay fine well anyway anyways therefore thus but meanwhile oh yeah
    i i'll will hereby my final confirm confirmed random real serious official new omgus hammer
    i'm im am going gonna to change changing switch switching move moving unvote vote edit ebwop
    alright hence""".split()  # noqa: SIM905
)
# These do so too where the words are bold.
BOLD_LEAD_INS = LEAD_INS | frozenset(
    """i'd would like want have must shall think guess just still again for officially randomly
    pressure policy bandwagon wagon obligatory protest deadline actual self rvs mod oops whoops ugh
    meh eh hmm sigh yes yep sure right whatever first hell heck""".split()  # noqa: SIM905
)
HOW_RANDOM = frozenset({"not", "so", "non", "semi", "very", "totally", "completely", "entirely"})
# These make it one that is not being made.
PRETENDED = frozenset(
    """fake pseudo mock joke ghost mental spiritual imaginary hypothetical intent intend
    intention""".split()  # noqa: SIM905
)
# These make it somebody else's, or one of another time.
NOT_MINE = PRETENDED | frozenset(
    """would i'd might may could not no never don't won't didn't can't shouldn't wouldn't why if
    you he she they your his her their that this the a whose who everyone everybody someone please
    last first previous earlier original current next per each""".split()  # noqa: SIM905
)

_CLAUSE_END = re.compile(r"[^\w\s'’-]|\s-+\s")
_SENTENCE_END = re.compile(r"[.!?…]\s")
_LIST_MARK = re.compile(r"\A\s*(?:-|[0-9]+\.) ")


def last_clause(text: str) -> list[str]:
    return _CLAUSE_END.split(text.lower())[-1].replace("’", "'").replace("-", " ").split()


def last_sentence(text: str) -> str:
    return _SENTENCE_END.split(text)[-1]


def only_leads_in(text: str) -> bool:
    words = re.findall(r"[\w']+", _LIST_MARK.sub("", text).lower().replace("’", "'"))
    return LEAD_INS.issuperset(words)
