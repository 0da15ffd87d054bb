"""Cards as hosts write them, such as `town 2-shot odd-night vigilante` (C1, C17, C18)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from forum_host.rules.classic.vocabulary import (
    CLOSING,
    OPENING,
    PAUSES,
    Numbered,
    Plain,
    Token,
    Vocabulary,
)
from forum_host.rules.night.book import BOOSTS, TOWN, Book, Limits, Passive, Role, Side
from forum_host.rules.night.cards import Card, Power

LONGEST_CARD = 400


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
    def is_boost(self) -> bool:
        return bool(set(self.role.passive) & set(BOOSTS))

    @property
    def acts(self) -> bool:
        return self.role.acts or any(part.acts for part in self.parts)


class CardReader:
    def __init__(self, book: Book, custom: Iterable[Role] = ()) -> None:
        self.book, self._custom = book, tuple(custom)
        self._built_in = Vocabulary(book)  # for `acts_as`, where a `doctor` is always the book's
        self._vocabulary = Vocabulary(book, self._custom) if self._custom else self._built_in

    def read(self, typed: str) -> Card:
        """Raises `ValueError`, which quotes the card and says how to mend it."""
        if len(typed) > LONGEST_CARD:
            raise ValueError(f"a card has at most {LONGEST_CARD} characters")
        try:
            tokens = list(self._vocabulary.tokens(typed))
            powers = [
                power for word in _in_order(self._words(tokens)) for power in self._powers(word)
            ]
            _check_once_each(powers)
            if not any(map(str.isalnum, typed)):
                raise ValueError("it is empty")
            return Card(self._side(tokens, powers), tuple(powers))
        except ValueError as error:
            raise ValueError(f"{typed!r}: {error}") from error

    def spelt(self, typed: str) -> str:
        return text_of(self.read(typed))

    def parts_of(self, custom: Role) -> list[Power]:
        """Raises `ValueError` if its `acts_as` cannot be read."""
        return list(self._powers(self._word(custom)))[1:]

    def _word(self, role: Role) -> _Word:
        tokens = list(self._built_in.tokens(role.acts_as or ""))
        if any(isinstance(token, Side | Plain) for token in tokens):
            raise ValueError("acts_as takes no side; write that on the card")
        parts = self._words(tokens)
        if any(part.parts for part in parts):
            raise ValueError("acts_as takes no JOAT; list its roles, each with `1-shot`")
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
            elif isinstance(token, str) and last and last.role.chat and token not in _MARKS:
                last.letter = token
            elif token in tuple(OPENING) and last and Passive.KIT in last.role.passive:
                last.parts += self._kit(rest, last.role)
        return _attach(self._with_universal_backup(items))

    def _kit(self, tokens: Iterator[Token], kit: Role) -> list[_Word]:
        listed: list[list[Token]] = [[]]
        for token in tokens:
            if token in tuple(CLOSING):
                break
            if isinstance(token, Side | Plain):
                raise ValueError(f"write the side outside the {kit.heading}'s brackets")
            if token in PAUSES:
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
        if is_kit and not word.parts:
            example = f"{word.role.name} (cop, doctor, roleblocker, vigilante)"
            raise ValueError(f"list its roles in brackets, such as `{example}`")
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

    def _side(self, tokens: Sequence[Token], powers: Sequence[Power]) -> str:
        """As written, or else the only one that the card's other words allow, or the usual one."""
        roles = [power.role for power in powers]
        written = {token.name for token in tokens if isinstance(token, Side)}
        if len(written) > 1:
            raise ValueError("a card has one side; put a comma between two cards")
        own, bound = ({x.side for x in roles if x.side and x.own == own} for own in (True, False))
        usual = {role.usual_side for role in roles} - {TOWN}
        usual |= {token.side for token in tokens if isinstance(token, Plain)}
        name = min(written or own or bound or set(filter(None, usual)) or {TOWN})
        if usual == {None} and not (written or own or bound):
            raise ValueError("begin it with its side, such as town or mafia")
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


_MARKS = (*PAUSES, *OPENING, *CLOSING)


def _attach(items: Sequence[_Word | Numbered]) -> list[_Word]:
    """C1: a modifier belongs to the next word that can take it, or else to the last before it."""
    words = [item for item in items if isinstance(item, _Word)]
    passing = [
        id(word)
        for word, after in zip(words, words[1:], strict=False)
        if word.is_boost and after.acts and not after.role.own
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
        return 2 if word.is_boost and word.modifiers else 0 if word.role.trait else 1

    return sorted(words, key=place)


def _check_once_each(powers: Sequence[Power]) -> None:
    # A custom role may act as the built-in one whose name it has.
    for (name, _), count in Counter((one.name, one.role.custom) for one in powers).items():
        if count > 1:
            raise ValueError(f"it has {name} twice; put a comma between two cards")


def text_of(card: Card) -> str:
    """One spelling for each card, which reads back as the same card."""
    if not card.powers:
        return {TOWN: "townie", "mafia": "goon"}.get(card.side, card.side)
    side = [] if any(power.role.own for power in card.powers) else [card.side]
    return " ".join([*side, *(_spelt(card, power) for power in card.wholes)])


def _spelt(card: Card, power: Power) -> str:
    parts = card.parts_of(power) if Passive.KIT in power.role.passive else []
    kit = f"({'/'.join(_spelt(card, part) for part in parts)})" if parts else ""
    return " ".join(filter(None, (*power.written, power.name, kit)))
