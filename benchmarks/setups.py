"""How many real games' role lists run as they were written, and how fast the fullest night settles.

The lists are a JSON object. Its `games` give each game's card texts, with counts. Its `labels` give
each text's `card` as the referee does, perhaps with `as_sent`, which mends a slip or adds a JOAT's
parts. A text that no card can say has no `card`, and the `meaning` `other` or `unknown`.
"""

import json
import random
import time
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, at_most
from forum_host.files import FileError
from forum_host.files.game_file import read_game_file
from forum_host.play import messages
from forum_host.play.table import Table
from forum_host.play.turn import Turn
from forum_host.reading.cooking import cook
from forum_host.rules.chance import Chance
from forum_host.rules.classic import Classic
from forum_host.rules.classic.setups import MOST_SEATS
from forum_host.rules.night.book import Passive
from forum_host.rules.protocol import Place, Sent
from forum_host.rules.roster import Roster

NOW = datetime(2030, 1, 1, tzinfo=UTC)
KEYS = "name: a\ntitle: A game from the archive\nrules: classic\ncategory: 1\nhosts: hana\nsetup:\n"
NIGHTS = 15


def measure_lists(path):
    if path is None:
        return
    cases = json.loads(path.read_text(encoding="utf-8"))
    games, labels = cases["games"].values(), cases["labels"]
    labelled = [game for game in games if all(labels[text]["card"] for text in game)]

    def is_right(game, lines):
        wanted = (labels[text]["card"] for text in Counter(game).elements())
        return dealt(lines) == sorted(map(_comparable, wanted))

    def pasted(game):
        return [f"{count} {text}" for text, count in game.items()]

    def as_sent(game):
        cards = (labels[text].get("as_sent", text) for text in Counter(game).elements())
        return [f"- {json.dumps(card)}" for card in cards]

    accepted = [game for game in games if dealt(pasted(game))]
    right = sum(game in labelled and is_right(game, pasted(game)) for game in accepted)
    # It has no target of its own: the rules refuse a bare JOAT, and every slip of the keyboard.
    yield _share("Real set-ups read as labelled, as pasted", right, len(games), 0)
    yield at_most("Accepted as pasted, but misread", len(accepted) - right, 0, "{}")
    mended = sum(is_right(game, as_sent(game)) for game in labelled)
    yield _share("Read as labelled, once mended", mended, len(games), 0.85)
    yield _share("The same, of those with a label for every card", mended, len(labelled), 1)
    others = [text for text, label in labels.items() if label.get("meaning") == "other"]
    refused = sum(not dealt([text, "5 townie", "goon"]) for text in others)
    yield _share("Cards that need a role of their own, refused", refused, len(others), 1)


def dealt(lines):
    """The cards of a game file with these lines under `setup`; None if it is refused."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        path.write_text(KEYS + "\n".join(lines), encoding="utf-8")
        try:
            rules = read_game_file(path)[1]
        except FileError:
            return None
    table = _seated(rules, rules.deck(rules.usual_seats, ()), None)
    return sorted(map(_comparable, rules.result(table.state, table.roster)["cards"].values()))


def _comparable(card):
    return json.dumps(card, sort_keys=True)


def _share(what, hits, of, least):
    share = hits / max(of, 1)
    return Figure(
        what,
        f"{share:.1%} ({hits} of {of})",
        f"at least {least:.0%}" if least else "",
        share >= least,
    )


def _seated(rules, cards, phase):
    names = tuple(f"player{seat:02}" for seat in range(len(cards)))
    table = Table(rules, rules.before_deal(), Roster(names), Chance("benchmark"))
    return table.after(rules.stage(cards, phase, table.scene(NOW, NOW)).events)


def measure_night():
    rules = Classic(Classic.settings_type())
    cards = [{"card": x, "note": "The informed need one."} for x in every_role(rules.settings)]
    dawn = _seated(rules, cards, "N1")
    times, orders = [], []
    for seed in range(NIGHTS):
        table = _with_orders(dawn, random.Random(seed))
        orders.append(len(table.state.village.actions) + len(table.state.village.kills))
        start = time.process_time()
        table.close(NOW)
        times.append(1000 * (time.process_time() - start))
    detail = f"{median(orders)} orders; at worst {max(times):.0f} ms"
    yield at_most("A night of 50 seats with every role", median(times), 50, "{:.0f} ms", detail)


def every_role(settings):
    """A card for each role. The traits go to the first cards that may have them."""
    book, reader = settings.book, settings.reader
    written = {Passive.KIT: "{} (cop, doctor, vigilante)", Passive.ENABLES: "doctor {}"}
    cards = [
        f"{'' if role.side else role.usual_side or 'mafia'} "
        + next((written[x] for x in role.passive if x in written), "{}").format(role.name)
        for role in book.roles
        if not role.trait
    ]
    cards += ["werewolf", "jester", "survivor"]
    cards += ["town vigilante"] * (MOST_SEATS - len(cards))
    free = [*range(len(cards))]
    for trait in (role for role in book.roles if role.trait):
        side = trait.side or ("mafia" if trait.needs else None)
        seat = next(x for x in free if side in (None, reader.read(cards[x]).side))
        cards[seat] = f"{trait.name} {reader.spelt(cards[seat])}"
        free.remove(seat)
    return cards


def _with_orders(table, chance):
    """Everyone who can act does, on players drawn by lot."""
    village, names = table.state.village, table.roster.names
    for seat in village.living:
        abilities = [one.ability for one in village.cards[seat].options if one.by_night][:1]
        for ability in filter(None, (*abilities, village.team_kill(seat))):
            others = [
                names[x]
                for x in village.living
                if village.faction(x) != village.team_of(seat) and x != seat
            ]
            targets = f" {ability.joint} ".join(chance.sample(others, ability.targets))
            text, sent = f"/{ability.verb} {targets or 'tonight'}", Sent(seat, seat, Place.ROLE_PM)
            message = messages.read(table, text, cook(text), sent.place, seat=seat)
            answer = Turn(table, sent, table.scene(NOW, NOW)).receive(message)
            assert not answer.refused, text
            table = table.after(answer.events)
    return table
