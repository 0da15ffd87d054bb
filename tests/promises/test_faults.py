"""Single faults that the simulation does not draw, each with what the hosts are told."""

from datetime import timedelta

from forum_host.hosting import health
from forum_host.hosting.incoming import players
from tests.rig import CASE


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
    assert game.control.count("A post is stuck") == 1
    assert game.status["phase"] == "D1P1"
    problems = health.problems(rig.config, rig.office.store, rig.clock.now())
    assert f"{game.name}: a post is stuck; see the control PM" in problems

    assert "Skipped" in game.host("/skip stuck posts")
    assert "Second." in game.topic
    assert game.status["phase"] == "D1P2"


def test_a_post_in_the_review_queue_is_never_sent_again(rig):
    rig.forum.change_user("hostbot", moderator=False, trust_level=4)
    game = rig.start()
    rig.forum.change_user("hostbot", needs_approval=True)
    game.host("/announce Something for the moderators to look at")
    rig.forum.change_user("hostbot", needs_approval=False)
    rig.run(300)
    assert game.control.count("review queue") == 1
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
    assert "not the code of the newest draft" in game.host(f"/approve {first}")
    game.finish_phase()
    assert CASE in game.topic


def test_a_name_taken_over_by_someone_else_gets_no_role(rig):
    game = rig.start(wait=False)
    rig.clock.sleep(3600)
    rig.forum.rename("ann", "annika")
    rig.forum.rename("sam", "ann")
    rig.run_until(lambda: game.status["phase"])
    assert not [topic for topic in rig.forum.topics("ann") if topic.is_pm]
    assert "no longer has a user ann" in game.control
    game.host("/replace ann annika")
    assert "you are" in rig.forum.posts("annika", game.role_pm("annika"))[0].raw


def test_a_bug_in_reading_one_message_stops_nothing(rig, game, monkeypatch, caplog):
    read = players.read

    def breaks_on_ann(desk, item, key, seat):
        result = read(desk, item, key, seat)
        if item.username == "ann":
            raise ValueError(item.raw)
        return result

    monkeypatch.setattr(players, "read", breaks_on_ann)
    game.post("boris", f"Unharmed. {CASE}")
    assert "could not read that message" in game.answer(game.post("ann", f"Sealed. {CASE}"))
    assert "ValueError" in caplog.text
    assert "Sealed" not in caplog.text
    caplog.clear()
    game.finish_phase()
    assert "could not read a message of ann's" in game.control
    assert "Unharmed." in game.topic
    assert "Sealed." not in game.topic


def test_a_message_for_no_named_game_holds_up_the_draft(rig):
    game, _ = rig.start(approval="auto"), rig.start(phase="5h")
    asked = rig.forum.create_pm("ann", ["hostbot"], "My post", f"{CASE} [vote]otto[/vote]")
    game.to_draft()
    rig.run(60)
    assert "has not said which of their games" in game.control
    game.write("ann", asked.topic_id, f"This is for {game.name}")
    rig.run_until(lambda: game.status["phase"] == "D1P2")
    assert CASE in game.topic
