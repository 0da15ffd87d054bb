"""A person's part in a demo, acted by a script in place of a browser."""

from random import Random
from types import SimpleNamespace

import pytest

from forum_host.demo import person as person_module
from forum_host.demo.local_game import open_game
from forum_host.demo.person import Person
from forum_host.demo.progress import Progress
from forum_host.demo.run import DEMOS
from forum_host.demo.runner import Runner
from forum_host.rules.protocol import EVERYONE, HOSTS, posting_pm
from forum_host.sandbox.banner import Link
from tests.rig import PLAYERS, PNG


class Enough(Exception):
    pass


@pytest.fixture
def play(tmp_path, monkeypatch):
    """`script(local, seat)` yields the start of a button's label each time that the demo waits."""
    monkeypatch.setattr("forum_host.render.charts.draw", lambda spec: PNG)

    def play(keys, side, script):
        _, group, player = DEMOS[keys["rules"]]
        common = {"name": "demo", "title": "A game for the demo", "hosts": ["hana"], "category": 1}
        keys = common | {"players": PLAYERS} | keys
        with open_game(keys, tmp_path / "game.yaml", "seed", 0) as local:
            seat = [one.side for one in local.facts.game.table.players].index(side)
            presses = script(local, seat)

            def press(seconds):
                if label := next(presses):
                    banner = local.forum.banner
                    (banner.pressed,) = [b for b in banner.buttons if b.label.startswith(label)]

            monkeypatch.setattr(person_module, "time", SimpleNamespace(sleep=press))
            progress = Progress()
            person = Person(local, progress, seat)
            players = group(local, Random(1), lambda *_: None)
            Runner(players, player, person, progress).play()
            return players, seat

    return play


def test_prose_is_no_fact_a_pause_is_waited_out_and_the_dead_may_leave(play, capsys):
    def script(local, seat):
        name = local.facts.names[seat]
        yield "Play as"
        text = "Call me crazy, but Otto was a **Mafia Goon**.\n\n## Day 9, Phase 9 begins"
        local.post(name, posting_pm(seat), f"{text}\n\n[vote]{name}[/vote]")
        local.post("hana", HOSTS, "/flavour It was a **dark and stormy** night.")
        local.post("hana", HOSTS, "/pause please")
        yield "End Day 1, Phase 1"
        assert "paused" in local.forum.banner.text
        yield "Resume"
        assert "crazy" in "".join(post.raw for post in local.posts("topic"))
        local.post("hana", HOSTS, f"/modkill {name}")
        yield None
        local.post("hana", HOSTS, f"/confirm {local.facts.game.to_confirm.code}")
        yield "End"
        assert "You are dead" in local.forum.banner.text
        yield "Play the rest out"

    keys = {"rules": "correspondence", "phase": "24h", "phases_per_day": 3}
    group, seat = play(keys, "town", script)
    printed = capsys.readouterr().out
    assert group.facts.over and "stormy" not in printed and "Day 9" not in printed
    assert group.called(seat) == group.facts.names[seat].capitalize()


def test_the_partners_of_a_mafioso_who_does_nothing_order_the_kill(play):
    def script(local, seat):
        yield "Play as"
        while local.facts.label != "N1":
            prices = Link("Prices", local.facts.topic_id(EVERYONE), 1)
            assert (prices in local.forum.banner.links) == (local.facts.label == "D1")
            yield "End"
        assert local.facts.game.table.state.village.kills["mafia"].sender != seat
        raise Enough

    keys = {"rules": "market", "players": [*PLAYERS, "sam", "tom"], "mafia": 3}
    with pytest.raises(Enough):
        play(keys, "mafia", script)


def test_a_person_gets_a_turn_before_any_hammer_and_a_hammer_ends_it(play, capsys):
    def script(local, seat):
        yield "Play as"
        count = local.facts.public["count"]
        assert local.facts.label == "D1" and not count["hammer"]
        for name in local.facts.names:
            local.post(name, EVERYONE, f"Enough talk from {name}. [vote]no lynch[/vote]")
        while local.facts.label == "D1":
            yield None  # the hammer ends the turn, with no button
        while True:
            yield "End"

    keys = {"rules": "classic", "setup": ["town cop", "3 townie", "goon"], "players": PLAYERS[:5]}
    group, _ = play(keys, "town", script)
    assert group.facts.over and "A hammer ends the day" in capsys.readouterr().out


def test_a_day_goes_on_for_a_person_after_a_shot_and_every_side_plays(play, capsys):
    def script(local, seat):
        yield "Play as"
        while True:
            turns.append(local.facts.label)
            yield "End"

    turns = []
    cards = ["day serial killer", "cult leader", "town bus driver", "town vengeful", "jester"]
    keys = {"rules": "classic", "setup": [*cards, "2 townie"], "hammer": False}
    group, _ = play(keys, "town", script)
    assert group.facts.over and turns[:2] == ["D1", "D1"]
    assert "The day goes on, with its votes cleared." in capsys.readouterr().out
