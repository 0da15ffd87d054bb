"""Edits, deletions and late messages, on either side of the deadline."""

from tests.notices import notice
from tests.rig import CASE


def ignored(why):
    return notice(f"edit_ignored.{why}")


def kill_of(target):
    return notice("order_receipt.kill", targets=[target])


def test_an_edit_counts_for_the_standing_or_the_last_refused_message(game):
    older = game.post("ann", f"Older. {CASE}")
    standing = game.post("ann", f"Newer. {CASE} [vote]boris[/vote]")
    refused = game.post("boris", " ".join([CASE] * 41))
    game.rig.poll()

    game.edit("ann", standing, f"Mended. {CASE} [vote]cyril[/vote]")
    assert notice("post_receipt.edited") in game.answer(standing)
    game.edit("ann", older, f"Revived. {CASE}")
    assert ignored("post") in game.answer(older)
    game.edit("boris", refused, f"Trimmed. {CASE}")
    assert notice("post_receipt.new") in game.answer(refused)
    game.finish_phase()
    assert "Mended." in game.topic and "Trimmed." in game.topic and "Revived." not in game.topic
    assert notice("vote_count", wagons=[("cyril", ["ann"])]) in game.topic

    game.edit("ann", standing, f"Mended twice. {CASE}")
    assert ignored("post") in game.answer(standing)


def test_an_edit_counts_only_for_the_parts_that_changed(game, cast):
    godfather, _, first, second, third, *_ = cast
    both = game.post(godfather, f"{CASE}\n/kill {first}")
    game.finish_phase()
    game.edit(godfather, both, f"{CASE}\n/kill {second}")
    assert kill_of(second) in game.told(godfather, both)

    game.order(godfather, f"/kill {third}")
    game.rig.poll()
    game.edit(godfather, both, f"{CASE}\n/kill {first}, {second}")
    assert ignored("order") in game.told(godfather, both)
    status = game.answer(game.order(godfather, "/status please"))
    assert notice("status", view={"kill": [third], "count": None}) in status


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
    assert notice("order_receipt.withdrawn.kill") in game.last(game.role_pm(godfather))
    assert notice("post_withdrawn") in game.last(game.posting_pm(first))
    assert "Earlier." not in game.control and notice("vote_count", wagons=[]) in game.control


def test_an_edit_to_an_old_message_gets_its_receipt_before_the_deadline(rig):
    game = rig.start(phase="24h")
    old = game.post("ann", f"{CASE} [vote]boris[/vote]")
    for number in range(60):
        game.post("boris", f"Version {number}. {CASE}")
    rig.run(120)
    game.edit("ann", old, f"{CASE} [vote]cyril[/vote]")
    receipt = notice("post_receipt.edited", vote="cyril")
    rig.run_until(lambda: receipt in game.last(old.topic_id), longest=1800)
    assert game.status["draft"] is None


def test_changes_after_the_deadline_leave_the_draft_alone(game):
    edited = game.post("ann", f"In time. {CASE}")
    deleted = game.post("boris", f"Also in time. {CASE}")
    game.rig.poll()
    code = game.to_draft()
    game.edit("ann", edited, f"Afterthought. {CASE}")
    game.delete("boris", deleted)
    game.rig.poll()
    for post in (edited, deleted):
        assert ignored("late") in game.last(post.topic_id)
    assert game.status["draft"] == code

    game.finish_phase()
    assert "In time." in game.topic and "Also in time." in game.topic
    assert "Afterthought" not in game.topic


def test_a_late_post_is_refused_and_a_late_order_is_held(game, cast):
    godfather, _, townie, victim, *_ = cast
    game.to_draft()
    late = game.post(townie, f"Tardy. {CASE}")
    assert notice("late_post") in game.answer(late)
    assert notice("alerts.late_post", seat=townie) in game.control
    order = game.order(godfather, f"/kill {victim} -- late")
    assert notice("held_order") in game.answer(order)

    game.finish_phase()
    assert "Tardy" not in game.topic
    assert kill_of(victim) in game.last(game.role_pm(godfather))
    status = game.answer(game.order(townie, "/status please"))
    assert notice("status", view={"count": None}) in status
    game.edit(townie, late, f"Early this time. {CASE}")
    assert notice("post_receipt.new", day=1, phase=2) in game.answer(late)


def test_an_accepted_late_post_is_published_once_whatever_edits_follow(game):
    game.to_draft()
    late = game.post("ann", f"Tardy. {CASE} [vote]otto[/vote]")
    assert notice("commands.accept.done") in game.host("/accept ann")
    game.finish_phase()
    assert notice("vote_count", wagons=[("otto", ["ann"])]) in game.topic

    game.edit("ann", late, f"Tardy, sorry. {CASE} [vote]otto[/vote]")
    assert ignored("post") in game.answer(late)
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
    assert notice("status") in answer and notice("edit_ignored") not in answer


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
    assert notice("status", view={"kill": [second], "asked_to_switch": False}) in status


def test_a_late_remark_is_not_offered_to_the_hosts_as_a_post(game):
    game.post("ann", CASE)
    game.to_draft()
    game.answer(game.post("ann", "thanks, got it"))
    assert notice("alerts.late_post") not in game.control


def test_a_struck_post_stays_struck_when_the_phase_is_extended(game):
    game.to_draft()
    game.post("ann", f"Rude. {CASE}")
    game.host("/accept ann\n/strike ann\n/extend 10m")
    game.finish_phase()
    assert "Rude." not in game.topic
