"""Two games with other secrets and the same public course must look the same from outside."""

import logging
import random
import re

import pytest

from forum_host.hosting.game.references import unmarked
from forum_host.play.deal import deal, salt_of
from forum_host.rules.chance import Chance
from tests.rig import CASE, KEY, MARKET, PLAYERS, VirtualClock
from tests.setups import random_setup

BYSTANDER, EXECUTED, KILLED, VISITED = PLAYERS[:4]
_SECRET_WORDS = re.compile(f"godfather|goon|townie|mafia|kill|tiebreak|switch|cop|{KEY}", re.I)


def seeds_with_other_mafia(deck):
    """Two seeds that deal the mafia differently, and none of it to the three named above."""
    found = {}
    for number in range(1000):
        salt = salt_of(2, VirtualClock().now())  # the opening post follows the control PM
        cards = deal(deck, Chance(f"try{number}-1").mixed(salt))
        if set(cards[:3]) == {deck[-1]}:
            found.setdefault(tuple(cards), f"try{number}")
    return list(found.values())[:2]


def as_seen_by(rig, name):
    """Every thread that they can read, with every version of every post in it."""

    def plain(raw):
        return re.sub(r"[0-9a-f]{64}|/t/\d+|upload://\S+", "", unmarked(raw).replace(rig.url, ""))

    return {
        topic.title: [
            (
                post.created_at,
                post.action_code,
                [plain(raw) for raw in (*post.earlier_versions, post.raw)],
            )
            for post in rig.forum.posts(name, topic.id)
        ]
        for topic in rig.forum.topics(name)
    }


def wait(rig):
    """Secret moves take no public time, so both games go on from the same second."""
    rig.clock.seconds = rig.clock.seconds // 1 + 1
    rig.run(400)


def close(game):
    game.command("approve", game.to_draft())
    game.rig.run(90)


def play_correspondence(rig, seed, busy):
    game = rig.start(seed=seed, phases_per_day=2, reminders=["5m"])
    (godfather,), (goon,) = game.named(role="godfather"), game.named(role="goon")
    assert {BYSTANDER, EXECUTED, KILLED} < set(game.named(side="town"))
    for name in PLAYERS:
        hidden = f"\n\n/kill {BYSTANDER}" if busy and name == godfather else ""
        game.post(name, f"{name} here. {CASE}{hidden}\n\n[vote]{name}[/vote]")
    if busy:
        game.order(goon, "/switch roles")
        game.order(godfather, f"/tiebreak {KILLED}, {BYSTANDER}")
    wait(rig)
    close(game)
    game.post(BYSTANDER, f"{CASE} [vote]{EXECUTED}[/vote]")
    game.order(BYSTANDER, f"/kill {KILLED}\n/switch roles\n/status please\n/help please")
    game.order(godfather, f"/kill {EXECUTED}, {KILLED}" if busy else f"/kill {KILLED} -- ok")
    close(game)
    assert game.named(alive=False) == [EXECUTED, KILLED]
    return game


def play_market(rig, seed, busy):
    game = rig.start(MARKET, seed=seed, draft_order=PLAYERS, mafia=2, reminders=["5m"])
    mafia, town = game.named(side="mafia"), game.named(side="town")
    assert town[:3] == [BYSTANDER, EXECUTED, KILLED]
    game.order(BYSTANDER, "/pick bomb")
    if busy:
        game.order(mafia[0], "/pick neighborizer")
        game.order(town[3], "/pick cop -- please")
    close(game)
    game.order(BYSTANDER, f"/buy $10 yes {EXECUTED}\n/check {KILLED}\n/kill {KILLED}\n/portfolio")
    close(game)
    game.order(mafia[busy], f"/kill {KILLED}")
    if busy:
        game.order(mafia[0], f"/neighborize {town[4]}")
        game.order(town[3], f"/check {BYSTANDER}")
    wait(rig)
    close(game)
    assert game.named(alive=False) == [EXECUTED, KILLED]
    return game


def play_classic(rig, seed, busy):
    """The set-up is closed, so even the cards in play differ."""
    rng, plain = random.Random(seed), [BYSTANDER, EXECUTED, KILLED, VISITED]
    # An innocent child is named in public.
    others = [card.replace("innocent child", "cop") for card in random_setup(rng, 5)]
    game = rig.start(
        {"rules": "classic", "day": "10m", "night": "10m", "open": False},
        seed=seed,
        players=[*PLAYERS, "ivo", "sam"],
        setup=[*others, "4 townie"],
        deal=dict.fromkeys(plain, "townie"),
        reminders=["5m"],
    )
    game.write(KILLED, game.status["topic_id"], f"{CASE} [vote]{EXECUTED}[/vote]")
    game.order(BYSTANDER, f"/check {KILLED}\n/kill {KILLED}\n/status please\n/help please")
    close(game)
    game.order(game.named(side="mafia")[0], f"/kill {KILLED}")
    table = rig.bot.games.get(game.name).table
    for seat, name in enumerate(table.roster.names if busy else ()):
        for ability in table.rules.seat_view(table.state, seat)["abilities"]:
            if ability["verb"] not in ("kill", "shoot"):
                targets = " to ".join([VISITED, name][: ability["targets"]]) or "tonight"
                game.order(name, f"/{ability['verb']} {targets} -- secretly")
    wait(rig)
    close(game)
    assert game.named(alive=False) == [EXECUTED, KILLED]
    return game


def compare(make_rig, caplog, play, seeds):
    caplog.set_level(logging.DEBUG)
    views, secrets = [], []
    for busy, seed in enumerate(seeds):
        rig = make_rig()
        game = play(rig, seed, busy)
        views.append(as_seen_by(rig, BYSTANDER))
        secrets.append([(one["side"], one["role"]) for one in game.status["players"].values()])
    assert secrets[0] != secrets[1]
    assert len(views[0]) >= 2
    assert views[0] == views[1]
    assert caplog.records
    assert not [line for line in caplog.messages if _SECRET_WORDS.search(line)]


def test_correspondence(make_rig, caplog):
    seeds = seeds_with_other_mafia(["godfather", "goon", *["townie"] * 5])
    compare(make_rig, caplog, play_correspondence, seeds)


def test_market(make_rig, caplog):
    compare(make_rig, caplog, play_market, seeds_with_other_mafia(["mafia"] * 2 + ["town"] * 5))


@pytest.mark.parametrize("pair", range(3))
def test_classic_with_random_setups(make_rig, caplog, pair):
    compare(make_rig, caplog, play_classic, [f"quiet-{pair}", f"busy-{pair}"])


def test_a_players_text_is_never_a_template(game):
    typed = "{{ 7 * 7 }} {% raw %} {{ settings }} {# and the rest of my case against Otto #}"
    assert typed in game.answer(game.post("ann", typed))
    game.finish_phase()
    assert typed in game.topic
