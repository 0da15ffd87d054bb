"""C23: the hosts' own game, with the bot as its clerk."""

import json
from pathlib import Path

import pytest

from forum_host.archive.collecting import collect
from forum_host.files import FileError, parse_yaml
from forum_host.files.game_file import game_from
from tests.classic.on_a_forum import hammer
from tests.notices import notice
from tests.organising.conftest import make_venue  # noqa: F401
from tests.rig import RiggedGame

PLAYERS = ["ann", "boris", "cyril", "dina", "edgar", "farah", "gina", "hugo", "ines"]
CARDS = [
    {"name": "Baker", "side": "village", "count": 3, "text": "You have *only* your vote."},
    {
        "name": "Fox",
        "side": "foxes",
        "count": 2,
        "chat": "den",
        "text": "Take one.",
        "flip": "Red.",
    },
]
FIVE = {
    "rules": "classic",
    "manual": True,
    "setup": CARDS,
    "players": PLAYERS[:5],
    "deal": {"ann": "fox", "boris": "Fox"},
    "day": "1h",
    "night": "10m",
}


@pytest.fixture
def start(make_rig):
    return lambda **keys: make_rig(PLAYERS).start(FIVE, **keys)


def chat(game, key="shared:den"):
    return game.rig.bot.store.threads.current(game.name, key).topic_id


def draft(game):
    before = len(game.said(game.status["control_pm"]))
    game.to_draft()
    game.rig.poll()
    return game.thread(game.status["control_pm"], before)


def test_nine_play_from_sign_ups_to_the_ending_by_pm_alone(make_venue, cli):  # noqa: F811
    rig = make_venue(users=PLAYERS)
    desk = rig.desk("hana")
    assert notice("organising.preview") in desk.ask("/new game manual")
    desk.ask("/confirm game")
    game = RiggedGame(rig, *rig.bot.store.journal.games())
    rig.poll()
    for name in PLAYERS:
        game.write(name, game.status["signup_topic"], "/in and glad to be playing")
    rig.poll()
    game.host("/begin now")
    rig.run_until(lambda: game.status["phase"] == "D1")
    rig.poll()
    (first, second), [keeper] = game.named(side="smugglers"), game.named(role="Lighthouse Keeper")
    [castaway], fisher = game.named(side="castaway"), game.named(role="Fisher")[0]
    cove = chat(game, "shared:cove")
    assert game.members(cove) == {first, second, "hana", "hostbot"}

    hammer(game, first, longest=60)
    game.write(second, cove, f"I row out for {fisher} tonight.")
    assert notice("manual.receipt.new") in game.answer(game.order(keeper, f"/watch {second}"))
    night = draft(game)
    assert f"I row out for {fisher}" in night and f"/watch {second}" in night
    game.host(f"/slay {fisher}\n/tell {keeper} They left their house.")
    game.finish_phase()
    assert set(game.named(alive=False)) == {first, fisher}
    assert "They left their house." in game.last(game.role_pm(keeper))

    hammer(game, second, longest=60)
    assert game.status["phase"] == "N2" and "agree in the cove" not in game.topic
    game.confirm(f"/end the harbour and {castaway} win")
    rig.poll()
    winners = [name for name in PLAYERS if name not in (first, second)]
    status = game.status
    assert (status["winner"], sorted(status["winners"])) == (f"harbour, {castaway}", winners)
    assert "I row out" not in game.topic and notice("conduct") not in game.control
    assert notice("record.done", record={"wins": 1}) in game.host(f"/record {castaway}")
    assert notice("record.done", record={"wins": 0}) in game.host(f"/record {first}")
    verified = cli("verify", f"{rig.url}/t/{status['topic_id']}")
    assert verified.status == 0 and "Lighthouse Keeper" in verified.out
    record = json.loads(collect(rig.bot.games, game.name, spoilers=False).model_dump_json())
    assert sorted(record["players"][seat]["name"] for seat in record["winning_seats"]) == winners
    assert f"/watch {second}" not in json.dumps(record)


def test_a_draft_has_each_message_as_it_last_stood(start):
    game = start()
    early = game.order("cyril", "Sent by day, for the night.")
    game.finish_phase()
    game.edit("cyril", early, "Sent by day, and mended.")
    edited, deleted = game.order("ann", "We take cyril."), game.order("dina", "Forget this one.")
    game.own_pm("edgar", "About my night", "[vote]ann[/vote] @hana\n</details> **loud**")
    said = game.write("boris", chat(game), "Shall it be edgar?")
    assert notice("manual.receipt.in_chat") in game.told("boris", said)
    assert not game.told("boris", game.write("boris", chat(game), "Or else dina, maybe."))
    game.edit("ann", edited, "We take dina.")
    game.delete("dina", deleted)
    game.edit("boris", said, "Shall it be nobody?")
    game.rig.poll()
    assert notice("manual.receipt.edited") in game.last(game.role_pm("ann"))
    assert notice("manual.receipt.deleted") in game.last(game.role_pm("dina"))
    night = draft(game)
    assert [one["lines"] for one in night.all("manual.wrote")] == [
        ["We take dina."],
        ["Sent by day, and mended."],
        ["[vote]ann[/vote] @hana", "</details> **loud**"],
        ["Shall it be nobody?"],
        ["Or else dina, maybe."],
    ]
    assert notice("manual.silent", seats=["dina"]) in night
    assert "@hana" not in night and "</details>" not in night


def test_what_comes_after_the_deadline_is_for_the_next_night(start):
    game = start(start="night")
    in_time = game.order("ann", "We take cyril.")
    code = game.to_draft()
    assert notice("held_note") in game.answer(game.order("dina", "Am I too late?"))
    game.edit("ann", in_time, "We take edgar.")
    assert not game.told("boris", game.write("boris", chat(game), "Now we wait for dawn."))
    assert game.status["draft"] == code
    game.finish_phase()
    game.finish_phase()
    lines = [one["lines"] for one in draft(game).all("manual.wrote")]
    assert lines == [["Am I too late?"], ["Now we wait for dawn."]]


def test_questions_for_the_bot_are_answered_and_not_listed(start):
    game = start(hosts_in_pms=False)
    assert notice("night.status") in game.answer(game.order("ann", "/status please"))
    assert notice("manual.help") in game.answer(game.order("ann", "/help please"))
    assert notice("vote_by_pm") in game.answer(game.order("dina", "[vote]ann[/vote]"))
    assert notice("manual.receipt.new") in game.answer(game.order("cyril", "/help boris"))
    assert notice("receipts.note", seat="cyril") in game.control
    talk = game.write("edgar", game.status["topic_id"], "/kill ann, I would say if I could")
    game.rig.poll()
    game.edit("edgar", talk, "I take that back, with my apologies.")
    assert not game.told("edgar", talk)
    assert notice("refused.no_orders") in game.host("/order ann kill dina")
    game.finish_phase()
    assert notice("manual.silent", seats=["ann", "boris", "edgar"]) in draft(game)


def test_no_night_publishes_itself_and_nothing_ends_the_game(start):
    game = start(approval="auto", start="night")
    for _ in range(4):
        night = game.status["phase"]
        game.to_draft()
        game.rig.run(3600, step=1200)
        assert game.status["phase"] == night
        game.finish_phase()
        game.skip_to(0)
        game.rig.run_until(lambda: game.status["phase"].startswith("N"))
    assert notice("draw_warning") not in game.topic
    game.confirm("/modkill ann")
    game.confirm("/modkill boris")
    assert not game.status["over"] and "Red." in game.topic


@pytest.mark.parametrize(("flips", "shown"), [("role", 3), ("side", 1), ("none", 0)])
def test_a_closed_game_shows_only_what_flips(start, flips, shown):
    game = start(open=False, flips=flips)
    hammer(game, "ann", longest=60)
    game.confirm("/modkill boris")
    public = game.topic + collect(game.rig.bot.games, game.name, spoilers=False).model_dump_json()
    secrets = ["foxes", "Fox", "Red.", "Take one", "Baker", "village", "your vote.", " den"]
    assert [word for word in secrets if word in public] == secrets[:shown]


def test_words_that_the_engine_knows_mean_nothing_on_such_cards(start):
    cards = [
        {"name": "innocent child", "side": "mafia", "count": 2, "text": "One."},
        {"name": "mason", "side": "town", "count": 2, "text": "Two."},
        {"name": "jester", "side": "jester", "text": "Three."},
    ]
    game = start(setup=cards, open=False, deal={"ann": "jester", "boris": "innocent child"})
    [other] = set(game.named(side="mafia")) - {"boris"}
    assert other not in game.thread(game.role_pm("boris"))
    assert game.topic.the("first_phase")["view"]["innocents"] == []
    keys = {one.key for one in game.rig.bot.store.threads.of_game(game.name)}
    assert not keys & {"mafia", "masons"}
    hammer(game, "ann", longest=60)
    game.confirm("/end mafia -- please")
    assert set(game.status["winners"]) == {"boris", other}
    assert "and has won" not in game.topic


def test_names_and_sides_are_text_and_no_card_can_hide_the_proof(start, cli):
    odd = {"name": "*Star* @hana_x", "side": "<b>R&D, [x]", "count": 2, "text": "**Bold**\n```"}
    twin = {"name": "baker", "side": "Village", "text": "[details=x]\nseed: 1\ndealt: a"}
    game = start(setup=[odd, {**CARDS[0], "count": 2}, twin], deal={"ann": "Baker #2"})
    game.host("/status please")
    game.confirm("/end <b>r&d, [x] and ann")
    game.rig.poll()
    assert len(game.status["winners"]) == 3 and len(game.named(side="village")) == 3
    said = game.topic.split("seed:")[0] + game.control
    assert "**Bold**" in said and "*Star*" not in said and "<b>" not in said
    assert cli("verify", f"{game.rig.url}/t/{game.status['topic_id']}").status == 0


@pytest.mark.parametrize(
    ("typed", "winner", "winners"),
    [
        ("Foxes!", "foxes", ["ann"]),
        ("@Cyril, dina & boris", "cyril, dina, boris", ["boris", "cyril", "dina"]),
        ("as a draw", "draw", []),
        ("the game", None, []),
    ],
)
def test_the_hosts_name_any_winners(start, typed, winner, winners):
    game = start()
    game.confirm("/modkill boris")
    for slip in ("town please", "foxes and cyrill", "draw, foxes"):
        assert notice("refused.no_winner") in game.host(f"/end {slip}")
    game.confirm(f"/end {typed}")
    game.rig.restart()
    assert (game.status["winner"], game.status["winners"]) == (winner, winners)


def test_the_hosts_may_slay_by_day_and_take_back_a_night_ruling(start):
    game = start()
    game.order("cyril", "I shoot ann, here and now.")
    game.host("/slay ann -- shot")
    game.rig.run_until(lambda: game.status["draft"])
    game.host(f"/approve {game.status['draft']}")
    game.rig.run_until(lambda: game.named(alive=False) == ["ann"])
    assert game.status["phase"] == "D1" and "Red." in game.topic and "Take one" not in game.topic
    game.rig.poll()
    game.finish_phase()
    assert "I shoot ann" in draft(game)
    game.host("/slay dina")
    game.host("/undo that")
    game.finish_phase()
    assert game.named(alive=False) == ["ann"]


def test_the_last_night_can_go_out_with_the_ending(start):
    game = start(start="night")
    game.to_draft()
    game.host("/slay cyril")
    code = game.host("/end foxes -- at last").the("end.ask_to_choose")["code"]
    game.host(f"/confirm {code} publish")
    assert game.status["winners"] == ["ann", "boris"] and game.named(alive=False) == ["cyril"]


def read(setup, more=""):
    text = f"{{name: g, title: t, rules: classic, category: 1, hosts: h, {more} setup: {setup}}}"
    return game_from(parse_yaml(text, Path("f")), Path("f"), on_disk=False)[1].settings


def test_a_text_in_braces_keeps_its_commas():
    text = "Each night, vote, chat, count to 1,000. Whom do you take?"
    settings = read(f"[{{Name: Fox, text: {text}, side: a, count: 3, flip: A, b }}]", "manual: on,")
    assert {(face.text, face.flip) for face in settings.setup.one_of[0]} == {(text, "A, b")}


@pytest.mark.parametrize(
    ("card", "complaint"),
    [
        ("{name: Fox, text: x}", r"card 2 \(Fox\): its side is missing"),
        ("{side: a, text: x}", "card 2: its name is missing"),
        ("{name: Fox, side: a, txet: x}", r"\(Fox\): .*Did you mean text"),
        ("{name: Fox, side: a, text: x, count: 0}", r"\(Fox\): its count"),
        ("{name: Fox, side: [a, b], text: x}", r"\(Fox\): write its side"),
        ("{name: Fox, side: Draw, text: x}", r"\(Fox\): `/end draw`"),
        ("town cop", r"card 2 \(town cop\)"),
        ("{name: Fox, side: a, text: x, count: 50}", "3 to 50 seats, not 53"),
        (", ".join(f"{{name: F{n}, side: a, text: {'x' * 4000}}}" for n in "123"), "open: false"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_card_is_named(card, complaint):
    with pytest.raises(FileError, match=complaint):
        read(f"[{{name: Baker, side: a, count: 3, text: x}}, {card}]", "manual: true,")


def test_own_cards_point_to_the_setting():
    with pytest.raises(FileError, match="manual: true"):
        read("[{name: Baker, side: a, count: 3, text: x}]")
