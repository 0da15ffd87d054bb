"""`/approval`, a `/prod` of several, and what is meant for `/close`."""

from datetime import timedelta

import pytest

from tests.notices import notice
from tests.rig import CASE, PLAYERS


def test_a_new_wait_counts_from_the_command_and_survives_a_restart(rig, game):
    code = game.to_draft()
    rig.run(3600, step=600)
    assert notice("approval.draft.wait") in game.host("/approval 30 minutes please")
    rig.restart()
    rig.run(1500, step=300)
    assert game.status["draft"] == code
    rig.run(420)
    assert game.status["phase"] == "D1P2"


def test_a_draft_that_was_to_publish_itself_can_be_made_to_wait(rig):
    game = rig.start(approval="10m")
    code = game.to_draft()
    assert notice("approval.draft.required", code=code) in game.host("/approval required")
    rig.run(1800, step=300)
    assert game.status["draft"] == code
    assert notice("approval.draft.auto") in game.command("approval", "auto").text
    rig.run(90)
    assert game.status["phase"] == "D1P2"


@pytest.mark.parametrize("why", ["flagged", "held"])
def test_auto_publishes_no_draft_that_is_flagged_or_held(rig, game, why):
    if why == "held":
        game.host("/hold please")
    else:
        post = game.post("ann", CASE)
        game.skip_to(30)
        game.edit("ann", post, f"{CASE} Or so I thought.")
    code = game.to_draft()
    assert notice(f"approval.draft.{why}") in game.host("/approval auto")
    rig.run(300)
    assert game.status["draft"] == code


def test_a_draft_says_how_long_a_daily_deadline_leaves_the_next_phase(rig):
    game = rig.start(phase="48h", deadline="17:00 UTC")
    usual = timedelta(hours=48)
    preview = game.host("/preview please")
    assert notice("hosts/draft", next_length=timedelta(hours=24), usual_length=usual) in preview
    game.skip_to(23.5 * 3600)
    game.to_draft()
    length = game.control.the("hosts/draft", code=bool)["next_length"]
    assert timedelta(hours=24, minutes=25) < length <= timedelta(hours=24, minutes=30)


PRODS = {
    "ann, boris, cyril": ("ann boris cyril", ""),
    "ann boris cyril please": ("ann boris cyril", "please"),
    "ann, bor, and Cyril: wake up": ("ann boris cyril", "wake up"),
    "@ann @boris wake up": ("ann boris", "wake up"),
    "ann and boris -- cyril waits": ("ann boris", "cyril waits"),
    "ann,boris,ann do post": ("ann boris", "do post"),
    "ann, hello, are you there?": ("ann", "hello, are you there?"),
    "ann -- boris, cyril and I wait": ("ann", "boris, cyril and I wait"),
    "ann, borsi, cyril": "no_player",
    "ann, boris, xerxes": "no_player",
    "ann boris is your partner": "names_or_words",
    "": "form",
}


def test_a_prod_reaches_all_who_are_named_or_nobody(game):
    for typed, meant in PRODS.items():
        before = {name: len(game.said(game.role_pm(name))) for name in PLAYERS}
        answer = game.host(f"/prod {typed}".ljust(10) + "\n" * (not typed) + "Thanks" * (not typed))
        told = {name: game.thread(game.role_pm(name), before[name]) for name in PLAYERS}
        names, text = ("", "") if isinstance(meant, str) else meant
        assert [name for name in PLAYERS if told[name]] == names.split(), typed
        assert all(notice("prod.to_player", text=text) in told[name] for name in names.split())
        assert names or notice(f"commands.refused.{meant}") in answer, typed


def test_other_ways_to_end_a_phase_point_to_close(game):
    deadline = game.deadline
    lines = ["/end night", "/end the phase", "/end Day 1", "/endday please", "/deadline now"]
    for line in (*lines, "/skip to night", "/extend 0h", "/next phase", "/start the night"):
        assert notice("refused.means_close") in game.host(line), line
    assert notice("refused.means_close") not in game.host("/deadline 0:61 now")
    assert game.deadline == deadline
