"""C24: prods, absences and the limits on posts."""

from datetime import timedelta

import pytest

from tests.daemon.classic import CLASSIC, WAGON, say, vote
from tests.notices import notice
from tests.promises.test_restore import back_up, restore
from tests.rig import PLAYERS

PROD, FEW = notice("hosting.activity.prod"), notice("hosting.activity.few_posts")
SILENT, THIRD = notice("alerts.quiet.silence"), notice("alerts.quiet.prods")
AWAY, BACK = notice("hosting.activity.away"), notice("hosting.activity.back")


def start(rig, **keys):
    return rig.start(CLASSIC, **{"day": "200h", "night": "30h", **keys})


def wait(game, hours):
    game.rig.clock.sleep(hours * 3600)
    game.rig.run(90)


def chat(game, *, but=()):
    for name in game.named(alive=True):
        if name not in but:
            say(game, name, f"It is {game.rig.clock.now()}.")
    game.rig.poll()


def told(game, what):
    counts = {name: game.thread(game.role_pm(name)).count(what) for name in PLAYERS}
    return {name: count for name, count in counts.items() if count}


def test_a_silence_brings_one_prod_and_then_one_report(rig):
    game = start(rig)
    game.host("/add zoe please")
    for hours, prods, reports in [
        (23, 0, 0),
        (2, 1, 0),
        (23, 1, 0),
        (2, 1, 1),
        (23, 1, 1),
        (5, 1, 1),
    ]:
        chat(game, but=["gina"])
        wait(game, hours)
        assert told(game, PROD) == ({"gina": 1} if prods else {})
        assert game.control.count(SILENT) == reports
        rig.restart()
    assert notice("alerts.quiet.offer", line="/replace gina zoe") in game.control


def test_the_hosts_hear_of_a_third_prod_and_a_replacement_starts_afresh(rig):
    game = start(rig)
    game.host("/prod gina please")
    for reports in (0, 1):
        chat(game)
        wait(game, 25)
        assert game.control.count(THIRD) == reports
    game.host("/replace gina zoe")
    wait(game, 23)
    assert PROD not in game.thread(game.role_pm("zoe"))
    fresh = notice("commands.activity.player", seat=5, has={"prods": 0, "posts": 0})
    assert fresh in game.host("/activity please")
    wait(game, 2)
    assert PROD in game.thread(game.role_pm("zoe"))


def test_the_clock_runs_only_in_open_day(rig):
    game = start(rig, day="20h")
    wait(game, 10)
    game.host("/pause the game")
    wait(game, 50)
    game.host("/resume the game")
    game.to_draft()
    wait(game, 50)
    game.host("/extend 1h please")
    wait(game, 0.5)
    game.finish_phase()
    wait(game, 29)
    game.finish_phase()
    wait(game, 2.5)
    assert game.status["phase"] == "D2" and told(game, PROD) == {}
    wait(game, 1)
    assert told(game, PROD) == dict.fromkeys(PLAYERS, 1)


def test_a_hammer_stops_the_clock_and_a_post_by_night_sets_it_back(rig):
    game = start(rig, night_talk=True)
    wait(game, 20)
    vote(game, WAGON, "gina")
    wait(game, 30)
    game.finish_phase()
    say(game, "ann", "Still here.")
    game.finish_phase()
    wait(game, 3)
    assert told(game, PROD) == {}
    wait(game, 2)
    assert told(game, PROD) == {"otto": 1}


@pytest.mark.parametrize("bus", [False, True])
def test_after_an_outage_the_topic_is_read_first_and_nobody_gets_a_volley(make_rig, bus):
    rig = make_rig(bus=bus)
    game = start(rig)
    rig.clock.sleep(100 * 3600)
    for number in range(10):
        for name in PLAYERS[:-1]:
            say(game, name, f"Post {number}.")
    rig.restart()
    rig.run(600)
    assert told(game, PROD) == {"otto": 1} and SILENT not in game.control


def test_never(rig):
    game = start(rig, prod_after="never")
    wait(game, 100)
    assert told(game, PROD) == {}


def test_an_absence_stops_the_clock_and_shows_until_it_is_over(rig):
    game = start(rig)
    wait(game, 20)
    assert AWAY in game.answer(game.order("ann", "/away 3d please"))
    answer = game.told("boris", say(game, "boris", "/away 2 days, at my sister's"))
    assert AWAY in answer and notice("receipts.misplaced") not in answer
    assert notice("alerts.quiet.away", seat=2) in game.host("/away cyril for a week")
    say(game, "dina", "/votecount")
    rig.run(60)
    for post in (game.board, game.last(game.status["topic_id"])):
        assert post.count(notice("classic.activity.away_until")) == 3
    wait(game, 60)
    assert not {"ann", "boris", "cyril"} & told(game, PROD).keys()
    assert game.board.count(notice("classic.activity.away_until")) == 2
    assert BACK in game.answer(game.order("ann", "/back -- here again"))
    game.host("/back cyril please")
    wait(game, 3)
    assert not {"ann", "boris", "cyril"} & told(game, PROD).keys()
    wait(game, 2)
    assert {"ann", "boris", "cyril"} & told(game, PROD).keys() == {"ann", "cyril"}
    assert notice("classic.activity.away") not in game.board


def test_an_absence_is_taken_once_while_a_draft_waits_and_leaves_the_draft_alone(rig):
    game = start(rig)
    code = game.to_draft()
    wait(game, 10)
    post = game.order("otto", "/away 2d\n/kill ann")
    until = post.created_at + timedelta(days=2)
    assert game.answer(post).the("hosting.activity.away")["until"] == until
    assert game.status["draft"] == code
    game.finish_phase()
    assert told(game, AWAY) == {"otto": 1}
    game.finish_phase()
    assert game.named(alive=False) == ["ann"]


def test_slips_are_answered(rig):
    game = start(rig)
    how_long = notice("hosting.activity.how_long")
    for text in ("/away for a bit", "/away 90 days", "/away until 2020-01-01", "/away 3 -- sorry"):
        assert how_long in game.answer(game.order("ann", text))
    assert notice("hosting.activity.not_away") in game.answer(game.order("ann", "/back again, all"))
    stray = say(game, "ann", "Off to my sister's, so /away 3d")
    assert notice("hosting.activity.in_mid_line") in game.told("ann", stray)
    assert not game.told("boris", say(game, "boris", "> /away 3d\n\nHave fun."))
    assert notice("hosting.activity") not in game.answer(game.order("ann", "back in a minute"))
    tag = '/away until [date=2030-03-05 time=17:00:00 timezone="UTC"]'
    assert game.answer(game.order("ann", tag)).the("hosting.activity.away")["until"].day == 5
    assert notice("commands.refused.how_long") in game.host("/away boris a while")
    assert notice("commands.refused.so_already") in game.host("/back boris please")


def test_the_count_shows_posts_today(rig):
    game = start(rig)
    chat(game, but=["otto"])
    say(game, "boris", "/votecount")
    rig.poll()
    count = game.last(game.status["topic_id"])
    for seat, posts in {0: 1, 1: 2, 6: 0}.items():
        assert notice("classic.activity.posts_of", seat=seat, posts=posts) in count


def test_who_is_short_of_posts_is_warned_once_and_listed_in_the_draft(rig):
    game = start(rig, day="20h", min_posts=1)
    chat(game, but=["gina", "otto"])
    game.order("gina", "/away 3d please")
    wait(game, 14)
    assert told(game, FEW) == {}
    wait(game, 2)
    game.host("/extend 1h please")
    wait(game, 2)
    assert told(game, FEW) == {"otto": 1}
    game.to_draft()
    rig.poll()
    listed = "classic.activity.posts_and_excuses"
    assert game.control.count(notice(listed)) == 2
    assert notice(listed, seat=5, posts=0, was_away=True) in game.control


def test_posts_beyond_the_limit_are_reported_and_their_votes_count(rig):
    game = start(rig, max_posts=3)
    near, past = notice("classic.activity.near_limit"), notice("classic.activity.past_limit")
    for number, answer in enumerate([None, near, None, past, None]):
        say(game, "hana", f"The forum wants another voice before post {number}.")
        said = game.told("boris", say(game, "boris", f"Post {number}."))
        assert answer in said if answer else not said
    vote(game, WAGON, "otto")
    game.rig.run_until(lambda: game.status["draft"])
    rig.poll()
    assert game.control.count(notice("classic.activity.report")) == 3
    assert notice("classic.activity.went_over") in game.control


def test_a_manual_game_has_prods_and_absences_too(rig):
    setup = [{"name": "Baker", "side": "village", "count": 7, "text": "You have only your vote."}]
    game = start(rig, manual=True, setup=setup, deal=None)
    assert AWAY in game.answer(game.order("ann", "/away 3d please"))
    assert AWAY in game.answer(game.order("boris", "I am off to the coast.\n/away 3d"))
    wait(game, 25)
    assert told(game, PROD) == dict.fromkeys(PLAYERS[2:], 1)


def test_the_clock_stands_from_a_false_hammer_until_it_is_undone(rig):
    game = start(rig)
    wait(game, 20)
    *_, hammer = vote(game, WAGON, "gina")
    game.rig.run_until(lambda: game.status["draft"])
    wait(game, 30)
    game.host(f"/count {hammer.post_number} as nothing")
    wait(game, 3)
    assert not game.status["draft"] and told(game, PROD) == {}
    wait(game, 2)
    assert told(game, PROD) == dict.fromkeys(["ann", "gina", "otto"], 1)


def test_a_restored_backup_repeats_no_prod(rig):
    game = start(rig)
    backup = back_up(rig)
    game.order("ann", "/away 3d please")
    wait(game, 25)
    restore(rig, backup)
    game.host("/resume the game")
    rig.run(300)
    assert told(game, PROD) == dict.fromkeys(PLAYERS[1:], 1) and told(game, AWAY) == {"ann": 1}
    assert (
        game.host("/activity please").count(notice("commands.activity.player", has={"prods": 1}))
        == 6
    )


def test_no_prod_goes_to_a_pm_that_an_outsider_has_just_entered(rig):
    game = start(rig)
    pm = game.role_pm("ann")
    rig.clock.sleep(24 * 3600 - 60)
    game.order("ann", "/status please")
    rig.run(45)
    rig.forum.invite("ann", pm, "zoe")
    rig.forum.tables.posts.pop(rig.forum.tables.topics[pm].posts.pop().id)  # not yet in the feed
    rig.run(90)
    assert PROD not in game.thread(pm) and PROD in game.thread(game.role_pm("ann"))
