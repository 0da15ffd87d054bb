"""A thread is checked, not assumed."""

from datetime import timedelta

import pytest

from tests.notices import notice
from tests.rig import CASE, MARKET, PLAYERS

pytestmark = pytest.mark.usefixtures("staff")


def topic_of(game, topic_id):
    return game.forum.topic("rita", topic_id)


def test_no_secret_follows_a_role_pm_that_was_made_public(game):
    (godfather,), (victim, *_) = game.named(role="godfather"), game.named(side="town")
    old = game.role_pm(godfather)
    game.forum.make_public("rita", old)
    game.post(godfather, f"{CASE}\n\n/kill {victim}")
    game.rig.run(60)
    new = game.role_pm(godfather)
    assert new != old and topic_of(game, old).is_pm
    assert notice("order_receipt") not in game.thread(old)
    assert notice("card") in game.said(new)[0] and notice("status") in game.said(new)[0]
    assert notice("order_receipt.kill") in game.thread(new)
    assert notice("pm_changed.public") in game.control


def test_results_wait_for_a_look_at_a_pm_that_has_long_left_the_feeds_first_page(rig):
    game = rig.start(MARKET)
    for number in range(60):
        game.write("hana", game.status["control_pm"], f"A host's chatter, number {number}")
    code, old = game.to_draft(), game.role_pm("ann")
    before = len(game.said(old))
    game.forum.make_public("rita", old)
    game.host(f"/approve {code}")
    rig.run(60)
    assert len(game.said(old)) == before
    assert len(game.said(game.role_pm("ann"))) == 2


@pytest.mark.parametrize("status", ["closed", "archived"])
def test_a_locked_out_player_gets_a_new_pm_and_the_draft_says_so(game, status):
    old = game.posting_pm("ann")
    game.forum.set_status("rita", old, status, True)
    game.rig.run(60)
    assert notice(f"pm_changed.{status}", by="rita") in game.control
    assert notice("post_receipt") in game.answer(game.post("ann", CASE))
    game.to_draft()
    assert game.posting_pm("ann") != old
    assert notice("doubt.pm_shut", seat="ann") in game.control


def test_a_lockout_flags_its_own_phase_and_no_later_one(rig):
    game = rig.start(phase="3h")
    game.forum.set_status("rita", game.posting_pm("ann"), "closed", True)
    rig.run(60)
    game.finish_phase()
    game.to_draft()
    assert [len(draft["flags"]) for draft in game.control.all("hosts/draft")] == [1, 0]


def test_a_closed_control_pm_goes_on_with_the_line_to_approve(game):
    code, old = game.to_draft(), game.status["control_pm"]
    game.forum.set_status("rita", old, "closed", True)
    game.rig.run(60)
    assert game.status["control_pm"] != old
    assert notice("drafts.waiting", code=code) in game.control
    assert notice("commands.approve.done") in game.host(f"/approve {code}")


def test_someone_who_joins_a_closed_pm_without_a_trace_is_found(game):
    old = game.role_pm("ann")
    game.forum.set_status("rita", old, "closed", True)
    game.forum.invite("ann", old, "sam")
    game.rig.run(60)
    assert notice("pm_changed.joined", who=["sam"]) in game.control
    assert "sam" not in game.members(old) | game.members(game.role_pm("ann"))


def test_an_invited_group_must_leave_the_old_pm(game):
    old = game.role_pm("ann")
    game.forum.add_group("friends", ["sam"])
    game.forum.invite_group("rita", old, "friends")
    game.rig.run(60)
    assert game.role_pm("ann") != old and not topic_of(game, old).groups


def test_the_hosts_hear_what_is_done_to_the_game_topic_and_when_it_is_undone(rig):
    game = rig.start(MARKET, day="50m")
    game.finish_phase()
    forum, topic = game.forum, game.status["topic_id"]
    forum.set_slow_mode("mona", topic, 600)
    forum.move_topic("mona", topic, forum.add_category("Elsewhere"))
    rig.run_until(lambda: notice("topic_changed.moved") in game.control)
    assert notice("topic_changed.slowed") in game.control
    game = rig.start(MARKET, day="50m")
    game.finish_phase()
    topic = game.status["topic_id"]
    for status, value in (("closed", True), ("visible", False)):
        forum.set_status("mona", topic, status, value)
    rig.run(90)
    assert notice("topic_changed.closed", by="mona") in game.control
    assert notice("topic_changed.unlisted", by="mona") in game.control
    assert game.is_closed
    forum.set_status("mona", topic, "closed", False)
    rig.run(90)
    assert notice("topic_changed", undone=["closed"]) in game.control
    game.to_draft()
    assert notice("doubt.topic_shut") in game.control


def test_a_suspended_and_a_deleted_player_are_reported_and_flag_the_draft(game):
    game.forum.suspend("ann", game.rig.clock.now() + timedelta(days=3))
    game.forum.delete_user("boris")
    game.rig.run_until(lambda: game.status["draft"])
    assert notice("suspended", who="ann") in game.control
    assert notice("alerts.vanished", who="boris") in game.control
    assert notice("doubt.suspended", seat="ann") in game.control
    assert notice("doubt.deleted_user", seat="boris") in game.control


def test_a_read_only_spell_in_the_last_hour_keeps_a_draft_from_publishing_itself(rig):
    game = rig.start(approval="auto")
    game.forum.read_only = True
    rig.run(60)
    game.forum.read_only = False
    game.to_draft()
    rig.run(60)
    assert notice("doubt.read_only") in game.control
    assert game.status["phase"] == "D1P1"


def test_nothing_is_stored_from_the_moderators_inbox(game):
    game.forum.create_pm("ann", ["moderators"], "A complaint", "MODTEXT, for the moderators only.")
    game.rig.poll()
    stored = "\n".join(game.rig.bot.store.db.connection.iterdump())
    assert "MODTEXT" not in stored and "A complaint" not in stored


def test_answers_as_to_a_visitor_make_nothing_gone(game):
    post, pm = game.post("ann", f"{CASE} [vote]boris[/vote]"), game.posting_pm("ann")
    game.rig.poll()
    game.forum.overload(200, cookie=False)
    game.rig.run(300)
    game.finish_phase()
    assert game.posting_pm("ann") == pm == post.topic_id
    assert notice("alerts") not in game.control
    assert notice("vote_count", wagons=[("boris", ["ann"])]) in game.topic


def test_a_game_topic_that_waited_for_approval_is_found(rig):
    rig.forum.change_user("hostbot", moderator=False, trust_level=4)
    rig.forum.change_category(1, topics_need_approval=True)
    game = rig.start(wait=False)
    rig.run(120)
    (queued,) = rig.forum.queue("mona")
    rig.forum.review("mona", queued.id)
    rig.run_until(lambda: game.status["phase"])
    rig.poll()
    assert [topic.id for topic in rig.forum.topics("sam")] == [game.status["topic_id"]]
    assert notice("all_clear.stuck") in game.control


def test_the_hosts_get_the_forums_reason_for_a_refused_edit_and_hear_when_it_is_over(rig):
    game = rig.start(phase="9h")
    rig.forum.block_words("deal")
    game.host("/extend 1h")
    rig.poll()
    assert notice("forums_reason", reason=lambda said: "deal" in said) in game.control
    rig.forum.tables.blocked_words.clear()
    rig.run(3600, step=600)
    game.host("/extend 2h")
    rig.poll()
    assert notice("all_clear.edits") in game.control


def test_after_an_outage_of_the_key_the_forum_matches_the_game_again(rig):
    game = rig.start(MARKET, day="3h")
    game.host(f"/approve {game.to_draft()}")
    game.to_draft()
    assert game.is_closed
    game.command("extend", "2h")
    rig.forum.refuse_key(600)
    rig.run(800)
    assert not game.is_closed
    assert notice("hosting/board", deadline=game.deadline) in game.board
    assert notice("alerts") not in game.control


def test_a_replacement_gets_new_pms_and_nothing_that_was_written_in_the_old(game):
    old = game.role_pm("ann"), game.posting_pm("ann")
    game.order("ann", "I am leaving, for PRIVATE reasons.")
    game.host("/replace ann zoe")
    game.rig.poll()
    new = game.role_pm("zoe"), game.posting_pm("zoe")
    assert not {*old} & {*new} and None not in new
    assert not any("zoe" in game.members(pm) for pm in old)
    assert notice("card") in game.said(new[0])[0]
    assert "zoe" in game.title(new[0]) and notice("title.pm", part=False) in game.title(new[0])
    assert notice("post_receipt") in game.answer(game.post("zoe", CASE))


def test_hosts_can_stay_out_of_the_players_pms(rig):
    game = rig.start(hosts_in_pms=False)
    assert game.members(game.role_pm("ann")) == {"hostbot", "ann"}


def test_a_republished_post_wears_its_authors_picture(game):
    game.post("ann", CASE)
    game.finish_phase()
    assert "/ann/48/" in game.topic


def test_the_slow_round_finds_what_gives_no_sign_while_the_doorbell_spares_the_polls(make_rig):
    rig = make_rig(bus=True, poll_seconds=10)
    rig.forum.add_user("mona", moderator=True)
    game = rig.start(phase="9h")
    rig.run(60)
    rig.forum.set_slow_mode("mona", game.status["topic_id"], 600)
    rig.forum.suspend("boris", rig.clock.now() + timedelta(days=3))
    rig.run(1100, step=25)
    assert notice("topic_changed.slowed") in game.control
    assert notice("suspended", who="boris") in game.control


def test_a_bot_that_may_not_hide_a_pm_again_says_that_it_is_still_public(game):
    game.forum.change_user("hostbot", moderator=False, trust_level=4)
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    game.forum.make_public("rita", post.topic_id)
    game.rig.run(60)
    assert notice("not_mended", outsider="") in game.control
    game.edit("ann", post, f"{CASE} [vote]cyril[/vote]")
    game.finish_phase()
    assert notice("vote_count", wagons=[("cyril", ["ann"])]) in game.topic


@pytest.mark.parametrize("silent", [False, True])
def test_a_message_counts_though_its_pm_is_made_public_before_it_is_read(game, silent):
    game.rig.run((game.deadline - game.rig.clock.now()).total_seconds() - 3, step=5)
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    game.forum.make_public("rita", post.topic_id, silent=silent)
    game.finish_phase()
    assert notice("vote_count", wagons=[("boris", ["ann"])]) in game.topic
    assert notice("post_receipt") in game.thread(game.posting_pm("ann"))
    assert notice("post_receipt") not in game.thread(post.topic_id)


def test_a_pm_is_looked_at_just_before_each_secret(game):
    old = game.role_pm("ann")
    game.answer(game.order("ann", "/status please"))
    game.forum.make_public("rita", old, silent=True)
    assert game.command("answer", "ann A SECRET of the hosts'.").done
    game.rig.work()
    assert "SECRET" not in game.thread(old) and "SECRET" in game.thread(game.role_pm("ann"))


def test_a_pm_that_is_private_again_is_not_converted_twice(game, monkeypatch):
    send = game.rig.wire.send

    def lose_the_reply(request, **options):
        response = send(request, **options)
        return game.rig.wire.reply(request, 502, {}, b"") if "convert" in request.url else response

    monkeypatch.setattr(game.rig.wire, "send", lose_the_reply)
    game.forum.make_public("rita", game.role_pm("ann"))
    game.rig.run(600)
    assert not game.rig.bot.store.outbox.unsent()
    assert {one.key for one in game.control.notices if one.key.startswith("alerts")} == {
        "alerts.pm_changed.public",
        "alerts.someone",
    }


def test_a_pm_made_public_after_the_last_phase_is_still_reported(game):
    game.order("ann", "An order that is read.")
    code = game.host("/end the game").the("commands", code=bool)["code"]
    game.write("hana", game.status["control_pm"], f"/confirm {code}")
    game.rig.clock.sleep(30)
    while game.rig.bot.games.get(game.name).round:
        assert game.rig.daemon.tick()
    game.write("ann", game.role_pm("ann"), "Good game, everyone, and thanks.")
    game.forum.make_public("rita", game.role_pm("ann"))
    game.rig.run(400)
    assert notice("pm_changed.public") in game.control


def test_a_players_own_pm_stops_counting_when_it_is_closed(game):
    own = game.own_pm("ann", "My post for today", f"{CASE} [vote]boris[/vote]")
    game.rig.poll()
    game.forum.set_status("rita", own.topic_id, "closed", True)
    assert notice("moved.because.closed") in game.told("ann", own)


def test_checking_more_pms_than_a_page_lists_comes_to_an_end(make_rig, monkeypatch):
    rig = make_rig()
    games = [rig.start(phase="9h") for _ in range(3)]
    send, asked = rig.wire.send, []
    monkeypatch.setattr(rig.wire, "send", lambda *a, **k: asked.append(a[0].url) or send(*a, **k))
    rig.daemon._rounds._listening.checks.check_soon(*map(games[0].role_pm, PLAYERS))
    rig.poll()
    assert sum("private-messages-sent" in url for url in asked) == 2
