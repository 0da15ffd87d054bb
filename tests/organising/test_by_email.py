"""Each kind of reader, on a forum, with a reply that drags the bot's last message along."""

from tests.emails import emailed
from tests.notices import notice
from tests.rig import CASE


def test_a_host_who_thinks_it_over_approves_nothing(rig):
    game = rig.start()
    code = game.to_draft()
    for history in (f"`/approve {code}`", f"> `/approve {code}`", f"Send /approve {code} now"):
        assert game.host(emailed("Let me think.", history)) == ""
    assert game.status["draft"] == code
    game.host(emailed(f"/approve {code}", "`/hold please`"))
    rig.run_until(lambda: game.status["phase"] == "D1P2")


def test_a_post_is_published_without_its_history(rig):
    game = rig.start()
    history = "An old receipt. `/withdraw post`\n\n[vote]otto[/vote]\n\n@hana"
    answer = game.answer(game.post("ann", emailed(CASE, history)))
    assert notice("post_receipt", parts=[CASE], count=len(CASE), vote=None) in answer
    answer = game.answer(game.post("ann", emailed("", history)))
    assert notice("reading.problem.only_history") in answer
    game.finish_phase()
    assert CASE in game.topic
    assert "old receipt" not in game.topic


def test_an_organiser_confirms_only_in_their_own_words(rig):
    desk = rig.desk("hana")
    request = emailed("/new game classic\ntitle: A game that came by mail", "```\nseats: x\n```")
    assert "A game that came by mail" in desk.ask(request)
    desk.ask(emailed("Let me think.", "`/confirm game`"))
    assert not list(rig.bot.games)
    assert notice("organising.started") in desk.ask(emailed("/confirm game", "/new game market"))
