"""Which games a seed plays on its one daemon. Their players are drawn from the same few people."""

from typing import NamedTuple

from forum_host.rules.classic.chat_bounds import least_extra
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.registry import GAMES
from tests.random_setups import draw
from tests.rig import PLAYERS

HOST = "hana"
PEOPLE = [
    *PLAYERS,
    *["farah", "hugo", "ines", "jonas", "kira", "lev", "mira", "nadia", "petra"],
    *["quentin", "rosa", "sven", "tomas", "uma", "viktor", "wanda", "yusuf"],
]
PHASE = 240  # seconds
PROD_AFTER = 100
_LENGTH = f"{PHASE}s"
_REGULARS = PEOPLE[:9]
_NAMES = ("alpha", "bravo", "delta")


class Plan(NamedTuple):
    keys: dict  # its game file
    phases: int  # after these the host ends it, unless it has ended by itself


def is_storm(seed):
    return seed % 100 == 99


def plans_for(seed, rng):
    """Of twenty seeds, five play one game at length, and one has a Market with all 24 seats."""
    kinds = sorted(GAMES)
    if is_storm(seed):
        games = [(kinds[seed // 100 % len(kinds)], 5, 2)]
    elif seed % 4 == 0:
        games = [(kinds[seed // 4 % len(kinds)], rng.randint(5, 9), 8)]
    elif seed % 20 == 9:
        games = [("market", 24, 3), (rng.choice(kinds), 5, 3)]
    else:
        chosen = rng.sample(kinds * 2, rng.choice([2, 2, 2, 3]))
        games = [(kind, rng.randint(5, 7), rng.choice([2, 2, 3, 4])) for kind in chosen]
    return [
        Plan(_game_file(name, kind, seats, rng), phases)
        for name, (kind, seats, phases) in zip(_NAMES, games, strict=False)
    ]


def _game_file(name, kind, seats, rng):
    return {
        "name": name,
        "title": f"A simulated game, {name}",
        "category": 1,
        "hosts": [HOST],
        "players": rng.sample(PEOPLE if seats > len(_REGULARS) else _REGULARS, seats),
        "approval": rng.choice(["required", "required", "auto", "40s"]),
        "rules": kind,
        **_SETTINGS[kind](rng, seats),
    }


def _correspondence(rng, seats):
    return {"phase": _LENGTH, "phases_per_day": rng.choice([1, 2, 2, 3]), "reminders": ["1m"]}


def _market(rng, seats):
    overtime = {"overtime": "30s", "overtime_limit": "90s"}
    close = rng.choice([{}, {"close_window": "30s"}, overtime])
    return dict.fromkeys(["draft", "day", "night"], _LENGTH) | close


def _classic(rng, seats):
    cards, settings = draw(rng, seats)
    return {
        **dict.fromkeys(["day", "night"], _LENGTH),
        **settings,
        "setup": cards,
        "extra_chats": least_extra(ClassicSettings.model_validate({"setup": cards, **settings})),
        "open": rng.random() < 0.5,
        "hammer": rng.random() < 0.8,
        "at_deadline": rng.choice(["plurality", "majority"]),
        "ties": rng.choice(["lot", "nobody", "first"]),
        "flips": rng.choice(["role", "side", "none"]),
        "night_talk": rng.random() < 0.2,
        "count_every": rng.choice([5, 50]),
        "prod_after": rng.choice(["never", f"{PROD_AFTER}s"]),
    }


_SETTINGS = {"classic": _classic, "correspondence": _correspondence, "market": _market}
