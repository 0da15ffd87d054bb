"""C22 on the forum: the hosts' rulings, what they do to the clock, and `/undo`."""

from datetime import timedelta

import pytest

from tests.daemon.classic import CLASSIC, WAGON, come_back, dead, say, vote
from tests.notices import notice
from tests.rig import CASE, CORRESPONDENCE, MARKET


@pytest.fixture
def game(rig):
    game = rig.start(CLASSIC)
    rig.run(600)
    return game


def votes(game):
    table = game.rig.bot.games.get(game.name).table
    names, targets = table.roster.names, table.state.today.tally.targets
    return {names[seat]: on if on == "nobody" else names[on] for seat, on in targets.items()}


def draft(game):
    game.rig.run_until(lambda: game.status["draft"])
    return game.last(game.status["control_pm"])


def publish(game):
    draft(game)
    game.host(f"/approve {game.status['draft']}")
    game.rig.run(90)


def rule(game, text):
    """Gives the forum's time on the command, and the answer."""
    post = game.write("hana", game.status["control_pm"], text)
    answer = game.answer(post)
    game.rig.poll()
    return post.created_at, answer


def test_a_false_hammer_is_undone_with_one_line_and_the_day_goes_on(game):
    due = game.deadline
    *_, hammer = vote(game, WAGON, "gina")
    vote(game, ["ann"], "otto")
    come_back(game)
    assert f"/count {hammer.post_number} as nothing" in draft(game) and game.is_closed
    assert notice("against_hammer.posted") in game.host("/vote gina otto")
    come_back(game, after=3 * 3600)

    line = f"/count {hammer.post_number} as nothing"
    ruled_at = game.write("hana", game.status["control_pm"], line).created_at
    come_back(game, after=5)
    assert not game.is_closed and not game.status["draft"]
    assert game.deadline - ruled_at == due - hammer.created_at
    assert votes(game) == dict.fromkeys(WAGON[:3], "gina") | {"ann": "otto", "gina": "otto"}
    why = game.last(game.status["topic_id"])
    assert notice("classic.ruled.reopened") in why and notice("ruling.count.nothing") in why
    assert notice("ruling.count.nothing") in game.board

    come_back(game)
    assert game.topic.count(notice("classic.ruled.reopened")) == 1
    vote(game, ["boris", "cyril"], "otto")
    publish(game)
    assert dead(game) == ["otto"]
    assert notice("classic.past_ruling") in game.last(game.status["topic_id"])


def test_a_vote_after_the_false_hammer_can_be_the_true_one(game):
    *_, hammer = vote(game, WAGON, "gina")
    vote(game, ["otto"], "gina")
    draft(game)
    stopped_at = game.deadline
    rule(game, f"/count {hammer.post_number} as nothing")
    assert game.is_closed and game.deadline == stopped_at
    assert notice("classic.ruled.reopened") not in game.topic
    publish(game)
    assert dead(game) == ["gina"]


def test_a_recount_and_its_undoing_stop_and_start_the_clock(game):
    due = game.deadline
    vote(game, WAGON[:3], "gina")
    talk = say(game, "edgar", "Count me in.")
    game.rig.run(600)
    link = f"{game.rig.url}/t/a-rehearsal/{talk.topic_id}/{talk.post_number}?u=hana"
    stopped_at, _ = rule(game, f"/count {link} as a vote for Gina.")
    assert game.is_closed and game.deadline == stopped_at
    assert notice("refused.ended_early") in game.host("/extend 12h")
    assert notice("refused.not_the_latest") in game.host("/undo that slay")
    undone_at, _ = rule(game, "/undo that count")
    assert not game.is_closed and game.deadline - undone_at == due - stopped_at
    assert notice("refused.nothing_to_undo") in game.host("/undo the last ruling")


def test_nothing_hammers_or_reopens_after_the_deadline(game):
    due = game.deadline
    vote(game, WAGON[:3], "gina")
    game.to_draft()
    game.host("/vote edgar gina\n/vote boris otto")
    assert notice("to_end.hammered") not in game.topic and votes(game)["boris"] == "otto"
    game.host("/undo the last ruling\n/undo the last ruling\n/slay otto")
    assert game.deadline == due and game.is_closed
    publish(game)
    assert dead(game) == ["gina", "otto"]


def test_a_death_by_day_is_drafted_and_the_day_goes_on_without_its_votes(game):
    due = game.deadline
    (old,) = vote(game, ["boris"], "gina")
    stopped_at, _ = rule(game, "/slay edgar")
    assert game.is_closed and notice("hosts/draft", dying=["edgar"]) in draft(game)
    assert "edgar" not in game.last(game.status["topic_id"]).replace("@edgar", "")
    assert notice("ruling.slay") not in game.topic and dead(game) == []
    come_back(game)
    publish(game)
    assert (game.status["phase"], dead(game), votes(game)) == ("D1", ["edgar"], {})
    left = game.deadline - game.rig.clock.now()
    assert not game.is_closed and timedelta(0) <= due - stopped_at - left < timedelta(minutes=3)
    assert notice("refused.nothing_to_undo") in game.host("/undo that slay")
    assert notice("refused.earlier_post") in game.host(f"/count {old.post_number} as otto")
    vote(game, ["boris", "cyril", "dina", "gina"], "otto")
    publish(game)
    assert dead(game) == ["edgar", "otto"]


def test_a_spared_player_leaves_the_votes_as_they_were(game):
    vote(game, ["boris"], "gina")
    game.host("/slay edgar")
    rule(game, "/spare edgar")
    assert not game.is_closed and votes(game) == {"boris": "gina"}
    assert notice("ruling_refused.not_slain") in game.host("/spare gina")


def test_rulings_in_a_pause_keep_the_time_that_was_left(game):
    due = game.deadline
    paused_at, _ = rule(game, "/pause the game")
    game.rig.clock.sleep(3 * 3600)
    rule(game, "/execute gina")
    assert notice("hosts/draft", dying=["gina"]) in draft(game)
    rule(game, "/undo that execute")
    resumed_at, _ = rule(game, "/resume the game")
    assert abs((game.deadline - resumed_at) - (due - paused_at)) < timedelta(seconds=1)
    assert not game.is_closed


def test_a_ruling_on_a_post_settles_the_doubt_about_it(game):
    (gone,) = vote(game, ["boris"], "gina")
    number = gone.post_number
    game.forum.change_user("ivo", moderator=True)
    game.forum.move_posts("ivo", gone.topic_id, [gone.id], "Talk that was off the topic")
    say(game, "ann", "Just talk.")
    game.to_draft()
    assert notice("doubt.removed_unread") in draft(game)
    assert notice("unknown_author") in game.host(f"/count {number} as gina")
    rule(game, f"/count {number} as nothing")
    assert notice("doubt.removed_unread") not in draft(game)


def test_a_ruling_holds_for_a_post_that_was_late_for_the_deadline(rig):
    game = rig.start(CLASSIC)
    game.skip_to(1)
    (late,) = vote(game, ["boris"], "gina")
    draft(game)
    rule(game, f"/count #{late.post_number} gina")
    publish(game)
    assert dead(game) == ["gina"]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("/count please now", "refused.form"),
        ("/count 999 as gina", "refused.no_post"),
        ("/count 1 as gina", "refused.not_a_players_post"),
        ("/vote ann -- now", "refused.form"),
        ("/vote ann xerxes", "refused.no_player"),
        ("/execute hana", "refused.no_player"),
        ("/close in 2h", "refused.form"),
    ],
)
def test_a_slip_is_answered(game, line, why):
    assert notice(why) in game.host(line)
    assert not game.is_closed


@pytest.mark.parametrize("kind", [CLASSIC, MARKET, CORRESPONDENCE], ids=lambda one: one["rules"])
def test_any_phase_is_closed_and_opened_again_at_the_terminal(rig, kind):
    game = rig.start(kind)
    left = game.deadline - rig.clock.now()
    assert game.command("close", "now").done
    draft(game)
    assert notice("refused.has_ended") in game.command("close").text
    come_back(game)
    assert game.command("undo").done
    assert abs(game.deadline - rig.clock.now() - left) < timedelta(seconds=2)
    rig.poll()
    assert notice("news.closed") in game.topic and notice("news.reopened") in game.topic
    first = game.status["phase"]
    game.host("/close the day")
    publish(game)
    assert game.status["phase"] != first


def test_a_mistaken_sparing_is_taken_back(rig):
    game = rig.start(MARKET)
    game.finish_phase()
    game.finish_phase()
    (boss,), (victim, *_) = (game.named(side=side, alive=True) for side in ("mafia", "town"))
    game.order(boss, f"/kill {victim} -- tonight")
    game.to_draft()
    assert notice("undo.how") in game.host(f"/spare {victim}")
    come_back(game)
    rule(game, "/undo that spare")
    publish(game)
    assert victim in dead(game)


def test_a_correction_is_taken_back_unless_the_post_has_changed_since(rig):
    game = rig.start()
    game.answer(game.post("ann", f"{CASE} [vote]otto[/vote]"))
    game.host("/unvote ann\n/strike ann")
    game.host("/undo that strike\n/undo that vote")
    assert "Vote: otto" in game.host("/preview please").replace("*", "")
    game.host("/strike ann -- again")
    game.answer(game.post("ann", f"Once more. {CASE}"))
    assert notice("changed_since_correction") in game.host("/undo that strike -- again")


def test_a_hosts_own_card_is_slain_by_day_and_by_night(rig):
    cards = [
        {"name": "Baker", "side": "village", "count": 6, "text": "You have only your vote."},
        {"name": "Fox", "side": "foxes", "text": "You take one a night.", "flip": "A sly fox."},
    ]
    game = rig.start({"rules": "classic", "manual": True, "setup": cards})
    (fox,), (baker, *_) = game.named(side="foxes"), game.named(side="village")
    game.host(f"/slay {fox} please")
    publish(game)
    assert "A sly fox." in game.last(game.status["topic_id"]) and game.status["phase"] == "D1"
    game.finish_phase()
    game.host(f"/slay {baker} please")
    game.finish_phase()
    assert sorted(dead(game)) == sorted([fox, baker])


def test_an_ending_does_not_list_a_death_that_it_dropped(game):
    game.host("/slay edgar")
    draft(game)
    code = game.host("/end the game").the("commands", code=bool)["code"]
    game.host(f"/confirm {code} drop")
    game.rig.poll()
    assert dead(game) == [] and notice("classic.past_ruling") not in game.topic
