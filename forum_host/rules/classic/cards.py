"""Cards as hosts write them, such as `town 2-shot odd-night vigilante` (C1, C17, C18)."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from forum_host.rules.classic.faults import Unreadable
from forum_host.rules.classic.vocabulary import (
    CLOSING,
    MARKS,
    OPENING,
    PAUSES,
    USUAL,
    NotTown,
    Numbered,
    Plain,
    Token,
    Unknown,
    Vocabulary,
)
from forum_host.rules.night.book import TOWN, Book, Limits, Passive, Role, Side
from forum_host.rules.night.cards import Card, Power

LONGEST_CARD = 400
_A_KIT = "(cop, doctor, roleblocker, vigilante)"


@dataclass
class _Word:
    """A role or trait, with what the card has said of it so far."""

    role: Role
    modifiers: list[Numbered] = field(default_factory=list)
    parts: list["_Word"] = field(default_factory=list)
    enables: Role | None = None
    letter: str = ""

    def takes(self, one: Numbered) -> bool:
        modifier, role = one.modifier, self.role
        if self.parts and modifier.fits != "role":
            takers = [part.takes(one) for part in self.parts]
            return all(takers) if modifier.fits == "listed" else any(takers)
        fits = {"action": role.acts, "role": not role.trait, "listed": False}[modifier.fits]
        return modifier.name in role.takes or (fits and modifier.name not in role.refuses)

    @property
    def acts(self) -> bool:
        return self.role.acts or any(part.acts for part in self.parts)


class CardReader:
    def __init__(self, book: Book, custom: Iterable[Role] = ()) -> None:
        self.book = book
        # The engine tells roles apart by name, and the book's have no capitals.
        own = [
            x.model_copy(update={"name": x.name.capitalize()}) if x.name in book.role else x
            for x in custom
        ]
        self._built_in = Vocabulary(book)  # for `acts_as`, where a `doctor` is always the book's
        self.vocabulary = Vocabulary(book, own) if own else self._built_in
        self._known: dict[tuple[str, str | None], Card] = {}

    def read(self, typed: str, side: str | None = None) -> Card:
        """`side` is for a card that names none. Raises `Unreadable`, which says how to mend it."""
        if len(typed) > LONGEST_CARD:
            raise Unreadable(f"{typed[:40]!r}…: a card has at most {LONGEST_CARD} characters")
        if (typed, side) not in self._known:
            try:
                self._known[typed, side] = self._card(typed, side)
            except ValueError as error:
                raise Unreadable(f"{typed!r}: {error}") from None
        return self._known[typed, side]

    def _card(self, typed: str, side: str | None) -> Card:
        if not any(map(str.isalnum, typed)):
            raise ValueError("it is empty")
        tokens = _checked(self.vocabulary.tokens(typed))
        words = _in_order(self._words(tokens))
        if any(Passive.KIT in word.role.passive and not word.parts for word in words):
            is_last = isinstance(tokens[-1], Role) and Passive.KIT in tokens[-1].passive
            line = f"{typed.strip() if is_last else 'JOAT'} {_A_KIT}"
            raise ValueError(f"list its roles in brackets straight after it, such as `{line}`")
        powers = [power for word in words for power in self._powers(word)]
        card = Card(self._side(tokens, powers, side), tuple(powers))
        _check_once_each(card)
        return card

    def spelt(self, typed: str) -> str:
        return self.text_of(self.read(typed))

    def text_of(self, card: Card) -> str:
        """One spelling for each card, which reads back as the same card."""

        def name(role: Role) -> str:
            is_hidden = role.name in self.vocabulary.hidden and not role.custom
            return f"{USUAL} {role.name}" if is_hidden else role.name

        def spelt(power: Power) -> str:
            parts = card.parts_of(power) if Passive.KIT in power.role.passive else []
            kit = f"({'/'.join(map(spelt, parts))})" if parts else ""
            names = map(name, filter(None, (power.enables, power.role)))
            return " ".join(filter(None, (*power.written, *names, power.letter, kit))).lower()

        if not card.powers:
            return {TOWN: "townie", "mafia": "goon"}.get(card.side, card.side)
        side = [] if any(power.role.own for power in card.powers) else [card.side]
        return " ".join([*side, *map(spelt, card.wholes)])

    def parts_of(self, custom: Role) -> list[Power]:
        """Raises `ValueError` if its `acts_as` cannot be read."""
        return list(self._powers(self._word(custom)))[1:]

    def _word(self, role: Role) -> _Word:
        tokens = _checked(self._built_in.tokens(role.acts_as or ""))
        if any(isinstance(token, Side | Plain | NotTown) for token in tokens):
            raise ValueError("it takes no side; write that on the card")
        parts = self._words(tokens)
        if any(Passive.KIT in part.role.passive for part in parts):
            raise ValueError("it takes no JOAT; list its roles, each with `1-shot`")
        return _Word(role, parts=parts)

    def _words(self, tokens: Sequence[Token]) -> list[_Word]:
        items: list[_Word | Numbered] = []
        rest = iter(tokens)
        for token in rest:
            last = items[-1] if items and isinstance(items[-1], _Word) else None
            if isinstance(token, Role) and Passive.ENABLES in token.passive:
                if last is None or last.enables:
                    raise ValueError(f"write the role first, as in `cop {token.name}`")
                items[-1] = _Word(token, enables=last.role)
            elif isinstance(token, Role | Numbered):
                items.append(self._word(token) if isinstance(token, Role) else token)
            elif isinstance(token, str) and last and last.role.chat and token not in MARKS:
                last.letter = token
            elif token in OPENING and last and Passive.KIT in last.role.passive:
                last.parts += self._kit(rest, last.role)
        words = _attach(self._with_universal_backup(items))
        for word in words:
            word.modifiers.sort(key=lambda one: self.book.modifiers.index(one.modifier))
        return words

    def _kit(self, tokens: Iterator[Token], kit: Role) -> list[_Word]:
        listed: list[list[Token]] = [[]]
        depth = 1
        for token in tokens:
            if not (depth := depth + (token in OPENING) - (token in CLOSING)):
                break
            if isinstance(token, Side | Plain):
                raise ValueError(f"write the side outside the {kit.heading}'s brackets")
            if token in PAUSES and depth == 1:
                listed.append([])
            elif token != kit:  # `JOAT (jack of all trades)` only explains the word
                listed[-1].append(token)
        parts = [word for one in listed for word in self._words(one)]
        for part in parts:
            if part.parts or part.role.own or not part.takes(self._one_shot):
                raise ValueError(f"{part.role.name} cannot be a part of a {kit.heading}")
        return parts

    @property
    def _one_shot(self) -> Numbered:
        return Numbered(next(one for one in self.book.modifiers if "shots" in one.sets), 1)

    def _with_universal_backup(self, items: list[_Word | Numbered]) -> list[_Word | Numbered]:
        """`backup` with nothing after it."""
        if items and isinstance(last := items[-1], Numbered) and "backup" in last.modifier.sets:
            heir = next(role for role in self.book.roles if Passive.INHERITS in role.passive)
            return [*items[:-1], _Word(heir)]
        return items

    def _powers(self, word: _Word) -> Iterator[Power]:
        is_kit = Passive.KIT in word.role.passive
        yield (whole := _power(word, word.modifiers))
        for part in word.parts:
            shared = [x for x in word.modifiers if "shots" not in x.modifier.sets and part.takes(x)]
            is_limited = any("shots" in one.modifier.sets for one in part.modifiers)
            once = [self._one_shot] if is_kit and not is_limited else []
            power = _power(part, [*once, *part.modifiers, *shared])
            changed = (
                one.model_copy(
                    update={
                        "verb": (part.acts and word.role.verb) or one.verb,
                        "effect": (is_kit and one.in_a_kit) or one.effect,
                    }
                )
                for one in power.abilities
            )
            yield replace(power, within=whole, abilities=tuple(changed))

    def _side(self, tokens: Sequence[Token], powers: Sequence[Power], heading: str | None) -> str:
        """As written, or else the only one that the card's other words allow, or the usual one."""
        roles = [power.role for power in powers]
        written = {token.name for token in tokens if isinstance(token, Side)}
        if len(written) > 1:
            raise ValueError("a card has one side; put a comma between two cards")
        own, bound = ({x.side for x in roles if x.side and x.own == own} for own in (True, False))
        written = written or ({heading} if heading and not own else set())
        usual = {role.usual_side for role in roles} - {TOWN}
        usual |= {token.side for token in tokens if isinstance(token, Plain)}
        name = min(written or own or bound or set(filter(None, usual)) or {TOWN})
        if usual == {None} and not (written or own or bound):
            raise ValueError("begin it with its side, such as town or mafia")
        if name == TOWN and NotTown() in tokens:
            raise ValueError("name its side, such as serial killer, survivor or jester")
        side = self.book.side(name)
        for role in roles:
            if role.side not in (None, name):
                is_lone = role.name == role.side
                problem = "is a side of its own" if is_lone else f"is for {role.side} only"
                raise ValueError(f"{role.name} {problem}")
            if (role.needs == "team" and not side.team) or (role.needs == "kill" and not side.kill):
                kind = "a team" if role.needs == "team" else "a team with a kill"
                raise ValueError(f"{role.name} needs {kind}, such as mafia")
        return name


def _checked(found: Iterable[Token]) -> list[Token]:
    tokens, problems = [*found], []
    unknown = [token for token in tokens if isinstance(token, Unknown)]
    if strange := [repr(one.typed) for one in unknown if not one.near]:
        problems = [f"there is no side, role or modifier {' or '.join(dict.fromkeys(strange))}"]
    problems += [f"for {one.typed!r}, did you mean {one.near!r}?" for one in unknown if one.near]
    if any(re.fullmatch(r"x?[0-9]*x?", one.typed) for one in unknown):
        problems.append("a count goes first or last, and a limit is written like `2-shot`")
    if sum(token in OPENING for token in tokens) != sum(token in CLOSING for token in tokens):
        problems.append("its brackets do not match")
    if problems:
        raise ValueError("; ".join(problems))
    return tokens


def _attach(items: Sequence[_Word | Numbered]) -> list[_Word]:
    """C1: a modifier belongs to the next word that can take it, or else to the last before it."""
    words = [item for item in items if isinstance(item, _Word)]
    passing = [
        id(word)
        for word, after in pairwise(words)
        if word.role.is_boost and after.acts and not after.role.own
    ]
    for place, one in enumerate(items):
        if isinstance(one, Numbered):
            later, earlier = (
                [x for x in part if isinstance(x, _Word) and id(x) not in passing]
                for part in (items[place + 1 :], items[:place][::-1])
            )
            near = later[:1] if one.modifier.fits == "role" else [*later, *earlier]
            taker = next((word for word in near if word.takes(one)), None)
            if taker is None:
                names = " or ".join(word.role.name for word in (near or words))
                problem = f"does not go with {names}" if names else "needs a role"
                raise ValueError(f"{one.name} {problem}")
            taker.modifiers.append(one)
    return words


def _power(word: _Word, modifiers: Sequence[Numbered]) -> Power:
    values: dict[str, object] = {}
    for one in modifiers:
        if values.keys() & one.modifier.sets.keys():
            raise ValueError(f"two modifiers of {word.role.name} repeat or contradict each other")
        values |= {key: one.number if x == "N" else x for key, x in one.modifier.sets.items()}
    limits = Limits.model_validate(word.role.limits.model_dump() | values)
    if limits.shots == 0 or (isinstance(limits.nights, int) and not limits.allow(limits.nights)):
        raise ValueError(f"its {word.role.name} could never act")
    for one in modifiers if limits.by_day else ():
        if not one.modifier.by_day:
            raise ValueError(f"{one.name} does not go with a role that acts by day")
    names, written = (tuple(one.name for one in each) for each in (modifiers, word.modifiers))
    return Power(word.role, limits, word.role.abilities, names, written, word.enables, word.letter)


def _in_order(words: list[_Word]) -> list[_Word]:
    """As hosts write them, and so that each modifier reads back as its own word's."""

    def place(word: _Word) -> int:
        if word.role.own:
            return 3
        return 2 if word.role.is_boost and word.modifiers else 0 if word.role.trait else 1

    return sorted(words, key=place)


def _check_once_each(card: Card) -> None:
    for name, count in Counter(power.name for power in card.powers).items():
        if count > 1:
            raise ValueError(f"it has {name} twice; put a comma between two cards")
    verbs = Counter((option.verb, option.by_day) for option in card.options)
    for option in card.options:
        if option.power.whole.role.custom and verbs[option.verb, option.by_day] > 1:
            raise ValueError(f"two of its roles have the order /{option.verb}; change one's verb")
