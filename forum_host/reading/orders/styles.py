"""The words and marks that make a line an order, including those that other bots use."""

import re
from collections.abc import Collection
from dataclasses import dataclass

VERB = r"[^\W\d_]++(?:-[^\W\d_]++)*+"
LINE_START = r"\s*+(?:(?:[0-9]{1,9}[.)]|[-+•])\s++)?"

# The orders that every game has, with their synonyms. `play/turn.py` answers them.
GENERAL_ORDERS = {
    "status": (),
    "help": (),
    "votecount": ("vc", "vote-count"),
    "confirm": ("confirmed",),
    "out": ("quit", "replace", "replaceout", "subout"),
}
# A synonym serves in a game that has the verb, and has no order of its own by that name.
SYNONYMS = {
    **GENERAL_ORDERS,
    "kill": ("nk", "nightkill", "night-kill", "factionkill", "mafiakill"),
    "tiebreak": ("tie-break", "tiebreaker", "rank", "ranking"),
    "switch": ("swap",),
    "check": ("investigate", "cop"),
    "protect": ("heal", "save", "doc"),
    "block": ("roleblock", "role-block", "rb"),
    "jail": ("jailkeep",),
    "guard": ("bodyguard",),
    "shoot": ("vig", "dayvig", "daykill"),
    "peek": ("rolecop",),
    "neighborize": ("neighborise", "neighbourize", "neighbourise"),
    "vanillize": ("vanillise", "vanillaize"),
    "away": ("vla", "afk"),
}
# Common words that reveal no role. So they count only after a mark, and never hold a post back.
EVERYDAY_VERBS = frozenset({"out", "confirm", "votecount", "restore", "away", "back"})
VOTE_VERBS = frozenset({"vote", "unvote", "v", "uv"})  # look like orders, and are none
FIGURES_OF_SPEECH = frozenset({"me", "s", "j", "jk", "shrug"})  # `/me sighs`, `/s`

_MARKED = re.compile(
    rf"{LINE_START}(?:(/|\#\#|!|@([\w.-]+)[,:]? +/?)(?:night )?|(?:night )?)({VERB})",
    re.IGNORECASE,
)
_DASH = re.compile(r"\A -(?= )")


def meanings_of(verbs: Collection[str]) -> dict[str, str]:
    """Each word that is an order, with the verb that it stands for."""
    own = {verb.lower(): verb.lower() for verb in verbs}
    return {word: verb for verb in own for word in SYNONYMS.get(verb, ())} | own


def letters_of(text: str) -> str:
    """What a line has in common as typed and as cooked."""
    return "".join(filter(str.isalpha, text)).casefold()


@dataclass(frozen=True)
class Styles:
    words: Collection[str]  # the verbs and their synonyms
    bot: str
    bold_lines: Collection[str] = ()  # the `letters_of` each bold line or heading that is an order

    def slashed(self, line: str) -> str:
        """An order in any style as `/verb words`, and any other line unchanged."""
        head = _MARKED.match(line)
        if head is None or head[3].lower() not in self.words:
            return line
        if head[2]:
            is_order = head[2].casefold() == self.bot.casefold() and "?" not in line
        else:
            is_order = bool(head[1]) or letters_of(line) in self.bold_lines
        return f"/{head[3]}{_DASH.sub(' ', line[head.end() :])}" if is_order else line
