"""A whole game, and its export, by a host who has only the forum."""

import re

import requests

from tests.notices import notice
from tests.rig import PLAYERS, RiggedGame


def export(game, text="/export please"):
    before = len(game.said(game.status["control_pm"]))
    game.write("hana", game.status["control_pm"], text)
    game.rig.poll()
    return game.thread(game.status["control_pm"], before)


def test_a_member_hosts_a_game_from_its_first_pm_to_its_export(make_venue):
    rig = make_venue(http=True)
    desk = rig.desk("hana")
    desk.ask("/new game market\ntitle: Spring Mafia, the first game\nseats: 7\nmafia: 2\ndeadline:")
    desk.ask("/confirm game")
    game = RiggedGame(rig, *rig.bot.store.journal.games())
    for name in PLAYERS:
        game.write(name, game.status["signup_topic"], "/in -- count me in, please")
    game.host("/begin the game")
    rig.run_until(lambda: game.status["phase"])
    game.finish_phase()

    executed, attacked, slain, replaced, _ = game.named(side="town")
    game.order(slain, f"/buy $10 yes {executed}")
    game.finish_phase()
    game.order(game.named(side="mafia")[0], f"/kill {attacked}")
    game.to_draft()
    game.host(f"/spare {attacked}\n/slay {slain}")
    game.finish_phase()
    assert set(game.named(alive=False)) == {executed, slain}

    game.host(f"/replace {replaced} zoe")
    assert "zoe" in game.named(alive=True)
    game.confirm("/end town -- well played")
    rig.run_until(lambda: not rig.bot.store.journal.games())

    token = re.search(r"upload://(\S+)\)", export(game))[1]
    page = requests.get(f"{rig.url}/uploads/short-url/{token}", timeout=10).text
    assert "Spring Mafia" in page and f"{slain} dies" in page


def test_a_forum_that_takes_only_images_is_answered_with_whom_to_ask(rig):
    rig.forum.settings.allow_staff_to_upload_any_file_in_pm = False
    game = rig.start()
    answer = export(game, "/status please\n/export please")
    assert (
        notice("export.refused", name=game.name) in answer
        and notice("commands.status.done") in answer
    )
    assert notice("commands.refused") not in answer and "authorized extensions" in answer


def test_a_running_games_page_holds_no_secret(rig):
    game = rig.start()
    game.order("ann", "Hosts, my secret is marzipan.")
    rig.forum.tables.settings.upload_extensions += ("html",)
    token = re.search(r"upload://(\S+)\)", export(game))[1]
    page = requests.get(f"{rig.url}/uploads/short-url/{token}", timeout=10).text
    assert game.status["name"] in export(game, "/export again") and "marzipan" not in page
