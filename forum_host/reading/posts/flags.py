"""Signs that a post was a private word to the hosts. Each may also be a bluff, so it only flags.

They depend on the words alone, never on who wrote them. A false flag costs a host a glance and a
missed one can ruin the game, so in doubt they flag. They know only English.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from forum_host.reading.players import Players, mentions_a_player


@dataclass(frozen=True)
class Vocabulary:
    """A game's own words, which count beside the usual ones."""

    roles: tuple[str, ...] = ()
    kill: str = "kill"
    others: tuple[str, ...] = ()  # for death and the execution


_SENTENCE_END = re.compile(r"\n|(?<=[.!?…])[\"')]* ")
_SPELT_OUT = {
    r"\bim\b": "i am",
    r"\bive\b": "i have",
    r"\b(?:can'?t|cannot)\b": "can not",
    r"\bwon'?t\b": "will not",
    r"\b(do|does|did|is|was|have|has|would|should|could)n'?t\b": r"\1 not",
    r"'m\b": " am",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'ll\b": " will",
    r"'d\b": " would",
    r"\b(what|who|when|how|it|that)'s\b": r"\1 is",
    r"\bwanna\b": "want to",
    r"\bgonna\b": "going to",
}

_MAFIA = "god ?father|gf|goon|mafia|mafios[oi]|maf|scum|wolf|wolves|werewolf"
_TOWNIE = "townie|vanilla|vt|villager"
_KILL = "night[ -]?kill|kill|nk|murder"
_SWITCH = r"(?:role[ -]?)?(?:switch|swap)(?:ed|ped|ing|ping)?\b"
_TIEBREAK = r"tie[ -]?break(?:er)?\b"
_RANKING = r"ranking\b(?! of (?!(?:the )?(?:living )?town))"
_PARTNER = r"(?:scum ?)?(?:partner|team[ -]?mate|buddy|accomplice)s?\b"
# After one of these, the word before was about somebody else: "my Godfather read".
_OF_OTHERS = (
    r"(?!'s|[ -](?:read|lean|hunt|vibe|pick|guess|candidate|suspect|list|pool|team (?:guess|read)"
    r"|theor|case|tell|radar|meta|game|analys|bait))"
)
_ARTICLES = (
    r"(?:(?:the|an?|your|their|his|her|this game's|[\w-]+'s|just|only|now|still|also|both"
    r"|actually|really|secretly|currently|apparently|indeed|in fact|new|other|last|lone|mere"
    r"|plain|simple|humble|one of|part of|member of|two|in|on|team|playing|dealt|given|assigned"
    r"|made|been|as|going to be|supposed to be|role of) ){0,5}"
)
# What may stand between "I" and its verb, when the verb is the writer's own doing.
_WILL = (
    r"(?:(?:am|are|was|have|had|do|did|will|shall|can|could|may|must|should|would like|would rather"
    r"|would prefer|want|wanted|wish|need|plan|intend|meant?|choose|chose|decided|tried|forgot|get"
    r"|got|asked|agreed?|going|allowed|able|supposed|required|forced|to|be|just|also|still|already"
    r"|really|actually|now|both|only|ever|always|even|probably|definitely|accidentally) ){0,6}"
)
_ASKS = r"\b(?:can|could|may|must|do|did|should|shall|will|am|are|have)(?: not)?"
_MINE = (
    r"(?:(?:own|night|first|second|backup|last|next|new|old|current|earlier|previous|standing"
    r"|final|actual|real|secret|dear|fellow|mafia|scum|day \w+) ){0,2}"
)
_GIVING = (
    r"(?:send|sent|submit|set|chang|cancel|withdr[ae]w|updat|put|plac|giv|gave|mak|made|order|skip"
    r"|pick|choos|chose|mov|miss|forg[eo]t|inherit|request|ask|get(?! the)|do|call|take over"
    r"|have(?= (?:any|no|a)\b))"
    r"(?:e|ed|ing|ting|ping|ted|ped|led|n)?\b"
)
_GIVE = (
    rf"{_GIVING} (?:(?:in|for|off|up|you|an?|the|any|no|that|this|two|another|new|second|one"
    r"|tonight's|today's) ){0,3}"
)
_NOT_OF_VOTES = r"(?! (?:to|onto|off|from|back|over|of|on|in|my|our|the|votes?|wagons?|sides)\b)"
# Right before a claim, these make it somebody else's idea.
_HEARSAY = re.compile(
    r"(?:\b(?:if|whether|unless|would|think(?:s|ing)?|thought|believes?|(?<!\bit )(?<!\bpm )"
    r"(?<!card )(?:says?|said|saying)|claim(?:s|ed|ing)?|insists?|suspects?|assum\w+|suppos\w+"
    r"|impl\w+|suggest\w*|decided|convinced|sure|certain|theory|idea|means?|proves?|prove[dn]"
    r"|accus\w+(?: me)?(?: of)?|call(?:s|ed|ing)|pretend|imagine)(?: that)?"
    r"(?: [\w.-]+ (?:and|is|was))?) \"?\Z"
)
# "I assume I am the Godfather"
_OWN_THOUGHT = re.compile(r"\bi (?:am |was |can not )?\w+(?: that)? \Z")
_WRITER = re.compile(r"\b(?:i|my|for me)\b")
_ANALYSIS = re.compile(
    r"\b(?:think|thought|believe|doubt|guess|suspect\w*|why|because|was|were|would|did|killed|they"
    r"|he|she|his|her|their|suggests?|means?|tells?|says?|shows?|points?|understand|get the"
    r"|explain\w*|odd|weird|strange|surpris\w+|sense|look\w*|read\w*|reason|motive|blame|fram\w+"
    r"|benefit\w*|expect\w*|likely|vot\w+|today)\b"
)
_NOT_SO = re.compile(r"\b(?:would|he|she|they|him|her|them|you|anyone|someone|who|whoever)\b")

_QUESTION = re.compile(
    r".*\?|(?:(?:how|what|when|where) (?:is|are|do|does|can|if|happens|many|long|much|time)"
    r"|can|could|may|do|does|is|are|will)\b[^.!]*\Z"
    r"|.*\b(?:wonder(?:ing)?|not sure|unsure|unclear|confused|not understand|not know|to know"
    r"|to ask|to check|clarify|explain|tell me|let me know) (?:about |on )?(?:if|whether|how|what)"
)
_POLITE = re.compile(
    r"\b(?:(?:can|could|would|do|does) (?:you|anyone|someone|somebody)(?: please)? "
    r"(?:tell|explain|clarify|confirm|remind|know|check|let)|thank you|do you have to)\b"
)
_FOR_OTHER_PLAYERS = re.compile(
    r"\b(?:why|think|thoughts?|believe|suspect\w*|suspicious|trust|feel|(?<!can )reads?|agree"
    r"|lying|you|your|(?:should|shall) we|any(?:one|body) else|guys|folks|make of|we please"
    r"|benefit\w*|gain\w*)\b"
)
_OF_THE_RULES = re.compile(
    r"\b(?:rules?|allowed|permitted|legal|forbidden|mandatory|compulsory|optional|required|limit"
    r"|possible to|what happens|what if (?:no|there)|how (?:do|does) .{1,40} work|count(?:s|ed)?"
    r"|tied?|ties|tie-?break\w*|majority|plurality|deadline|revealed|announced|published|told"
    r"|notified|modkill\w*|wins?|characters)\b"
)
_PARTS_OF_THE_GAME = (
    r"phases?|days?|night|vot\w+|unvot\w+|posts?|posting|edit\w*|quot\w+|switch\w*|swap\w*|rank\w*"
    r"|orders?|roles?|dead|death|dies?|execut\w+|lynch\w*|town|partners?|chat|game|pms?"
)
_HOW_IT_WORKS = re.compile(
    r"(?:^|[,:;–—-] |\b(?:and|or|but|so) )(?:can|may|must|do|does|will|am|is there|are there|when"
    r"|how (?:many|much|long|often|do|does|is|are)|what (?:time|do|does)|where|(?:is|are) (?:the "
    r"|an? )?(?:\w+ )?(?:vot|post|kill|switch|role|order|phase|day|dead))|\b(?:if|whether|how)\b"
    r"|\b(?:has|have) to\b"
)
_LONGEST_LEAD_IN = 200  # characters of "Sorry, I am new to this" around the questions


def speaks_of_own_role(words: str, players: Players, vocabulary: Vocabulary) -> bool:
    """Also of their orders or partner. Denying, supposing or reporting a claim does not count."""
    patterns = _patterns(vocabulary)
    return any(
        _asks_as_mafia(sentence, patterns) or _claims(sentence, patterns, players)
        for sentence in _sentences(words)
    )


def _asks_as_mafia(sentence: str, patterns: "_Patterns") -> bool:
    """A question counts even after an "if": "If I were the Goon, could I send the kill?" """
    is_own_question = _QUESTION.match(sentence) and _WRITER.search(sentence)
    if is_own_question and not _asks_other_players(sentence) and patterns.secret.search(sentence):
        return True
    return bool(patterns.asking.search(sentence))


def _claims(sentence: str, patterns: "_Patterns", players: Players) -> bool:
    supposing = patterns.supposing.search(sentence)
    facts = sentence[: supposing.start()] if supposing else sentence
    for claim in patterns.claiming.finditer(facts):
        before = facts[max(0, claim.start() - 80) : claim.start()]
        if not _HEARSAY.search(before) or _OWN_THOUGHT.search(before):
            return True
    # A sentence with both "I" and the kill may be giving that order, unless it analyses a kill.
    is_analysis = _ANALYSIS.search(sentence) or patterns.role.search(sentence)
    if _WRITER.search(facts) and patterns.killing.search(facts) and not is_analysis:
        return True
    # "What do I do as the Goon?", but not "I read Otto as the Goon".
    return any(
        not _NOT_SO.search(claim[0]) and not mentions_a_player(claim[0], players)
        for claim in patterns.acting_as.finditer(facts)
    )


def _asks_other_players(question: str) -> bool:
    return bool(_FOR_OTHER_PLAYERS.search(_POLITE.sub("", question)))


def only_asks_about_rules(words: str, players: Players, vocabulary: Vocabulary) -> bool:
    """A greeting or an excuse may go with the questions, but nothing meant for other players."""
    asks, lead_in = False, 0
    for sentence in _sentences(words):
        is_question, has_name = _QUESTION.match(sentence), mentions_a_player(sentence, players)
        if is_question and _asks_other_players(sentence):
            return False
        is_general = not has_name and _patterns(vocabulary).game.search(sentence)
        if is_question and (
            _OF_THE_RULES.search(sentence) or (is_general and _HOW_IT_WORKS.search(sentence))
        ):
            asks = True
            continue
        lead_in += len(sentence)
        if has_name or lead_in > _LONGEST_LEAD_IN:
            return False
    return asks


def _sentences(words: str) -> Iterator[str]:
    text = words.lower().replace("’", "'").replace("“", '"').replace("”", '"')
    for short, long in _SPELT_OUT.items():
        text = re.sub(short, long, text)
    return filter(None, (" ".join(one.split()) for one in _SENTENCE_END.split(text)))


class _Patterns:
    def __init__(self, vocabulary: Vocabulary) -> None:
        # People shorten "Alpha Wolf" to either half.
        names = [name.lower().removeprefix("the ") for name in vocabulary.roles]
        halves = [
            word for name in names for word in name.split() if len(word) > 3 and word != "town"
        ]
        own = "".join(f"{re.escape(name)}|" for name in (*names, *halves))
        role = rf"(?:mafia |vanilla )?(?:{own}{_MAFIA}|{_TOWNIE})s?\b{_OF_OTHERS}"
        mafioso = rf"(?:the|other|fellow) (?:{own}{_MAFIA})\b{_OF_OTHERS}"
        kill = rf"(?:{_KILL}|{_stem(vocabulary.kill)})(?:e|s|e?d|ing|ion)?\b{_OF_OTHERS}"
        order = rf"(?:{kill}|{_TIEBREAK}|hit\b|night action|(?:{_SWITCH}|orders?\b){_NOT_OF_VOTES})"
        others = "".join(rf"|{_stem(term)}\w*" for term in vocabulary.others)
        asking = (
            rf"{_ASKS} i (?:not )?{_WILL}(?:{kill}|{_GIVE}(?:{order}|{_RANKING})|rank\b)",
            rf"\b(?:can|could|may|must|do)(?: not)? we (?:not )?{_WILL}{_GIVE}{order}",
            rf"{_ASKS} (?:i|we) {_WILL}(?:{_SWITCH}{_NOT_OF_VOTES}|take over\b)",
            rf"\b(?:am i|are we) {_ARTICLES}{role}",
            rf"\b(?:as|i am) {_ARTICLES}(?:{role}|town\b),? (?:(?:so|but|and|then) )?"
            r"(?:what |how |who |when )?(?:can|may|must|do|am|should) i\b",
        )
        claiming = (*_of_role(role, mafioso), *_of_orders(kill, order, role))
        self.asking = re.compile("|".join(asking))
        # What only the mafia ask about for themselves.
        self.secret = re.compile(rf"\b(?:{order}|{_RANKING}|{_PARTNER}|becomes? {_ARTICLES}{role})")
        self.role = re.compile(rf"\b{role}")
        self.killing = re.compile(rf"\b(?:{kill}|{_TIEBREAK})")
        self.claiming = re.compile("|".join(claiming))
        self.acting_as = re.compile(
            rf"\b(?:would )?(?:i|my|me)\b.{{0,60}}?\b(?:as|being) {_ARTICLES}{role}"
            rf"|^being {_ARTICLES}{role}.{{0,60}}?\b(?:i|my|me)\b"
        )
        self.supposing = re.compile(
            r"\b(?:(?:if|suppose|say|imagine) (?:i|we) (?:were|was|am|are|had been)|were i)"
            rf" {_ARTICLES}{role}|\bwhy (?:on earth )?would\b"
        )
        self.game = re.compile(rf"\b(?:{_PARTS_OF_THE_GAME}|{role}|{kill}{others})\b")


_patterns = lru_cache(maxsize=32)(_Patterns)


def _of_role(role: str, mafioso: str) -> tuple[str, ...]:
    return (
        # I am the Goon; you made me Godfather
        rf"\b(?:i (?:am|are|was|have been|will be|play)|we are|(?:i|we) {_WILL}(?:bec[ao]me|got"
        r"|rolled|drew|received)|(?:made|makes|making|gave|dealt|assigned) me|me being"
        rf"|this is your) {_ARTICLES}(?:{role}|{_PARTNER})",
        # As the Godfather, I
        rf"(?:^|[,:;(–—-] ?|\b(?:so|but|and|also|question|speaking) )(?:as|being) {_ARTICLES}{role}"
        r"(?:[,:]? (?:\w+ ){0,2}?(?:i|we|my|our|me)\b(?<!\bis my)"
        r"|,(?:(?!would).){0,80}?\b(?:i|my|me)\b)",
        # Goon here; us mafia; the Godfather and I
        rf"(?:^|[,:] )(?:the |your )?{role} (?:here|speaking)(?: ?[,.:;!–—-]|$)",
        rf"\b(?:(?:i|me),|we,?|us) \(?(?:the )?{role}(?:[,)]| (?:can|have|get|need|are|win)\b)",
        rf"\b{role} (?:is me\b|\(me\))|\b{mafioso} and (?:i|me)\b|\bme and {mafioso}",
        # my role; my partner; I hold the Godfather card
        rf"\bmy {_MINE}(?:{role}|roles?\b(?! in\b)|card\b|alignment\b)",
        rf"\b(?:my|our) {_MINE}{_PARTNER}|\b(?:my (?:mafia|scum) ?|on my )team",
        rf"\bi (?:\w+ ){{1,5}}the {role} (?:role|card)\b",
        # can I talk to the Goon
        rf"\b(?:i|me) {_WILL}(?:talk|speak|write|chat|pm|message|tell|contact) (?:privately )?"
        rf"(?:to |with )?(?:the )?{mafioso}",
    )


def _of_orders(kill: str, order: str, role: str) -> tuple[str, ...]:
    i_will = rf"\bi (?:(?:do|will|am) not )?{_WILL}"
    we_will = rf"\b(?:i|we|us|let's) (?:would )?{_WILL}"
    return (
        # my kill; my ranking
        rf"\b(?:my|our) {_MINE}{order}",
        rf"\bmy {_MINE}(?:{_RANKING}|victim|(?:target|pick|choice) (?:for )?tonight)",
        # I sent the kill; the kill that I sent; if we both switch
        rf"\b(?:if )?(?:i|we) (?:(?:do|did|have|had|will) not |never )?{_WILL}{_GIVE}{order}",
        rf"\bthe (?:{order}|{_RANKING})(?: order)?(?: that| which)? (?:i|we) {_WILL}{_GIVING}",
        rf"\bif (?:i|we) (?:do not )?{_WILL}{_SWITCH}{_NOT_OF_VOTES}",
        # I want to kill Ann; we hit Ann tonight; Ann is my pick for the kill
        rf"{i_will}(?:{kill}(?! (?:the |a )?{role})|target(?:ed|ing)?\b)",
        rf"{i_will}rank(?:ed|ing)? (?:all |of )*(?:the )?(?:living )?town",
        rf"{we_will}(?:{kill}|target\w*|hit\w*|shoot\w*|take out|\S+ dead).{{0,40}}\btonight\b",
        r"\b(?:(?:i|my) (?:\w+ ){0,3}(?:pick|cho\w+|meant?|want|going with|go with|put|name)"
        rf"|make (?:that|it)).{{0,60}} (?:for|as) (?:the|tonight's) (?:{kill}|{_TIEBREAK}|victim)",
        rf"^for (?:the|tonight's) (?:{kill}|{_TIEBREAK}|{_RANKING}),? (?:i|we|put|use|make)\b",
        # let's switch roles
        rf"{we_will}(?:{_SWITCH}|trade) (?:our )?(?:roles|places|with\b)",
        rf"\b(?:i|we) {_WILL}to {_SWITCH}{_NOT_OF_VOTES}|{_SWITCH} (?:roles )?with me\b",
        # Only whoever gave the order says these, even without an "I".
        r"(?:^|\b(?:please|you) )(?:change|set|cancel|move|switch|make|put) (?:the |tonight's )"
        rf"{kill}",
        rf"^(?:tonight's (?:{kill}|target|victim) (?:is|will be)|(?:the )?{kill} (?:stays|stands))",
        rf"\b(?:did|was|has) (?:the|that) {order}.{{0,40}}"
        r"(?:(?:go|gone|come) through|receiv|regist|accept|arriv)",
    )


def _stem(noun: str) -> str:
    """It matches the verb too: a game with an "abduction" has players who abduct."""
    return re.escape(re.sub(r"(?<=\w{3})(?:ing|ion|e)\Z", "", noun.lower()))
