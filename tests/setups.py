"""Random set-ups for Classic, written as a host would write them."""

_EITHER_SIDE = ["roleblocker", "jailer", "tracker", "watcher", "role cop", "neighborizer", "doctor"]
_ACTING = {
    "town": [*_EITHER_SIDE, "cop", "vigilante", "bodyguard", "commuter", "follower"],
    "mafia": _EITHER_SIDE,
}
_PASSIVE = {
    "town": ["townie", "townie", "town bulletproof", "town miller", "town vengeful", "town mason"],
    "mafia": ["goon", "mafia godfather", "mafia strongman", "mafia ninja"],
}
_MODIFIERS = ["1-shot", "2-shot", "odd-night", "even-night", "loud", "weak", "macho"]
_ONE_AT_MOST = ["serial killer", "jester", "town redirector", "town innocent child"]


def random_setup(rng, seats):
    mafia = 1 if seats < 7 else 2
    special = rng.sample(_ONE_AT_MOST, rng.choice([0, 0, 1]))
    sides = ["mafia"] * mafia + ["town"] * (seats - mafia - len(special))
    return [*(_card(rng, side) for side in sides), *special]


def _card(rng, side):
    if rng.random() < 0.4:
        return rng.choice(_PASSIVE[side])
    modifiers = rng.sample(_MODIFIERS, rng.choice([0, 0, 1]))
    return " ".join([side, *modifiers, rng.choice(_ACTING[side])])
