"""A whole game over HTTP."""

from tests.classic.on_a_forum import hammer
from tests.notices import notice

PLAYERS = ["ann", "boris", "cyril", "dina", "edgar", "farah", "gina", "hugo", "ines"]
NINE = {"rules": "classic", "setup": "cop-doctor-9", "day": "1h", "night": "10m"}


def test_nine_play_from_sign_ups_to_the_ending_and_the_host_only_approves(make_rig):
    rig = make_rig(PLAYERS, http=True)
    game = rig.start(NINE, players=[])
    for name in PLAYERS:
        game.write(name, game.status["signup_topic"], "/in and glad to be playing")
    rig.poll()
    game.host("/begin now")
    rig.run_until(lambda: game.status["phase"] == "D1")
    rig.poll()
    [cop], [doctor], [blocker] = (game.named(role=r) for r in ("cop", "doctor", "roleblocker"))
    [goon] = game.named(side="mafia", role=None)

    hammer(game, goon, longest=20)
    assert game.is_closed
    game.order(cop, f"/check {blocker}")
    game.order(doctor, f"/protect {cop}")
    game.order(blocker, f"/block {doctor}\n/kill {cop}")
    [dead_chat] = [one for one in rig.bot.store.threads.of_game(game.name) if one.key == "dead"]
    game.write(goon, dead_chat.topic_id, "It is quiet in here.")
    game.finish_phase()
    assert set(game.named(alive=False)) == {goon, cop}
    assert not game.is_closed

    hammer(game, blocker, longest=20)
    assert notice("classic/ending", view={"winner": "town"}) in game.topic
    assert game.topic.count(notice("classic/count")) == 2
    assert notice("conduct") not in game.control


def test_a_closed_deal_is_proved_by_the_ending_even_after_a_replacement(make_rig, cli):
    rig = make_rig(PLAYERS)
    game = rig.start(NINE, players=PLAYERS, setup="semi-open-9", open=False, deal={"ann": "goon"})
    assert "goon" not in game.board.casefold()
    assert "goon" not in game.topic.casefold()
    game.host("/replace ann zoe")
    game.confirm("/end draw -- please")
    rig.poll()
    verified = cli("verify", f"{rig.url}/t/{game.status['topic_id']}")
    assert verified.status == 0, verified.out


def test_an_invitation_that_the_forum_puts_off_is_given_up_once_the_game_is_over(make_rig):
    rig = make_rig(PLAYERS, rate_limits=True)
    rig.forum.change_user("hostbot", moderator=False, trust_level=4)
    game = rig.start(NINE, players=PLAYERS, setup=["8 townie", "goon"])
    for name in game.named(side="town")[:6]:  # the first begins the dead chat
        game.confirm(f"/modkill {name}")
        rig.run(120)
    game.confirm(f"/modkill {game.named(side='town', alive=True)[0]}")
    rig.run(600)
    assert game.status["over"] and rig.bot.store.journal.games() == []
