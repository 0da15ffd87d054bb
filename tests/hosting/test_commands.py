"""Host commands. Each conversation runs twice: in the control PM, and as the command line."""

import json
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from forum_host.hosting.commands import COMMANDS
from tests.notices import Wanted, including, notice
from tests.rig import CASE

NOT_OFFERED = {"slay", "spare", "tell", "draft-order", "visit", "count", "execute"}  # in this game
NOT_OFFERED |= {"activity", "away", "back"}


@pytest.fixture(params=["pm", "command line"])
def via(request):
    return request.param


@pytest.fixture
def give(game, via):
    def give(line):
        if via == "pm":
            game.rig.clock.sleep(301 * (line in given))  # the forum refuses a quick repeat
            given.add(line)
            return game.host(line)
        verb, _, words = line[1:].partition(" ")
        reply = game.command(verb, words)
        game.rig.poll()
        return reply.text

    given = set()
    return give


@pytest.fixture
def game(rig):
    return rig.start(phase="24h")


def journal(game):
    rows = game.rig.bot.store.journal.after(game.name, 0)
    return [(kind, json.loads(data)) for _, kind, data in rows]


def done(what, **facts):
    return notice(f"commands.{what}.done", **facts)


def refused(why, **facts):
    return notice(f"commands.refused.{why}", **facts)


def code_in(question):
    code = question.the("commands", code=bool)["code"]
    assert f"/confirm {code}" in question
    return code


def test_looking_changes_nothing(game, cast, give):
    godfather, _, townie, *_ = cast
    game.post(townie, f"{CASE} [vote]{godfather}[/vote]")
    game.rig.poll()
    status = give("/status please")
    posted, silent = ({"key": f"commands.status.state.{one}"} for one in ("posted", "no_post"))
    line = partial(notice, "commands.status.spoiled_player")
    assert line(seat=townie, state=posted) in status
    assert line(seat=godfather, state=silent, side="mafia", role="godfather") in status
    assert "a post and the kill" in status
    preview = give("/preview please")
    assert CASE in preview and "/approve" not in preview
    helped = give("/help please")
    assert all(f"`/{verb} " in helped for verb in COMMANDS.keys() - NOT_OFFERED)
    assert game.status["draft"] is None and CASE not in game.topic


def test_rulings_reach_the_topic_and_the_journal(game, cast, give, via):
    godfather, rude, blabber, fumbler, tardy, *_ = cast
    game.post(rude, f"Insults. {CASE} [vote]{tardy}[/vote]")
    game.post(blabber, f"My PM says it's green -- really. Hush now. {CASE} [vote]{tardy}[/vote]")
    game.post(fumbler, f"{CASE} [vote]the tall one[/vote]")
    game.post(godfather, f"{CASE} [vote]{blabber}[/vote]")
    game.to_draft()
    game.post(tardy, f"Tardy. {CASE}")
    game.rig.poll()

    assert done("strike", seat=rude) in give(f"/strike {rude}")
    assert done("redact", seat=blabber) in give(f"/redact {blabber} “it’s green – really”")
    assert done("redact", seat=blabber) in give(f"/redact {blabber} hush now -- as agreed")
    assert done("vote", seat=fumbler) in give(f"/vote {fumbler} {tardy}")
    assert done("vote", seat=godfather) in give(f"/vote {godfather} nobody")
    assert done("accept", seat=tardy) in give(f"/accept {tardy}")
    assert notice("order_receipt.kill", targets=[tardy]) in give(f"/order {godfather} kill {tardy}")
    assert done("flavour") in give("/flavour A wrong turn.")
    assert notice("commands.flavour.removed") in give("/flavour none -- on reflection")
    assert done("flavour") in give("/flavour Rain fell.\n\n*Nobody* noticed.")
    assert done("hold") in give("/hold please")
    assert done("approve") in give(f"/approve {game.status['draft']}")

    assert notice("post_struck") in game.last(game.posting_pm(rude))
    assert notice("commands.order.to_player", order={"verb": "kill"}) in game.last(
        game.role_pm(godfather)
    )
    assert "Insults" not in game.topic and "My PM says █████. █████." in game.topic
    closing = game.last(game.status["topic_id"])
    assert closing.startswith("Rain fell.\n\n*Nobody* noticed.") and "Tardy." in game.topic
    assert notice("vote_count", wagons=[(tardy, {blabber, fumbler})]) in closing
    by = "hana" if via == "pm" else "operator"
    given = {"by": by, "via": via, "verb": "strike", "words": rude}
    assert ("game.command_given", given) in journal(game)
    echo = notice("by_command_line", by="operator", verb="/strike")
    assert (echo in game.control) == (via == "command line")


def test_moving_and_stopping_the_clock(game, give):
    first = game.deadline
    give("/extend by 1h 30m")
    assert game.deadline == first + timedelta(minutes=90)
    give("/deadline 2030-03-03 6pm Europe/Berlin")
    assert game.deadline == datetime(2030, 3, 3, 17, tzinfo=UTC)
    assert "@otto" in game.last(game.status["topic_id"])
    assert notice("hosting/board", deadline=game.deadline) in game.board

    game.skip_to(-3600)
    assert done("pause") in give("/pause the game")
    assert notice("hosting/board", paused=True) in game.board
    assert refused("paused") in give("/extend 2 hours")
    game.skip_to(7200)
    assert notice("post_receipt.new") in game.answer(game.post("ann", CASE))
    assert game.status["draft"] is None
    assert done("resume") in give("/resume the game")
    left = game.deadline - game.rig.clock.now()
    assert left.total_seconds() == pytest.approx(3600, abs=31)

    old = game.to_draft()
    game.answer(late := game.post("boris", f"Tardy. {CASE}"))
    assert done("deadline", reopened=True) in give("/extend 10 minutes")
    assert notice("post_receipt.new") in game.last(late.topic_id)
    assert refused("no_draft") in give(f"/approve {old}")

    code = game.to_draft()
    give("/pause the game")
    assert refused("paused") in give(f"/approve {code}")
    give("/resume the game")
    assert done("approve") in give(f"/approve {code}") and "Tardy." in game.topic


def test_people(game, give):
    give("/announce Please be **kind** to one another.")
    assert "Please be **kind**" in game.last(game.status["topic_id"])
    give("/prod ann -- are you there?")
    assert notice("commands.prod.to_player", seat="ann", text="are you there?") in game.last(
        game.role_pm("ann")
    )
    assert "\nare you there?" in game.last(game.role_pm("ann"))
    give("/alias boris The Baron")
    assert notice("post_receipt", vote="boris") in game.answer(
        game.post("ann", "[vote]the baron[/vote]")
    )

    give("/cohost @Ivo")
    assert "ivo" in game.members(game.role_pm("ann"))
    assert notice("hosting/opening", hosts=["hana", "ivo"]) in game.board
    assert done("hold") in game.host("/hold please", by="ivo")
    give("/spectator zoe")
    (pm,) = [topic for topic in game.forum.topics("zoe") if topic.is_pm]
    assert notice("spoilers", view={"roles": including("godfather")}) in game.last(pm.id)


def test_a_replacement_takes_over_the_seat(game, cast, give):
    godfather, goon, victim, voter, *_ = cast
    game.order(godfather, f"/kill {victim} -- mine")
    own = game.own_pm(godfather, "My post", f"Parting words. {CASE} [vote]{victim}[/vote]")
    game.rig.poll()
    assert done("replace", seat="sam", old=godfather) in give(f"/replace {godfather} with sam")

    for topic in (game.role_pm("sam"), game.posting_pm("sam")):
        assert game.members(topic) == {"hostbot", "hana", "sam"}
    welcome = game.last(game.role_pm("sam"))
    assert notice("card", view={"role": "godfather", "partner": goon}) in welcome
    assert notice("status", view={"kill": [victim], "vote": victim}) in welcome
    assert notice("news.replaced", seat="sam", old=godfather) in game.topic
    assert notice("post_receipt", vote="sam") in game.answer(
        game.post(voter, f"[vote]{godfather}[/vote]")
    )
    assert game.answer(game.write(godfather, own.topic_id, f"/kill {voter} -- spite")) == ""
    status = game.answer(game.order("sam", "/status please"))
    assert notice("status", view={"kill": [victim]}) in status
    assert refused("knows_too_much") in give(f"/replace {voter} {godfather}")


def test_a_modkill_and_the_end_wait_for_confirmation(game, cast, give):
    godfather, _, quitter, voter, *_ = cast
    game.post(voter, f"{CASE} [vote]{quitter}[/vote]")
    code = code_in(give(f"/modkill {quitter}"))
    assert code_in(give("/confirm abcde")) == code
    assert quitter in game.named(alive=True)
    assert done("modkill", seat=quitter) in give(f"/confirm {code}")
    assert notice("modkill", death={"seat": quitter}) in game.topic
    assert notice("board", view={"living": set(cast) - {quitter}}) in game.board
    assert notice("target_gone.vote") in game.last(game.posting_pm(voter))
    assert refused("dead") in give(f"/confirm {code}")
    assert refused("dead") in give(f"/modkill {quitter}")
    assert game.status["phase"] == "D1P1"

    assert notice("commands.modkill.ask", winner="town") in give(f"/modkill {godfather}")
    give(f"/confirm {code_in(give('/end the game as a draw'))}")
    assert game.status["winner"] == "draw" and not game.is_closed
    assert notice("hosting/board", over=True, winner="draw") in game.board
    assert notice("seed") in game.last(game.status["topic_id"])


def test_modkilling_the_godfather_wins_for_town(game, cast):
    game.confirm(f"/modkill {cast[0]}")
    assert game.status["winner"] == "town"
    assert notice("ending", view={"winner": "town"}) in game.topic
    assert refused("over") in game.command("extend", "1h").text


# Each line with why it is refused, and the command whose form the answer must show.
MISTAKES = {
    "/aprove abcde": ("unknown", "approve"),
    "/approve abcde": ("no_draft", "approve"),
    "/hold for 3 days": ("form", "hold"),
    "/flavour -- ": ("form", "flavour"),
    "/accept boris": ("no_late_post", None),
    "/strike xerxes": ("no_player", "strike"),
    "/strike boris": (notice("correction_refused.no_post"), None),
    "/redact ann": ("form", "redact"),
    "/redact ann pineapple": (notice("correction_refused.words_not_found"), "redact"),
    "/vote ann xerxes": (notice("correction_refused.no_target"), "vote"),
    "/order ann dance": ("no_order", "order"),
    "/order ann /kill xerxes": ("order_refused", None),
    "/announce -- ": ("form", "announce"),
    "/extend 12": ("form", "extend"),
    "/extend -1h": ("form", "extend"),
    "/deadline soon": ("no_time", "deadline"),
    "/deadline 2030-02-30 17:00": ("no_time", "deadline"),
    "/deadline 17:00 EST": ("no_time", "deadline"),
    "/deadline 2020-01-01 17:00": ("bad_time", "deadline"),
    "/pause for 3d": ("form", "pause"),
    "/resume the game": ("not_paused", None),
    "/begin the game": ("begun", None),
    "/replace ann": ("nobody_waits", "replace"),
    "/replace ann xerxes": ("no_user", "replace"),
    "/replace ann hostbot": ("no_user", "replace"),
    "/replace ann boris": ("knows_too_much", None),
    "/replace ann hana": ("knows_too_much", None),
    "/prod xerxes": ("no_player", "prod"),
    "/alias ann": ("form", "alias"),
    "/alias ann boris": (refused("alias_taken", seat="boris"), None),
    "/cohost ann": ("is_playing", None),
    "/cohost hana": ("already_in", None),
    "/spectator two people": ("form", "spectator"),
    "/modkill xerxes": ("no_player", "modkill"),
    "/end the war": ("form", "end"),
    "/confirm abcde": ("nothing_to_confirm", None),
    "/skip stuck posts": ("nothing_stuck", None),
}


def test_a_mistake_changes_nothing_and_shows_the_right_form(game, give):
    game.answer(game.post("ann", CASE))
    before, topic = journal(game), game.topic
    for line, (why, form) in MISTAKES.items():
        answer = give(line)
        assert (why if isinstance(why, Wanted) else refused(why)) in answer, line
        assert form is None or f"`/{form} " in answer, line
    assert journal(game) == before and game.topic == topic


def test_only_a_host_in_the_control_pm_is_obeyed(game):
    control = game.status["control_pm"]
    game.order("ann", "/pause the game")
    game.write("hana", game.role_pm("ann"), "/pause the game")
    game.write("hana", control, "Shall we?\n\n> /pause the game\n\n```\n/pause the game\n```")
    game.forum.invite("hana", control, "sam")
    game.write("sam", control, "/pause the game")
    game.rig.run(60)
    assert not game.status["paused"]
    assert notice("conduct.outsider", who="sam") in game.control


def test_several_commands_in_one_message(game, cast):
    godfather, _, victim, other, *_ = cast
    assert refused("rest_skipped") in game.host("/strike xerxes\n/pause the game")
    assert not game.status["paused"]

    text = "Stuck? Send `/help please`.\n\nVote like this:\n[vote]Name[/vote]"
    game.host(f"/announce {text}\n/order {godfather} /kill {victim}")
    assert text in game.topic and "/order" not in game.topic
    assert notice("order_receipt.kill", targets=[victim]) in game.last(game.role_pm(godfather))
    assert game.host(f"/prod {victim}\n/prod {other}").count(done("prod")) == 2

    asked = game.host(f"/modkill {victim}\n/modkill {other}").all("commands.modkill.ask")
    first, second = (question["code"] for question in asked)
    assert refused("lapsed", line=f"/modkill {victim} -- again") in game.host(f"/confirm {first}")
    assert done("modkill", seat=other) in game.host(f"`/confirm {second}`")

    post = game.write("hana", game.status["control_pm"], "/extend 1 huor")
    game.rig.poll()
    game.edit("hana", post, "/extend 1 hour")
    assert refused("edited") in game.answer(post)


def test_after_a_pause_a_daily_deadline_keeps_its_hour(rig):
    game = rig.start(phase="24h", deadline="17:00 UTC")
    first = game.deadline
    game.skip_to(-5 * 3600)
    game.host("/pause the game")
    game.skip_to(22 * 3600)  # two hours before the usual time, with five hours owed
    game.host("/resume the game")
    assert game.deadline == first + timedelta(days=2)


def test_a_modkill_is_not_confirmed_against_a_replacement(game):
    code = code_in(game.host("/modkill boris"))
    game.host("/replace boris sam")
    answer = game.host(f"/confirm {code}")
    assert "has been replaced" in answer and "sam" in game.named(alive=True)
    game.confirm(answer.the("refused.lapsed")["line"])
    assert "sam" in game.named(alive=False)
