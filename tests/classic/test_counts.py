"""The counts in the topic, as readers get them (C8, C9)."""

from datetime import timedelta
from itertools import product

import pytest

from forum_host.hosting.game.transaction import LONGEST_POST
from forum_host.reading.cooking import cook
from forum_host.reading.topic_posts import read_topic_post
from forum_host.reading.votes import VoteForms
from forum_host.rules.roster import Roster
from tests.daemon.classic import CLASSIC, WAGON, come_back, say, vote
from tests.notices import notice
from tests.promises.test_restore import back_up, restore
from tests.rig import PLAYERS


@pytest.fixture
def rig(make_rig):
    return make_rig()


@pytest.fixture
def day(rig):
    return rig.start(CLASSIC)


def counts(game):
    return game.topic.all("classic/count")


def wagons(count):
    return {PLAYERS[one["target"]]: len(one["votes"]) for one in count["count"]["wagons"]}


def test_the_deadline_gets_one_final_count_with_its_last_votes(rig, day):
    day.skip_to(-20)
    rig.run(19, step=5)
    vote(day, ["boris"], "otto")
    rig.run(10, step=1)
    [final] = counts(day)
    assert day.is_closed and final["is_final"] and wagons(final) == {"otto": 1}
    come_back(day)
    day.finish_phase()
    assert len(counts(day)) == 1


def test_a_day_that_is_reopened_gets_a_final_count_again(rig, day):
    day.to_draft()
    day.host("/extend 1h please")
    say(day, "ann", "/votecount")
    rig.run(330)
    day.to_draft()
    assert [one["is_final"] for one in counts(day)] == [True, False, True]


@pytest.mark.parametrize(("voters", "hammers"), [(WAGON[:2], False), (WAGON, True)])
def test_a_straggler_corrects_the_final_count(rig, day, voters, hammers):
    day.skip_to(-10)
    *_, hidden = vote(day, voters, "otto")
    day.forum.hide_until(hidden.id, day.deadline + timedelta(seconds=40))
    rig.run(200, step=10)
    first, second = counts(day)
    assert wagons(first) == {"otto": len(voters) - 1} and not first["corrected"]
    assert wagons(second) == {"otto": len(voters)} and second["corrected"] and second["is_final"]
    assert bool(second["count"]["hammer"]) == hammers


@pytest.mark.parametrize(
    ("ruling", "finals"), [("/close now", 1), ("/slay otto", 0), ("/execute otto", 0)]
)
def test_only_a_day_that_its_votes_decide_gets_a_final_count(rig, day, ruling, finals):
    vote(day, ["boris"], "ann")
    day.host(ruling)
    day.to_draft()
    assert len(counts(day)) == finals


def test_an_outage_ends_in_one_count_though_the_reading_is_cut_short(make_rig):
    rig = make_rig(requests_per_minute=12)
    game = rig.start(CLASSIC, count_every=5, day="48h")
    rig.run(600)
    for turn, name in product(range(40), PLAYERS):
        rig.clock.sleep(60)
        last = say(game, name, f"/votecount in turn {turn}\n\n**Vote: {name}**")
    come_back(game)
    rig.run(600)
    [count] = counts(game)
    assert count["as_of"] == (last.topic_id, last.post_number)


def test_a_request_soon_after_a_count_is_answered_when_five_minutes_are_up(rig, day):
    say(day, "ann", "/votecount")
    rig.poll()
    say(day, "boris", "/votecount")
    say(day, "cyril", "/votecount")
    rig.restart()
    rig.run(270)
    assert len(counts(day)) == 1
    vote(day, ["dina"], "otto")
    rig.run(60)
    assert wagons(counts(day)[1]) == {"otto": 1}
    rig.run(900, step=100)
    assert len(counts(day)) == 2


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_restored_game_posts_no_count_again(rig, day, has_ended):
    backup = back_up(rig)
    [first] = vote(day, ["boris"], "otto")
    say(day, "ann", "/votecount")
    say(day, "gina", f"/votecount {first.post_number}")
    rig.poll()
    vote(day, ["cyril"], "otto")
    if has_ended:
        day.to_draft()
    restore(rig, backup)
    day.host("/resume the game")
    rig.run(360)
    assert len(counts(day)) == 2 + has_ended


def test_a_count_as_of_an_earlier_post_even_of_another_day(rig, day):
    [first] = vote(day, ["boris"], "ann")
    vote(day, WAGON, "gina")
    rig.poll()
    day.finish_phase()
    day.finish_phase()
    [today] = vote(day, ["cyril"], "otto")
    vote(day, ["dina"], "otto")
    for name, number in (("ann", first.post_number), ("dina", today.post_number), ("otto", 999)):
        say(day, name, f"/votecount {number} please")
    rig.poll()
    found = [(one["count"]["day"], one["is_past"], wagons(one)) for one in counts(day)[1:]]
    assert found == [(1, True, {"ann": 1}), (2, True, {"otto": 1}), (2, False, {"otto": 2})]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("/votecount 123", 123),
        ("Could I have /votecount 123, please?", 123),
        ("/votecount as of post #123.", 123),
        ("/vc https://forum.example/t/mafia-7/45/123?u=ann", 123),
        ("/votecount 123 has the old wagon", 123),
        ("/votecount, 25 hours to go", None),
        ("/votecount at 17:00 was odd", None),
        ("/votecount\n\n3 of you are lurking", None),
        ("/votecount, 3 of you are lurking", None),
    ],
)
def test_which_post_is_asked_about(text, number):
    _, talk = read_topic_post(cook(text), (), Roster(("Ann",)), 0, VoteForms.ANY)
    assert talk.asks_for_count and (talk.count_as_of and talk.count_as_of.number) == number


def test_a_count_links_names_and_lists_the_votes_and_what_was_not_counted(rig, day):
    topic = day.status["topic_id"]
    vote(day, ["boris"], "ann")
    say(day, "boris", "[unvote][/unvote]")
    vote(day, ["boris"], "otto")
    missed, ruled = vote(day, ["cyril", "dina"], "xerxes")
    rig.poll()
    listed = notice("not_counted.post", seat="cyril", where=(topic, missed.post_number))
    assert listed in day.board
    day.host(f"/count {ruled.post_number} as otto")
    count = day.last(topic)
    assert count.count(notice("not_counted.post")) == 1 and listed in count
    assert count.count(notice("history.vote")) == 3 and notice("history.unvote") in count
    slug = rig.forum.tables.topics[topic].slug
    for name in PLAYERS:
        link = f"[{name}]({rig.url}/t/{slug}/{topic}?username_filters={name})"
        assert link in count and link in day.board
    day.to_draft()
    assert notice("not_counted") not in day.last(topic)


def test_fifty_players_and_a_long_day_fit_one_post(make_rig):
    names = [f"{a}{b}_has_the_long_name" for a, b in product("abcdefghij", "klmno")]
    rig = make_rig(names, subfolder="/a-forum-with-a-long-name")
    own = "Words. " * 850
    keys = {"rules": "classic", "setup": ["40 townie", "10 goon"], "day": "48h"}
    game = rig.start(keys, players=names, intro=own, house_rules=own)
    for turn, (place, name) in product(range(4), enumerate(names)):
        rig.clock.sleep(2)
        vote(game, [name], names[place - turn] if turn else "xerxes")
    say(game, names[0], "/votecount")
    before = len(game.said(game.status["topic_id"]))
    rig.run(60)
    [count] = game.said(game.status["topic_id"])[before:]
    assert len(count) < LONGEST_POST and "@" not in count
    assert notice("history.earlier") in count and notice("not_counted.list", more=20) in count
    assert game.board.count("[#") == 50


def test_an_earlier_count_by_pm_even_at_night(rig, day):
    [first] = vote(day, ["boris"], "ann")
    vote(day, WAGON, "gina")
    rig.poll()
    day.finish_phase()
    in_topic = len(counts(day))
    link = f"{rig.url}/t/a-game/{first.topic_id}/{first.post_number}"
    for cited in (first.post_number, link):
        count = day.answer(day.order("dina", f"/votecount {cited}")).the("classic/count")
        assert count["is_past"] and wagons(count) == {"ann": 1}
    assert len(counts(day)) == in_topic
