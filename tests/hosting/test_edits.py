"""Edits, deletions and late messages, on either side of the deadline."""

from tests.rig import CASE


def test_an_edit_counts_for_the_standing_or_the_last_refused_message(game):
    older = game.post("ann", f"Older. {CASE}")
    standing = game.post("ann", f"Newer. {CASE} [vote]boris[/vote]")
    refused = game.post("boris", " ".join([CASE] * 41))
    game.rig.poll()

    game.edit("ann", standing, f"Mended. {CASE} [vote]cyril[/vote]")
    assert "Edit accepted" in game.answer(standing)
    game.edit("ann", older, f"Revived. {CASE}")
    assert "does not count" in game.answer(older)
    game.edit("boris", refused, f"Trimmed. {CASE}")
    assert "Post accepted" in game.answer(refused)
    game.finish_phase()
    assert "Mended." in game.topic and "Trimmed." in game.topic and "Revived." not in game.topic
    assert "| **cyril** | 1 | ann |" in game.topic

    game.edit("ann", standing, f"Mended twice. {CASE}")
    assert "has been published" in game.answer(standing)


def test_an_edit_counts_only_for_the_parts_that_changed(game, cast):
    godfather, _, first, second, third, *_ = cast
    both = game.post(godfather, f"{CASE}\n/kill {first}")
    game.finish_phase()
    game.edit(godfather, both, f"{CASE}\n/kill {second}")
    assert f"kill:** {second}" in game.told(godfather, both)

    game.order(godfather, f"/kill {third}")
    game.rig.poll()
    game.edit(godfather, both, f"{CASE}\n/kill {first}, {second}")
    assert "no longer in force" in game.told(godfather, both)
    status = game.answer(game.order(godfather, "/status please"))
    assert f"**Kill:** {third}" in status and "none yet" in status


def test_deleting_or_editing_out_withdraws_and_revives_nothing(game, cast):
    godfather, _, first, second, *_ = cast
    game.order(godfather, f"/kill {first} -- surely")
    kill = game.post(godfather, f"{CASE}\n/kill {second}")
    game.post(first, f"Earlier. {CASE}")
    later = game.post(first, f"Later. {CASE}")
    game.post(second, f"{CASE} [vote]{first}[/vote]")
    new_vote = game.post(second, f"[vote]{godfather}[/vote]")
    game.rig.poll()

    game.edit(godfather, kill, CASE)
    game.delete(first, later)
    game.delete(second, new_vote)
    game.to_draft()
    assert "None is set for today" in game.last(game.role_pm(godfather))
    assert "You have no post" in game.last(game.posting_pm(first))
    assert "Earlier." not in game.control and "Nobody voted." in game.control


def test_an_edit_to_an_old_message_gets_its_receipt_before_the_deadline(rig):
    game = rig.start(phase="24h")
    old = game.post("ann", f"{CASE} [vote]boris[/vote]")
    for number in range(60):
        game.post("boris", f"Version {number}. {CASE}")
    rig.run(120)
    game.edit("ann", old, f"{CASE} [vote]cyril[/vote]")
    rig.run_until(lambda: "Edit accepted" in game.last(old.topic_id), longest=1800)
    assert "**Vote:** cyril" in game.last(old.topic_id)


def test_changes_after_the_deadline_leave_the_draft_alone(game):
    edited = game.post("ann", f"In time. {CASE}")
    deleted = game.post("boris", f"Also in time. {CASE}")
    game.rig.poll()
    code = game.to_draft()
    game.edit("ann", edited, f"Afterthought. {CASE}")
    game.delete("boris", deleted)
    game.rig.poll()
    for post in (edited, deleted):
        assert "after the deadline" in game.last(post.topic_id)
    assert game.status["draft"] == code

    game.finish_phase()
    assert "In time." in game.topic and "Also in time." in game.topic
    assert "Afterthought" not in game.topic


def test_a_late_post_is_refused_and_a_late_order_is_held(game, cast):
    godfather, _, townie, victim, *_ = cast
    game.to_draft()
    late = game.post(townie, f"Tardy. {CASE}")
    assert "Too late" in game.answer(late)
    assert f"`/accept {townie}`" in game.control
    assert "Held for the next" in game.answer(game.order(godfather, f"/kill {victim} -- late"))

    game.finish_phase()
    assert "Tardy" not in game.topic
    assert f"kill:** {victim}" in game.last(game.role_pm(godfather))
    assert "none yet" in game.answer(game.order(townie, "/status please"))
    game.edit(townie, late, f"Early this time. {CASE}")
    assert "Post accepted** for Day 1, Phase 2" in game.answer(late)


def test_an_accepted_late_post_is_published_once_whatever_edits_follow(game):
    game.to_draft()
    late = game.post("ann", f"Tardy. {CASE} [vote]otto[/vote]")
    assert "Accepted" in game.host("/accept ann")
    game.finish_phase()
    assert "| **otto** | 1 | ann |" in game.topic

    game.edit("ann", late, f"Tardy, sorry. {CASE} [vote]otto[/vote]")
    assert "has been published" in game.answer(late)
    game.finish_phase()
    assert game.topic.count("Tardy") == 1


def test_the_forums_own_edit_is_no_edit(game):
    game.answer(game.order("ann", "What does my role do?"))
    topic = game.role_pm("ann")
    previous = game.forum.posts("ann", topic)[-1]
    header = f"hostbot, post:{previous.post_number}, topic:{topic}"
    post = game.order("ann", f'[quote="{header}"]\n{previous.raw}\n[/quote]\n\n/status please')
    assert post.edit_reason
    answer = game.answer(post)
    assert "Vanilla Townie" in answer or "Mafia" in answer
    assert "edit" not in answer


def test_a_held_order_can_be_changed_or_deleted_before_the_next_phase(game, cast):
    godfather, _, first, second, *_ = cast
    game.to_draft()
    kill = game.order(godfather, f"/kill {first} -- late")
    switch = game.order(godfather, "/switch roles")
    game.rig.poll()
    game.edit(godfather, kill, f"/kill {second} -- late")
    game.delete(godfather, switch)
    game.finish_phase()
    status = game.answer(game.order(godfather, "/status please"))
    assert f"**Kill:** {second}" in status and "have not asked" in status


def test_a_late_remark_is_not_offered_to_the_hosts_as_a_post(game):
    game.post("ann", CASE)
    game.to_draft()
    game.answer(game.post("ann", "thanks, got it"))
    assert "/accept ann" not in game.control


def test_a_struck_post_stays_struck_when_the_phase_is_extended(game):
    game.to_draft()
    game.post("ann", f"Rude. {CASE}")
    game.host("/accept ann\n/strike ann\n/extend 10m")
    game.finish_phase()
    assert "Rude." not in game.topic
