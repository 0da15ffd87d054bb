"""A forum numbers posts in one sequence and topics in another. Neither may tell of cards."""

import random

import pytest

from forum_host.rules.classic.settings import ClassicSettings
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


def closed_nine(rig, cards, **keys):
    deal = dict(zip(NINE, [*cards, *["townie"] * 9], strict=False))
    keys |= {"rules": "classic", "day": "1h", "night": "1h", "open": False, "flips": "none"}
    return rig.start(keys, players=NINE, setup=[*deal.values()], deal=deal, reminders=[])


def members_of_neighbourhoods(rig):
    pms = [one for one in rig.forum.tables.topics.values() if one.title.startswith("Neighbourhood")]
    return sorted(sorted({user.username for user in pm.members} & {*NINE}) for pm in pms)


def test_a_chat_that_opens_by_day_takes_no_topic_id(make_rig):
    plain, rig = make_rig(), make_rig()
    closed_nine(plain, ["goon"])
    game = closed_nine(rig, ["town day neighborizer", "town universal backup", "goon"])
    for one in (plain, rig):
        one.run(120)
    assert len(rig.forum.tables.posts) == len(plain.forum.tables.posts)
    assert members_of_neighbourhoods(rig) == [[], []]
    game.order(NINE[0], "/neighborize sam")
    rig.run(120)
    assert members_of_neighbourhoods(rig) == [[], [NINE[0], "sam"]]
    game.confirm(f"/modkill {NINE[0]}")
    rig.run(120)
    game.order(NINE[1], "/neighborize ivo")
    rig.run(120)
    assert members_of_neighbourhoods(rig) == [[NINE[1], "ivo"], ["sam"]]
    assert len(rig.forum.tables.topics) == len(plain.forum.tables.topics) + 1  # that of the dead


MANY_CHATS = {
    "at the deal": ["goon", "werewolf", "cult leader", *["town day neighborizer"] * 5],
    "at a dawn": ["goon", *["town neighborizer"] * 3, *["town conversationalist"] * 2],
    "shut by day": [
        *("mafia encryptor", "werewolf encryptor"),
        *["town mason neighbor lover encryptor"] * 2,
    ],
}


@pytest.mark.parametrize("cards", MANY_CHATS.values(), ids=MANY_CHATS)
def test_a_closed_setup_must_say_if_it_has_more_chats_than_are_hidden(cards):
    keys = {"open": False, "setup": [*cards, *["townie"] * (9 - len(cards))]}
    with pytest.raises(ValueError, match="Add `extra_chats: 2`"):
        ClassicSettings.model_validate(keys | {"extra_chats": 1})
    stored = ClassicSettings.model_validate(keys | {"extra_chats": 2}).model_dump(mode="json")
    del stored["extra_chats"]
    assert ClassicSettings.stored(stored).extra_chats == 0  # a running game goes on


def test_so_must_a_closed_manual_one():
    cards = [{"name": f"No {n}", "side": "a", "text": "Hi.", "chat": f"r{n}"} for n in range(7)]
    with pytest.raises(ValueError, match="Add `extra_chats: 2`"):
        ClassicSettings.model_validate({"manual": True, "open": False, "setup": cards})


def test_extra_chats_are_hidden_like_the_others(make_rig):
    def ids_at_each_turn(cards):
        rig = make_rig()
        game, counts = closed_nine(rig, cards, extra_chats=2, start="night"), []
        rig.run(120)
        counts.append((len(rig.forum.tables.posts), len(rig.forum.tables.topics)))
        for name, card in zip(NINE[1:6], [*cards[1:], *["townie"] * 5], strict=False):
            game.order(name, "/chat with sam" if "conv" in card else "/neighborize sam")
        rig.run(120)
        for _ in range(2):
            game.finish_phase()
            rig.run(120)
            counts.append((len(rig.forum.tables.posts), len(rig.forum.tables.topics)))
        return counts

    plain = ids_at_each_turn(["goon"])
    assert ids_at_each_turn(MANY_CHATS["at a dawn"]) == plain
    assert ids_at_each_turn(MANY_CHATS["at the deal"])[0] == plain[0]


def test_an_open_game_hides_how_many_of_its_chats_have_opened(make_rig):
    def ids_at_dawn_and_dusk(talkers):
        deal = dict.fromkeys(NINE, "town conversationalist") | {"ivo": "goon", "sam": "townie"}
        keys = {"rules": "classic", "day": "1h", "night": "1h", "start": "night"}
        rig, counts = make_rig(), []
        game = rig.start(keys, players=NINE, setup=[*deal.values()], deal=deal, reminders=[])
        for name in NINE[:7]:
            game.order(name, "/chat with sam" if name in talkers else "/cancel action")
        for _ in range(2):
            rig.run(120)
            game.finish_phase()
            rig.run(120)
            counts.append((len(rig.forum.tables.posts), len(rig.forum.tables.topics)))
        return counts

    assert ids_at_dawn_and_dusk(NINE) == ids_at_dawn_and_dusk(NINE[:1])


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
