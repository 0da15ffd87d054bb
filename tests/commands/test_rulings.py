"""The hosts' own words and rulings."""

import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from forum_host.files import FileError
from forum_host.reading.cooking import cook
from tests.notices import notice
from tests.rig import CASE, MARKET, PLAYERS


def unfolded(text):
    page = LexborHTMLParser(cook(text))
    page.strip_tags(["details"])
    return page.text()


def test_a_draft_opens_and_ends_with_its_code_and_folds_the_rest(rig):
    game = rig.start(MARKET)
    code = game.to_draft()
    draft = game.last(game.status["control_pm"])
    shown = unfolded(draft)
    assert shown.count(f"/approve {code}") == 2 and shown.strip().endswith(code)
    assert len(shown.partition(code)[0]) < 300 and len(shown) < 1000 < len(draft)


def test_a_correction_shows_only_what_changed(game):
    game.post("ann", f"Secret words. {CASE} [vote]otto[/vote]")
    game.post("boris", f"Untouched. {CASE}")
    game.post("cyril", f"Rude. {CASE}")
    game.to_draft()
    game.host("/cut ann Secret words.\n/strike cyril\n/post dina\nBy e-mail.\n\n**Vote: otto**")
    draft = game.last(game.status["control_pm"])
    assert notice("hosts/draft", changes={"authors_gone": ["cyril"]}) in draft
    assert "By e-mail." in draft and "Untouched." not in draft
    game.host("/restore cyril")
    game.finish_phase()
    assert notice("vote_count", wagons=[("otto", {"ann", "dina"})]) in game.topic
    assert "Secret" not in game.topic and "Rude." in game.topic


def test_rewording_keeps_the_deadline_and_is_flagged_once_it_may_be_untrue(game):
    game.post("ann", f"{CASE} [vote]otto[/vote]")
    old = game.to_draft()
    game.host("/reword\n## Dusk\n\nOnly Ann voted.")
    assert game.status["draft"] != old and notice("reworded_before") not in game.control
    game.host("/vote ann nobody")
    assert notice("reworded_before") in game.last(game.status["control_pm"])
    game.host("/reword Nobody voted at all.")
    game.finish_phase()
    closing = game.last(game.status["topic_id"])
    assert closing.startswith("Nobody voted at all.") and "@otto" in closing
    assert f"{game.deadline:%Y-%m-%d time=%H:%M}" in closing

    game.host("/reword Not for the ending.")
    game.confirm("/end the game")
    assert "Not for the ending." not in game.topic


def test_a_night_is_overruled(rig):
    game = rig.start(MARKET)
    game.finish_phase()
    game.finish_phase()
    (boss,) = game.named(side="mafia", alive=True)
    spared, slain, told, *_ = game.named(side="town", alive=True)
    game.order(boss, f"/kill {spared} -- tonight")
    game.to_draft()
    game.host(f"/spare {spared}\n/slay {slain}\n/tell {told}\nYou hear **bells** -- twice.")
    assert notice("hosts/draft", dying=[slain]) in game.last(game.status["control_pm"])
    game.finish_phase()
    assert spared in game.named(alive=True) and slain in game.named(alive=False)
    assert "bells" in game.thread(game.role_pm(told))


def test_role_names_come_from_the_file_or_a_command(rig):
    with pytest.raises(FileError, match="did you mean godfather"):
        rig.start(role_names={"godfater": "Don"})
    game = rig.start(role_names={"Godfather": "Don"})
    assert "Don" in game.said(game.role_pm(game.named(role="godfather")[0]))[0]
    game.host("/role_name townie = Honest Soul")
    assert "Honest Soul" in game.board
    assert notice("commands.refused.bad_value") in game.host("/role-name wizard Merlin")
    assert notice("commands.refused.no_nights") in game.host("/slay ann please")


def test_questions_come_to_hosts_who_are_not_in_the_pms(rig):
    game = rig.start(hosts_in_pms=False)
    game.answer(game.order("ann", "May I quote my role card?"))
    game.answer(game.order("boris", "thanks, got it"))
    game.answer(game.order("cyril", "/kil boris"))
    assert [one["text"] for one in game.control.all("question")] == ["May I quote my role card?"]
    game.host("/answer ann No.\n\nOnly **paraphrase** it.")
    assert "Only **paraphrase** it." in game.last(game.role_pm("ann"))
    game.host("/visit ann please")
    assert "hana" in game.members(game.role_pm("ann"))


def test_hosts_may_write_either_name_and_the_topic_links_none(rig):
    game = rig.start(pen_names=True)
    pens = dict(zip(PLAYERS, rig.bot.games.get(game.name).table.state.pen_names, strict=True))
    (boss,), (victim, leaver, *_) = game.named(role="godfather"), game.named(role="townie")
    answer = game.host(f"/order {pens[boss]} /kill {victim}")
    assert notice("order_receipt.kill", targets=[pens[victim]]) in answer
    game.host(f"/replace {leaver} sam\n/announce Welcome to all.")
    news = game.thread(game.status["topic_id"], skip=2)
    assert "sam" in news and not re.search("|".join(pens.values()), news)


@pytest.mark.parametrize("by_command", [False, True])
def test_the_draft_order_is_settled_when_sign_ups_end(rig, by_command):
    game = rig.start(MARKET, players=None, draft_scores="scores.csv")
    game.host("/add ann, boris cyril, dina")
    game.host("/remove dina please")
    assert notice("commands.refused.cannot_begin") in game.host("/begin the game")
    (rig.folder / "scores.csv").write_text("Name,Score\nann,1\nboris,3\ncyril,2\n")
    if by_command:
        game.host("/draft-order\n1. cyril\n2. Ann\n3. boris")
    game.host("/begin now please")
    rig.run_until(lambda: game.status["phase"] == "draft")
    rig.restart()
    order = rig.bot.games.get(game.name).table.state.picking.order
    assert list(order) == ([2, 0, 1] if by_command else [1, 2, 0])


def test_a_record_counts_finished_games_only(game, cast):
    assert notice("commands.record.none") in game.host(f"/record {cast[0]}")
    game.confirm("/end the game mafia")
    assert (
        notice("commands.record.done", record={"wins": 1}) in game.command("record", cast[0]).text
    )


def test_a_title_that_the_forum_would_refuse_is_refused_at_the_start(rig):
    with pytest.raises(FileError, match="title"):
        rig.start(title="mafia 12")


def test_a_draft_edited_on_the_forum_is_held_under_a_new_code(make_rig):
    game = make_rig().start(approval="5m")
    game.forum.change_user("hana", moderator=True)
    old = game.to_draft()
    draft = game.forum.posts("hana", game.status["control_pm"])[-1]
    game.forum.edit("hana", draft.id, draft.raw.replace("Nobody voted.", "Silence."))
    game.rig.run(900, step=60)
    assert notice("drafts.edited", is_waiting=True) in game.control
    assert game.status["phase"] == "D1P1" and game.status["draft"] not in (None, old)


def test_an_edit_of_the_opening_post_is_answered_once(make_rig):
    rig = make_rig(bus=True)
    game = rig.start(MARKET, draft="2h")
    rig.forum.change_user("hana", moderator=True)
    first = rig.forum.posts("hana", game.status["topic_id"])[0]
    rig.forum.edit("hana", first.id, f"{first.raw}\n\nNo pictures, please.")
    rig.run(400)
    assert game.control.count(notice("opening_edited", added="No pictures, please.")) == 1
