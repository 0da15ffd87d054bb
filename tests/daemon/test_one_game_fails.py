"""What fails for one game makes that game wait. Its hosts are told, and the others go on."""

import re

import pytest

from forum_host.hosting.course.threads import private_threads
from forum_host.hosting.daemon import health
from forum_host.sandbox.rates import INVITES
from tests.daemon.classic import CLASSIC, dead, vote
from tests.notices import notice
from tests.rig import CASE


@pytest.fixture
def rig(make_rig):
    return make_rig(rate_limits=True, poll_seconds=10)


def break_requests(rig, monkeypatch, pattern):
    send = rig.wire.send

    def failing(request, **options):
        if re.search(pattern, f"{request.url} {request.body}"):
            return rig.wire.reply(request, 500, {}, b"")
        return send(request, **options)

    monkeypatch.setattr(rig.wire, "send", failing)


def waiting(rig):
    problems = health.problems(rig.config, rig.bot.store, rig.clock.now())
    return [one.partition(":")[0] for one in problems if "waiting" in one]


def assert_goes_on(game):
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    game.rig.run(30, step=1)
    assert notice("post_receipt") in game.thread(post.topic_id)
    game.rig.run_until(lambda: game.status["phase"] == "D1P2", step=2)


def test_a_topic_that_answers_500_across_its_deadline(rig, monkeypatch):
    broken, other = rig.start(CLASSIC, day="5m"), rig.start(approval="auto")
    vote(broken, ["boris"], "gina")
    break_requests(rig, monkeypatch, rf"(/t/|topic_id=){broken.status['topic_id']}\b")
    rig.run(300, step=2)
    assert_goes_on(other)
    assert waiting(rig) == [broken.name] and not broken.status["draft"]
    broken.write("hana", broken.status["control_pm"], "/status please")
    rig.run(15, step=1)
    assert notice("commands.status.done") in broken.control
    rig.restart()
    rig.run(180, step=2)
    assert waiting(rig) == [broken.name]
    assert broken.control.count(notice("alerts.forum_fails")) == 1

    monkeypatch.undo()
    rig.run(400, step=2)
    assert waiting(rig) == [] and notice("all_clear.waiting") in broken.control
    assert notice("doubt.forum_down") in broken.control
    broken.finish_phase()
    assert dead(broken) == ["gina"]


def test_a_bug_in_judging_one_thread(rig, monkeypatch, caplog):
    rig.forum.add_user("rita", admin=True)
    broken, other = rig.start(phase="5m", approval="auto"), rig.start(approval="auto")
    post, judge = broken.post("ann", f"A SECRET. {CASE}"), private_threads.judge
    rig.run(20)

    def faulty(tx, thread, *rest):
        assert thread.topic_id != post.topic_id
        judge(tx, thread, *rest)

    monkeypatch.setattr(private_threads, "judge", faulty)
    rig.forum.make_public("rita", post.topic_id)
    before = len(broken.said(post.topic_id))
    rig.run(60, step=2)
    assert_goes_on(other)
    assert waiting(rig) == [broken.name] and broken.status["phase"] == "D1P1"
    assert notice("alerts.fault") in broken.control
    assert len(broken.said(post.topic_id)) == before

    monkeypatch.undo()
    rig.run_until(lambda: broken.status["phase"] == "D1P2")
    assert waiting(rig) == [] and "A SECRET." in broken.topic
    assert all("cannot go on" in one.message for one in caplog.records if one.levelno >= 40)
    caplog.clear()


def test_a_message_about_which_the_forum_keeps_failing(rig, monkeypatch):
    broken, other = rig.start(phase="5m", approval="auto"), rig.start(approval="auto")
    own = broken.own_pm("dina", f"For {broken.name}", f"{CASE} [vote]boris[/vote]")
    break_requests(rig, monkeypatch, rf"/t/{own.topic_id}\b")
    rig.run(60, step=2)
    post = other.post("ann", CASE)
    rig.run(400, step=2)
    assert broken.status["phase"] == "D1P1" and broken.name in waiting(rig)
    assert notice("post_receipt") in other.thread(post.topic_id)
    monkeypatch.undo()
    rig.run_until(lambda: broken.status["phase"] == "D1P2")
    assert notice("vote_count", wagons=[("boris", ["dina"])]) in broken.topic


def test_an_own_pm_counts_while_another_game_of_its_sender_waits(rig, monkeypatch):
    broken, other = rig.start(), rig.start(phase="5m", approval="auto")
    break_requests(rig, monkeypatch, "/zoe")
    broken.write("hana", broken.status["control_pm"], "/replace ann zoe")
    other.own_pm("dina", f"For {other.name}", f"{CASE} [vote]boris[/vote]")
    rig.run_until(lambda: other.status["phase"] == "D1P2", step=2)
    assert waiting(rig) == [broken.name]
    assert notice("vote_count", wagons=[("boris", ["dina"])]) in other.topic


def test_so_does_one_that_was_the_waiting_games_and_has_a_new_title(rig, monkeypatch):
    broken, other = rig.start(), rig.start(phase="5m", approval="auto")
    first = broken.own_pm("dina", f"For {broken.name}", f"{CASE} [vote]ann[/vote]")
    rig.run(20)
    break_requests(rig, monkeypatch, "/zoe")
    broken.write("hana", broken.status["control_pm"], "/replace ann zoe")
    rig.forum.tables.topics[first.topic_id].title = f"For {other.name}"
    other.write("dina", first.topic_id, f"{CASE} [vote]boris[/vote]")
    rig.run_until(lambda: other.status["phase"] == "D1P2", step=2)
    assert waiting(rig) == [broken.name]
    assert notice("vote_count", wagons=[("boris", ["dina"])]) in other.topic


def test_a_forum_that_fails_as_a_whole_is_no_games_own_trouble(rig, monkeypatch):
    game = rig.start(CLASSIC)
    break_requests(rig, monkeypatch, ".")
    rig.run(120, step=2)
    monkeypatch.undo()
    rig.run(120, step=2)
    assert notice("alerts") not in game.control


def test_a_game_ends_with_a_post_stuck_at_a_daily_limit(rig):
    rig.forum.change_user("hostbot", moderator=False, trust_level=4)
    game = rig.start(CLASSIC)
    for _ in range(INVITES.count):
        rig.forum.tables.rates.spend(rig.forum.bot, INVITES)
    for name in ("boris", "cyril", "otto"):  # the second must be invited to the dead chat
        assert (notice("alerts.stuck") in game.control) == (name == "otto")
        game.confirm(f"/modkill {name}")
        rig.run(120, step=2)
    assert game.status["over"] and rig.bot.store.journal.games() == []
