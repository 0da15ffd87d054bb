"""Single faults that the simulation does not draw, each with what the hosts are told."""

from datetime import timedelta

from forum_host.hosting.daemon import health
from forum_host.hosting.messages import players
from tests.notices import notice
from tests.rig import CASE, MARKET, PLAYERS


def test_a_stuck_post_holds_up_its_topic_only_until_it_is_skipped(rig):
    rig.forum.change_user("hostbot", moderator=False, trust_level=4)
    game = rig.start()
    game.post("ann", f"A zebra! {CASE}")
    game.post("boris", f"Second. {CASE}")
    code = game.to_draft()
    rig.forum.block_words("zebra")
    game.host(f"/approve {code}")
    rig.run(400)
    assert "Second." not in game.topic
    # The alert would quote the blocked word, so a plainer one takes its place.
    assert game.control.count(notice("alerts.message_refused", stuck=True)) == 1
    assert game.status["phase"] == "D1P1"
    problems = health.problems(rig.config, rig.bot.store, rig.clock.now())
    assert f"{game.name}: a post is stuck; see the control PM" in problems

    assert notice("commands.skip.done") in game.host("/skip stuck posts")
    assert "Second." in game.topic
    assert game.status["phase"] == "D1P2"


def test_a_post_in_the_review_queue_is_never_sent_again(rig):
    rig.forum.change_user("hostbot", moderator=False, trust_level=4)
    game = rig.start()
    rig.forum.change_user("hostbot", needs_approval=True)
    game.host("/announce Something for the moderators to look at")
    rig.forum.change_user("hostbot", needs_approval=False)
    rig.run(300)
    assert game.control.count(notice("alerts.queued")) == 1
    assert "Something for the moderators" not in game.topic


def test_a_held_up_publication_names_the_real_deadline(rig, game):
    game.command("approve", game.to_draft())
    rig.forum.read_only = True
    rig.run(200)
    rig.forum.read_only = False
    rig.run(60)
    closing = rig.forum.posts(None, game.status["topic_id"])[-1]
    assert game.deadline == closing.created_at + timedelta(minutes=10)
    assert f"time={game.deadline:%H:%M:%S}" in closing.raw


def test_a_post_that_shows_after_the_draft_remakes_it(rig, game):
    game.skip_to(-1)
    post = game.post("ann", CASE)
    rig.forum.hide_until(post.id, post.created_at + timedelta(seconds=100))
    first = game.to_draft()
    rig.run(120)
    assert game.status["draft"] != first
    assert notice("commands.refused.wrong_code") in game.host(f"/approve {first}")
    game.finish_phase()
    assert CASE in game.topic


def test_a_name_taken_over_by_someone_else_gets_no_role(rig):
    game = rig.start(wait=False)
    rig.clock.sleep(3600)
    rig.forum.rename("ann", "annika")
    rig.forum.rename("sam", "ann")
    rig.run_until(lambda: game.status["phase"])
    assert not [topic for topic in rig.forum.topics("ann") if topic.is_pm]
    assert notice("alerts.vanished", who="ann") in game.control
    game.host("/replace ann annika")
    assert notice("card") in game.said(game.role_pm("annika"))[0]
    assert "annika" in game.members(game.role_pm("annika"))


def test_a_bug_in_reading_one_message_stops_nothing(rig, game, monkeypatch, caplog):
    read = players.read

    def breaks_on_ann(tx, item, key, find_user):
        result = read(tx, item, key, find_user)
        if item.username == "ann":
            raise ValueError(item.raw)
        return result

    monkeypatch.setattr(players, "read", breaks_on_ann)
    game.post("boris", f"Unharmed. {CASE}")
    assert notice("receipts/unreadable") in game.answer(game.post("ann", f"Sealed. {CASE}"))
    assert "ValueError" in caplog.text
    assert "Sealed" not in caplog.text
    caplog.clear()
    game.finish_phase()
    assert notice("doubt.unreadable", seat="ann") in game.control
    assert "Unharmed." in game.topic
    assert "Sealed." not in game.topic


def test_a_message_for_no_named_game_holds_up_the_draft(rig):
    game, _ = rig.start(approval="auto"), rig.start(phase="5h")
    asked = rig.forum.create_pm("ann", ["hostbot"], "My post", f"{CASE} [vote]otto[/vote]")
    game.to_draft()
    rig.run(60)
    assert notice("doubt.unplaced", seat="ann") in game.control
    game.write("ann", asked.topic_id, f"This is for {game.name}")
    rig.run_until(lambda: game.status["phase"] == "D1P2")
    assert CASE in game.topic


def test_a_hold_takes_back_an_approval_of_which_nothing_has_gone_out(rig, game):
    game.post("ann", f"A leak. {CASE}")
    game.write("hana", game.status["control_pm"], f"/approve {game.to_draft()}")
    assert notice("commands.hold.done", taken_back=True) in game.host("/hold please")
    game.host("/strike ann")
    game.finish_phase()
    assert "A leak." not in game.topic
    assert game.topic.count(notice("vote_count")) == 1


def test_a_phase_that_an_outage_kept_shut_does_not_publish_by_itself(rig):
    game = rig.start(MARKET, approval="auto")
    game.skip_to(10)
    rig.daemon.tick()
    while game.status["phase"] != "D1":
        rig.daemon.tick()
    rig.clock.sleep(3600)
    rig.restart()
    rig.run(120)
    assert game.status["phase"] == "D1"
    assert notice("doubt.unplayable") in game.control


def test_an_earlier_message_that_undoes_a_ruling_flags_the_draft(game):
    (godfather,), town = game.named(role="godfather"), game.named(side="town")
    game.order(godfather, f"/kill {town[0]} -- first")
    game.rig.clock.sleep(5)
    assert game.command("order", f"{godfather} /kill {town[1]}").done
    game.to_draft()
    assert notice("doubt.straggler", seat=godfather) in game.control


def test_the_bot_goes_on_in_a_new_pm_when_it_is_shut_out(rig, game):
    old = game.posting_pm("ann")
    rig.forum.remove("hostbot", old, "hostbot")
    rig.run(game.deadline.timestamp() - rig.clock.now().timestamp() + 60)
    assert game.posting_pm("ann") != old
    assert notice("doubt.shut_out", seat="ann") in game.control


def test_a_host_who_leaves_the_control_pm_is_invited_back(rig, game):
    rig.forum.remove("hana", game.status["control_pm"], "hana")
    rig.poll()
    assert notice("commands.status.playing") in game.host("/status please")


def test_a_game_whose_opening_post_is_stuck_can_be_called_off(rig):
    rig.forum.change_user("hostbot", moderator=False, needs_approval=True)
    game = rig.start(wait=False)
    rig.run(60)
    game.confirm("/end the game")
    assert game.status["over"]
    assert not rig.bot.store.journal.games()


def test_begin_counts_the_signups_that_an_outage_hid(rig):
    game = rig.start(players=None)
    for name in [*PLAYERS, "zoe"]:
        game.write(name, game.status["signup_topic"], "/in -- count me in, please")
    game.write("ann", game.status["signup_topic"], "/out -- sorry, not this time")
    game.write("hana", game.status["control_pm"], "/begin the game")
    rig.restart()
    rig.work()
    assert list(game.status["players"]) == [*PLAYERS[1:], "zoe"]


def test_a_pm_titled_for_one_game_never_falls_to_another(rig):
    first, second = rig.start(), rig.start(hosts=["ivo"])
    rig.forum.create_pm("ann", ["hostbot", "hana"], second.name, f"{CASE} [vote]otto[/vote]")
    first.to_draft()
    assert CASE not in first.control


def test_a_post_in_last_games_pm_is_pointed_out(rig, game):
    old = game.posting_pm("ann")
    game.vote_out(game.named(role="godfather")[0])
    sequel = rig.start()
    game.write("ann", old, CASE)
    rig.poll()
    assert notice("old_pm") in sequel.last(sequel.role_pm("ann"))


def test_a_command_that_is_nearly_right_is_answered(game):
    for text in ("hold please", "Wait, /hold please"):
        assert notice(
            "commands.refused.near_miss", form={"key": "commands.hold.form"}
        ) in game.host(text)
    assert game.host("Hold on, I think ann meant `/kill` there?") == ""


def test_a_deletion_in_time_counts_though_the_stub_is_trashed_after_the_deadline(rig, game):
    post = game.post("ann", CASE)
    rig.poll()
    rig.forum.delete("ann", post.id)
    game.skip_to(60)
    rig.forum.delete_user("ann")
    game.finish_phase()
    assert CASE not in game.topic
