"""An order is its author's, and the bot's words are the bot's."""

from datetime import timedelta

import pytest

from forum_host.hosting.course.threads.game_topic import TopicChange
from forum_host.hosting.course.threads.membership import Left
from forum_host.hosting.messages.conduct import Breach
from forum_host.play.doubts import Doubt
from tests.notices import notice
from tests.rig import CASE, MARKET
from tests.wording import assert_words_each

pytestmark = pytest.mark.usefixtures("staff")


@pytest.mark.parametrize("seen_first", [True, False])
@pytest.mark.parametrize("editor", ["lea", "rita", "hana"])
def test_nobody_elses_edit_changes_a_kill(game, editor, seen_first):
    game.forum.change_user("hana", moderator=True)
    (godfather,), (victim, other, *_) = game.named(role="godfather"), game.named(side="town")
    order = game.order(godfather, f"/kill {victim} -- tonight")
    if seen_first:
        game.rig.poll()
    game.edit(editor, order, f"/kill {other} -- tonight")
    assert notice("not_your_doing.altered", by=editor) in game.told(godfather, order)
    assert notice("interference.altered", by=editor, who=godfather) in game.control
    status = game.answer(game.order(godfather, "/status please"))
    assert notice("status", view={"kill": [victim]}) in status


def test_an_authors_edit_counts_though_another_follows_before_the_poll(game):
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    game.rig.run(400)
    game.edit("ann", post, f"{CASE} [vote]cyril[/vote]")
    game.edit("rita", post, f"{CASE} [vote]dina[/vote]")
    game.edit("rita", post, f"{CASE} [vote]edgar[/vote]")
    game.finish_phase()
    assert notice("vote_count", wagons=[("cyril", ["ann"])]) in game.topic


def test_an_authors_later_edit_adopts_no_order_that_was_planted(game):
    (godfather,), (victim, other, *_) = game.named(role="godfather"), game.named(side="town")
    post = game.post(godfather, f"{CASE}\n\n/kill {victim}")
    game.rig.poll()
    game.edit("lea", post, f"{CASE}\n\n/kill {other}")
    game.rig.poll()
    game.edit(godfather, post, f"Well. {CASE}\n\n/kill {other}")
    status = game.answer(game.order(godfather, "/status please"))
    assert notice("status", view={"kill": [victim]}) in status


def test_the_hosts_rule_on_an_edit_whose_editor_is_hidden(game):
    game.forum.change_user("hostbot", moderator=False, trust_level=4)
    game.forum.settings.public_edit_history = False
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    game.rig.poll()
    game.edit("rita", post, f"{CASE} [vote]dina[/vote]")
    game.finish_phase()
    assert notice("doubt.unknown_editor", seat="ann") in game.control
    assert notice("vote_count", wagons=[("boris", ["ann"])]) in game.topic


def test_nobody_elses_edit_makes_a_hosts_command(game):
    talk = game.write("hana", game.status["control_pm"], "Just thinking aloud here.")
    game.edit("lea", talk, "/pause the game")
    game.rig.poll()
    assert not game.status["paused"]
    assert notice("interference", by="lea", who="hana") in game.control


def test_a_post_that_staff_delete_still_stands(game):
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    game.rig.poll()
    game.forum.delete("rita", post.id)
    game.finish_phase()
    assert notice("interference.taken_down", who="ann") in game.control
    assert notice("vote_count", wagons=[("boris", ["ann"])]) in game.topic


def test_conduct_reports_name_the_editor_and_call_a_moved_post_moved(rig):
    game = rig.start(MARKET, day="2h")
    game.finish_phase()
    topic = game.status["topic_id"]
    edited, moved = game.write("ann", topic, CASE), game.write("boris", topic, f"No. {CASE}")
    rig.poll()
    game.edit("mona", edited, f"[removed] {CASE}")
    game.forum.move_posts("mona", topic, [moved.id], "Talk that was off the topic")
    rig.run(60)
    assert notice("interference.altered", by="mona", who="ann") in game.control
    assert notice("interference.moved", who="boris") in game.control
    assert notice("conduct") not in game.control


@pytest.mark.parametrize("which", ["card", "receipt", "count", "opening"])
def test_an_edit_to_a_post_of_the_bots_is_put_back(rig, which):
    game = rig.start(phase="9h")
    game.post("ann", CASE)
    game.finish_phase()
    topic, place = {
        "card": (game.role_pm("ann"), 0),
        "receipt": (game.posting_pm("ann"), -1),
        "count": (game.status["topic_id"], -1),
        "opening": (game.status["topic_id"], 0),
    }[which]
    post = game.forum.posts("hostbot", topic)[place]
    text = post.raw
    game.edit("rita", post, f"Everything here is a lie.\n\n{text}")
    rig.run_until(lambda: post.raw == text)
    rig.poll()
    assert game.control.count(notice("bot_post_edited.put_back", by="rita")) == 1


def test_an_edit_that_the_board_overwrites_unseen_is_still_reported(game):
    game.edit("mona", game.forum.posts("hostbot", game.status["topic_id"])[0], f"Mine. {CASE}")
    game.host("/extend 1h")
    game.rig.poll()
    assert notice("bot_post_edited", by="mona", added=f"Mine. {CASE}") in game.control


def test_a_hosts_edit_to_a_draft_voids_its_code(game):
    game.forum.change_user("hana", moderator=True)
    code, control = game.to_draft(), game.status["control_pm"]
    draft = game.forum.posts("hostbot", control)[-1]
    for number in range(60):
        game.write("hana", control, f"A host's chatter, number {number}")
    game.rig.poll()
    game.edit("hana", draft, f"{draft.raw}\n\nIt was a dark and stormy night.")
    assert notice("drafts.edited") in game.host(f"/approve {code}")
    assert game.status["phase"] == "D1P1" and game.status["draft"] != code


@pytest.mark.parametrize(
    ("reasons", "template"),
    [
        (Doubt, "drafts.doubt"),
        (Breach, "alerts.conduct"),
        (TopicChange, "alerts.topic_changed"),
        (Left, "hosting.moved.because"),
    ],
)
def test_each_reason_has_words_of_its_own(reasons, template):
    assert_words_each(reasons, template)


def test_a_patrol_finds_an_edit_to_a_role_card_that_is_pages_back(rig):
    game = rig.start(phase="9h")
    for number in range(110):
        game.write("hana", game.status["control_pm"], f"A host's chatter, number {number}")
    game.finish_phase()
    card = game.forum.posts("hostbot", game.role_pm("ann"))[0]
    text = card.raw
    game.edit("rita", card, f"Everything here is a lie.\n\n{text}")
    rig.run_until(lambda: card.raw == text)
    assert notice("card") in game.said(game.role_pm("ann"))[0]


@pytest.mark.parametrize("release", ["3.5", "2026"])
@pytest.mark.parametrize("polls", [0, 1, 2])
def test_mending_a_typo_adopts_nothing_that_was_tampered_with(make_rig, release, polls):
    rig = make_rig(release=release)
    rig.forum.add_user("rita", admin=True)
    game = rig.start()
    post = game.post("ann", f"Teh case: {CASE} [vote]boris[/vote]")
    rig.run(30 * (polls > 0))
    game.edit("rita", post, f"Teh case: {CASE} I am FORGED. [vote]dina[/vote]")
    rig.run(30 * (polls > 1))
    game.edit("ann", post, post.raw.replace("Teh", "The"))
    assert notice("own_changes_only", by="rita") in game.answer(post)
    game.edit("ann", post, post.raw.replace("case:", "point:"))
    game.finish_phase()
    assert notice("vote_count", wagons=[("boris", ["ann"])]) in game.topic
    assert "The point:" in game.topic and "FORGED" not in game.topic


def test_an_author_can_change_a_tampered_vote_to_their_own(game):
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    game.edit("rita", post, f"{CASE} [vote]dina[/vote]")
    game.edit("ann", post, f"{CASE} [vote]cyril[/vote]")
    assert notice("own_changes_only") not in game.answer(post)
    game.finish_phase()
    assert notice("vote_count", wagons=[("cyril", ["ann"])]) in game.topic


def test_an_edit_inside_anothers_words_is_refused(game):
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    game.edit("rita", post, f"{CASE} Dina must surely hang. [vote]boris[/vote]")
    game.edit("ann", post, post.raw.replace("surely", "certainly"))
    assert notice("edit_ignored.mixed_up") in game.answer(post)
    game.finish_phase()
    assert CASE in game.topic and "hang" not in game.topic


def test_a_current_forum_shows_a_quick_edit_that_another_editor_has_buried(make_rig):
    rig = make_rig(release="2026")
    rig.forum.add_user("rita", admin=True)
    game = rig.start()
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    rig.poll()
    game.edit("ann", post, f"{CASE} [vote]cyril[/vote]")
    game.edit("rita", post, f"{CASE} [vote]dina[/vote]")
    game.finish_phase()
    assert notice("vote_count", wagons=[("cyril", ["ann"])]) in game.topic


def test_a_lesser_account_knows_that_a_member_cannot_have_trashed_a_post(game):
    game.forum.change_user("hostbot", moderator=False, trust_level=4)
    post = game.post("ann", f"{CASE} [vote]boris[/vote]")
    game.rig.poll()
    game.forum.delete("rita", post.id)
    game.finish_phase()
    assert notice("vote_count", wagons=[("boris", ["ann"])]) in game.topic


def test_an_email_is_dated_by_its_arrival(game):
    game.skip_to(2)
    dated = game.deadline - timedelta(minutes=5)
    text, history = f"{CASE} [vote]boris[/vote]", "[vote]dina[/vote]"
    post = game.forum.reply_by_email(
        "ann", game.posting_pm("ann"), text, history=history, dated=dated
    )
    assert notice("late_post") in game.answer(post)
    game.host("/accept ann")
    game.finish_phase()
    assert notice("vote_count", wagons=[("boris", ["ann"])]) in game.topic


@pytest.mark.parametrize("text", ["Let me think.", ""])
def test_a_hosts_email_approves_nothing_that_it_drags_along(game, text):
    code, control = game.to_draft(), game.status["control_pm"]
    said = game.answer(game.forum.reply_by_email("hana", control, text, history=f"/approve {code}"))
    assert game.status["draft"] == code
    assert (notice("commands.refused.only_history") in said) == (not text)
