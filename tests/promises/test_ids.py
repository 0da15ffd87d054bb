"""A forum numbers posts in one sequence and topics in another. Neither may tell of cards."""

import random

import pytest

from tests.daemon.classic import say
from tests.random_setups import draw
from tests.rig import PLAYERS

NINE = [*PLAYERS, "ivo", "sam"]
HANDS = {
    "plain": ["townie", "townie", "townie", "townie", "goon"],
    "masons": ["town mason", "town mason", "town cop", "town doctor", "goon"],
    "chats": ["town neighborizer", "town conversationalist", "town cop", "townie", "goon"],
    "no mafia": ["townie", "townie", "town cop", "townie", "serial killer"],
}


def ids_used(rig, hand, **keys):
    """For each moment of a closed game, the ids that a player could count."""
    counts, tables = [], rig.forum.tables

    def count(moment):
        before = len(tables.posts), len(tables.topics)
        result = moment()
        rig.run(120)
        counts.append((len(tables.posts) - before[0], len(tables.topics) - before[1]))
        return result

    def publish():
        code = game.to_draft()
        rig.poll()
        count(lambda: game.command("approve", code))

    def give_orders(target):
        table = rig.bot.games.get(game.name).table
        for seat, name in enumerate(NINE[:4]):
            for ability in table.rules.seat_view(table.state, seat)["abilities"]:
                game.order(name, f"/{ability['verb']} {target} -- {game.status['phase']}")
        game.order(NINE[4], f"/kill {target} -- {game.status['phase']}")

    deal = dict(zip(NINE, [*hand, *["townie"] * 4], strict=True))
    closed = {"rules": "classic", "day": "1h", "night": "1h", "open": False, "flips": "none"}
    game = count(
        lambda: rig.start(
            closed | keys, players=NINE, setup=[*deal.values()], deal=deal, reminders=["10m"]
        )
    )
    give_orders("ann" if hand is HANDS["masons"] else "gina")
    say(game, "sam", "**Vote: gina**")
    publish()
    count(lambda: game.skip_to(-600))  # the reminders
    give_orders("otto")
    game.order(NINE[4], "/kill ivo -- instead")
    publish()
    count(lambda: game.command("replace", "ann zoe"))
    game.host("/modkill boris")
    count(lambda: game.command("confirm", rig.bot.games.get(game.name).to_confirm.code))
    assert game.named(alive=False) == ["boris", "gina", "ivo"]
    return counts


@pytest.mark.parametrize("mafia_chat", ["always", "night"])
def test_every_burst_uses_as_many_ids_whatever_the_cards(make_rig, mafia_chat):
    used = {name: ids_used(make_rig(), hand, mafia_chat=mafia_chat) for name, hand in HANDS.items()}
    assert used == dict.fromkeys(HANDS, used["plain"])


def drawn(seed):
    rng, cards = random.Random(seed), ["compulsive"]
    while "compulsive" in " ".join(cards):  # the lot could kill, which is public
        cards, _ = draw(rng, 8)
    return cards


def test_the_deal_dusk_and_dawn_use_as_many_ids_in_any_closed_setup(make_rig):
    def ids_at_each_turn(cards):
        keys = {"rules": "classic", "day": "1h", "night": "1h", "open": False, "flips": "none"}
        keys |= {"mafia_chat": "night", "other_chats": "night", "deal": {"sam": "townie"}}
        rig = make_rig()
        game = rig.start(keys, players=NINE, setup=[*cards, "townie"], reminders=[])
        tables, counts = rig.forum.tables, []
        for turn in (lambda: None, game.finish_phase, game.finish_phase):
            turn()
            rig.run(60)
            counts.append((len(tables.posts), len(tables.topics)))
        return counts

    six_chats = ["mafia lover", "werewolf neighbor", "cult leader", "town neighbor lover"]
    six_chats += ["town mason", "town mason", "townie", "townie"]
    first, *others = map(ids_at_each_turn, (six_chats, drawn(1), drawn(5)))
    assert others == [first] * 2


def test_padding_reaches_nobody(rig):
    ids_used(rig, HANDS["plain"])
    padding = [one for one in rig.forum.tables.topics.values() if one.title.startswith("Padding")]
    assert padding and all(one.members == [rig.forum.bot] for one in padding)


@pytest.mark.parametrize(
    ("card", "verb"),
    [("town loyal day fruit vendor", "fruit"), ("town loyal day friendly neighbor", "befriend")],
)
def test_a_day_action_uses_as_many_ids_whether_or_not_it_reaches_its_target(make_rig, card, verb):
    def ids_and_news(target):
        rig = make_rig()
        deal = dict.fromkeys(PLAYERS, "townie") | {"ann": card, "otto": "goon"}
        deal["gina"] = "ascetic townie"
        keys = {"rules": "classic", "day": "1h", "night": "1h"}
        game = rig.start(keys, players=PLAYERS, setup=[*deal.values()], deal=deal)
        rig.run(120)
        order = game.order("ann", f"/{verb} {target}")
        rig.run(120)
        sent = [post for post in rig.forum.tables.posts.values() if post.id > order.id]
        topics = [post.topic_id for post in sent]
        return (len(topics), topics.index(order.topic_id)), game.role_pm(target) in topics

    ids, news = zip(*map(ids_and_news, ("boris", "otto", "gina")), strict=True)
    assert news == (True, False, False) and len(set(ids)) == 1
