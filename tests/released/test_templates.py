"""Both released games, played with a host's copy of all the released templates."""

from forum_host.render.renderer import SUFFIX
from tests.notices import notice
from tests.rig import CASE, MARKET, PLAYERS

# Files that others include, and notices of faults and races, which other hosting tests bring about.
NOT_PLAYED = {
    *["correspondence/mafia_orders", "correspondence/words", "hosts/forms", "problem"],
    *["market/deeds", "market/night_orders", "market/roles", "market/trade_orders", "market/words"],
    *["correspondence/phase_name", "market/phase_name", "market/spoilers"],
    *["hosting/board_anew", "hosts/doubt", "hosts/restored", "hosts/unsayable"],
    *["market/earlier_nights", "receipts/flood", "receipts/missed", "receipts/old_pm"],
    *["receipts/out_of_order", "receipts/unreadable", "receipts/which_game"],
    "receipts/game_over",
}


def play_correspondence(rig, templates):
    keys = {"phase": "9h", "phases_per_day": 2, "reminders": ["1h"], "votecount_tags": True}
    game = rig.start(players=None, spectators=["zoe"], templates=templates, **keys)
    for name in [*PLAYERS, "sam"]:
        game.write(name, game.status["signup_topic"], "/in -- count me in, please")
    game.host("/begin the game")
    rig.run_until(lambda: game.status["phase"])
    (godfather,), (goon,) = game.named(role="godfather"), game.named(role="goon")
    leaver, tardy, rude, victim, voter = game.named(role="townie")

    game.order(godfather, f"/switch roles\n/kill {victim}\n/status please\n/help please")
    game.order(goon, "/switch roles")
    game.order(voter, f"/kill {rude}\n/tiebreak {rude} [vote]{rude}[/vote]")
    game.order(victim, "Is anybody there?")
    game.post(voter, f"{CASE} [vote]{rude}[/vote]")
    game.post(leaver, f"{CASE}\n\n[kill]{rude}")
    game.own_pm(victim, "My post", CASE)
    old = game.post(rude, f"Rude. {CASE}")
    game.host(f"/strike {rude}\n/prod {tardy}\n/replace {leaver}\n/strike {tardy}")
    game.host("/status please\n/preview please")
    game.edit(rude, old, f"Polite. {CASE}")
    game.forum.invite(rude, game.role_pm(rude), "ivo")
    game.command("announce", "Please be kind.")
    game.confirm(f"/modkill {rude}")
    game.skip_to(-1800)
    rig.poll()
    game.to_draft()
    game.post(tardy, f"Tardy. {CASE}")
    game.order(goon, f"/kill {victim} -- late")
    game.skip_to(3 * 3600)
    rig.poll()
    game.host(f"/accept {tardy}\n/order {godfather} /kill {tardy}")
    game.finish_phase()
    for name in game.named(alive=True):
        game.post(name, f"Enough talk. [vote]{goon}[/vote]")
    game.host(f"/approve {game.to_draft()}")
    return game


def play_market(rig, templates):
    game = rig.start(MARKET, mafia=2, reminders=["5m"], templates=templates)
    boss, partner = game.named(side="mafia")
    cop, founder, talker, executed, quitter = game.named(side="town")
    game.skip_to(-120)
    rig.poll()
    for name, role in ((cop, "cop"), (founder, "neighborizer"), (talker, "conversationalist")):
        game.order(name, f"/pick {role} -- please")
    game.finish_phase()

    game.order(cop, f"/buy $20 yes {partner}\n/check {executed}\n/portfolio\n/status please")
    game.order(founder, f"/neighborize {cop}\n/buy 5 yes xerxes\n/check {cop}\n/help please")
    game.order(talker, f"/chat {quitter} -- hello")
    game.order(boss, f"/kill {executed} -- tonight")
    game.write("zoe", game.status["topic_id"], f"Just passing. {CASE}")
    game.write(cop, game.status["topic_id"], f"{CASE}\n/buy 5 yes {boss}")
    game.host("/pause the game")
    game.order(talker, f"/buy 1 yes {boss}")
    game.host("/resume the game")
    game.confirm(f"/modkill {executed}")
    game.skip_to(-120)
    rig.poll()
    game.finish_phase()
    game.order(founder, f"/neighborize {talker}")
    game.finish_phase()
    game.order(founder, f"/buy $1 yes {quitter}\n/neighborize {cop}")
    game.finish_phase()
    game.finish_phase()
    game.order(cop, f"/buy $50 yes {boss}")
    game.finish_phase()
    return game


def test_both_games_play_to_their_end_and_no_template_falls_back(rig, released_templates):
    for play in (play_correspondence, play_market):
        game = play(rig, str(released_templates))  # `start` runs `check_templates`
        assert game.status["winner"] == "town"
        assert notice("alert", what="template") not in game.control

    paths = released_templates.rglob(f"*{SUFFIX}")
    names = {path.relative_to(released_templates).as_posix().removesuffix(SUFFIX) for path in paths}
    assert names - {one.template for one in rig.recorder} <= NOT_PLAYED
