"""Seeded random Classic set-ups, from the whole book. Each can be played."""

from functools import cache

from forum_host.rules.classic.cards import CardReader
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.setups import check_playable
from forum_host.rules.night.book import MAFIA, TOWN, Passive, shipped

BOOK = shipped("classic")
# An informed player's card needs a note, so it is more than a line of text.
_ROLES = [role for role in BOOK.roles if not role.own and Passive.INFORMED not in role.passive]
_ACTIVE = [role for role in _ROLES if role.acts]
_BOOSTS = [role for role in _ROLES if role.is_boost]
_FOR_TEAMS = [role for role in _ROLES if role.needs or Passive.ENCRYPTS in role.passive]
_BY_DAY = [role for role in _ROLES if "day" in role.takes or role.limits.by_day]
_OWN = {role.side: role for role in BOOK.roles if role.own}
_THREATS = [side for side in BOOK.sides if side.threat]
_HARMLESS = [side.name for side in BOOK.sides if side.also_wins]


def draw(random, seats):
    """A card for each seat, and the other keys of a game file that bear on how they play.

    `random` is a `random.Random`. If the keys hold `night`, it is `none`.
    """
    while True:
        cards, settings = _cards(random, seats), _settings(random)
        try:
            check_playable(BOOK, cards)
            typed = [_reader().text_of(card) for card in cards]
            ClassicSettings.model_validate({"setup": typed, **settings})
        except ValueError:
            continue
        # A team of one would be out at the first test.
        sides = [card.side for card in cards]
        if any(side.kill and sides.count(side.name) == 1 for side in _THREATS):
            settings["white_flag"] = False
        return typed, settings


def _settings(random):
    is_nightless = random.random() < 0.1
    return {
        **({"night": "none"} if is_nightless else {}),
        "start": "day" if is_nightless else random.choice(["day", "day", "night"]),
        "first_night_kills": random.random() < 0.7,
        "mafia_chat": random.choice(["always", "night"]),
        "other_chats": random.choice(["always", "night"]),
        "mafia_kill": random.choices(["optional", "compulsory", "none"], [7, 2, 1])[0],
        "act_or_kill": random.random() < 0.2,
        "white_flag": random.random() < 0.15,
    }


def _cards(random, seats):
    names = [side.name for side in _THREATS]
    weights = [1 if name.startswith(f"{MAFIA} ") else 8 if name == MAFIA else 3 for name in names]
    threats = list(dict.fromkeys(random.choices(names, weights, k=random.choice([1, 1, 2, 2, 3]))))
    more = random.choices(threats, k=random.randint(0, max(seats // 2 - len(threats), 0)))
    sides = [*threats, *more, *(side for side in _HARMLESS if random.random() < 0.15)]
    sides = [*sides, *[TOWN] * seats][:seats]
    # Lovers, backups and enablers mean something only beside another card with the same role.
    theme = random.choices([_ROLES, [role for role in _ROLES if role.chat], _BY_DAY], k=2)
    favourites = [random.choice(roles) for roles in theme]
    cards = [
        _card(random, side, favourites, is_first=side not in sides[:seat])
        for seat, side in enumerate(sides)
    ]
    random.shuffle(cards)
    return cards


def _card(random, side, favourites, is_first):
    has_own = side in _OWN and (is_first or not BOOK.side(side).team)
    while True:
        count = random.choice([0, 1, 1, 1, 2, 2, 3])
        words = [_power(random, side, favourites) for _ in range(count)]
        if count > 1 and random.random() < 0.3:
            words.append(_named(Passive.MULTITASKS))
        words.append(_modified(random, _OWN[side]) if has_own else side)
        try:
            card = _reader().read(" ".join(words))
        except ValueError:
            continue
        # A team is more than its traitors.
        if card.side == side and not (is_first and card.holds(Passive.TRAITOR)):
            return card


def _power(random, side, favourites):
    is_team = bool(BOOK.side(side).kill)
    pools = [_ROLES, _ACTIVE, favourites, _BOOSTS, _FOR_TEAMS]
    role = random.choice(random.choices(pools, [5, 2, 3, 2 * is_team, 3 * is_team])[0])
    if Passive.ENABLES in role.passive:
        return f"{random.choice(favourites).name} {role.name}"
    if Passive.KIT in role.passive:
        parts = random.sample([*_ACTIVE, *_BOOSTS], random.randint(2, 4))
        return f"{_modified(random, role)} ({', '.join(part.name for part in parts)})"
    if role.chat:
        encryptor = f" {_named(Passive.ENCRYPTS)}" * (random.random() < 0.2)
        return f"{role.name}{random.choice(['', '', '', ' b'])}{encryptor}"
    return _modified(random, role)


def _modified(random, role):
    has_action = role.acts or Passive.KIT in role.passive
    fitting = [
        one.name
        for one in BOOK.modifiers
        if one.name in role.takes or {"action": has_action, "role": not role.trait}.get(one.fits)
    ]
    count = random.choice([0, 0, 1, 1, 2]) if role.takes or has_action else random.random() < 0.15
    chosen = random.sample(fitting, min(len(fitting), count))
    if "day" in fitting and "day" not in chosen and random.random() < 0.3:
        chosen.append("day")
    chosen.sort(key=lambda name: name == "backup")  # it stands just before its role
    return " ".join([*(one.replace("N", str(random.randint(1, 2))) for one in chosen), role.name])


def _named(passive):
    return next(role.name for role in _ROLES if passive in role.passive)


@cache
def _reader():
    return CardReader(BOOK)
