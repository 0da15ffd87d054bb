"""Host commands. Each conversation runs twice: in the control PM, and as the command line."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from forum_host.hosting.commands import COMMANDS
from tests.rig import CASE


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


def code_in(question):
    return re.search(r"/confirm (\w+)", question)[1]


def test_looking_changes_nothing(game, cast, give):
    godfather, _, townie, *_ = cast
    game.post(townie, f"{CASE} [vote]{godfather}[/vote]")
    game.rig.poll()
    status = give("/status please")
    assert f"| {townie} | has posted |" in status
    assert f"| {godfather} | **no post** | mafia, godfather | a post and the kill |" in status
    preview = give("/preview please")
    assert CASE in preview and "/approve" not in preview
    helped = give("/help please")
    assert all(f"`/{verb} " in helped for verb in COMMANDS)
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

    assert "Struck" in give(f"/strike {rude}")
    assert "Redacted" in give(f"/redact {blabber} “it’s green – really”")
    assert "Redacted" in give(f"/redact {blabber} hush now -- as agreed")
    assert "Corrected" in give(f"/vote {fumbler} {tardy}")
    assert "Corrected" in give(f"/vote {godfather} nobody")
    assert "Accepted" in give(f"/accept {tardy}")
    assert f"kill:** {tardy}" in give(f"/order {godfather} kill {tardy}")
    assert "set" in give("/flavour A wrong turn.")
    assert "removed" in give("/flavour none -- on reflection")
    assert "set" in give("/flavour Rain fell.\n\n*Nobody* noticed.")
    assert "On hold" in give("/hold please")
    assert "Approved" in give(f"/approve {game.status['draft']}")

    assert "struck your post" in game.last(game.posting_pm(rude))
    assert "entered an order for you" in game.last(game.role_pm(godfather))
    assert "Insults" not in game.topic and "My PM says █████. █████." in game.topic
    closing = game.last(game.status["topic_id"])
    assert closing.startswith("Rain fell.\n\n*Nobody* noticed.") and "Tardy." in game.topic
    assert f"| **{tardy}** | 2 |" in closing and f"**{blabber}**" not in closing
    by = "hana" if via == "pm" else "operator"
    given = {"by": by, "via": via, "verb": "strike", "words": rude}
    assert ("game.command_given", given) in journal(game)
    assert ("operator gave `/strike`" in game.control) == (via == "command line")


def test_moving_and_stopping_the_clock(game, give):
    first = game.deadline
    give("/extend by 1h 30m")
    assert game.deadline == first + timedelta(minutes=90)
    give("/deadline 2030-03-03 6pm Europe/Berlin")
    assert game.deadline == datetime(2030, 3, 3, 17, tzinfo=UTC)
    assert "@otto" in game.last(game.status["topic_id"]) and "17:00:00" in game.board

    game.skip_to(-3600)
    assert "Paused" in give("/pause the game")
    assert "paused" in game.board and "/resume" in give("/extend 2 hours")
    game.skip_to(7200)
    assert "Post accepted" in game.answer(game.post("ann", CASE))
    assert game.status["draft"] is None
    assert "Resumed" in give("/resume the game")
    left = game.deadline - game.rig.clock.now()
    assert left.total_seconds() == pytest.approx(3600, abs=31)

    old = game.to_draft()
    game.answer(late := game.post("boris", f"Tardy. {CASE}"))
    assert "open again" in give("/extend 10 minutes")
    assert "Post accepted" in game.last(late.topic_id)
    assert "No draft is waiting" in give(f"/approve {old}")

    code = game.to_draft()
    give("/pause the game")
    assert "paused" in give(f"/approve {code}")
    give("/resume the game")
    assert "Approved" in give(f"/approve {code}") and "Tardy." in game.topic


def test_people(game, give):
    give("/announce Please be **kind** to one another.")
    assert "Please be **kind**" in game.last(game.status["topic_id"])
    give("/prod ann -- are you there?")
    assert "prodding you" in game.last(game.role_pm("ann"))
    assert "\nare you there?" in game.last(game.role_pm("ann"))
    give("/alias boris The Baron")
    assert "**Vote:** boris" in game.answer(game.post("ann", "[vote]the baron[/vote]"))

    give("/cohost @Ivo")
    assert "ivo" in game.members(game.role_pm("ann")) and "hana and ivo" in game.board
    assert "On hold" in game.host("/hold please", by="ivo")
    give("/spectator zoe")
    (pm,) = [topic for topic in game.forum.topics("zoe") if topic.is_pm]
    assert "Mafia Godfather" in game.last(pm.id)


def test_a_replacement_takes_over_the_seat(game, cast, give):
    godfather, goon, victim, voter, *_ = cast
    game.order(godfather, f"/kill {victim} -- mine")
    own = game.own_pm(godfather, "My post", f"Parting words. {CASE} [vote]{victim}[/vote]")
    game.rig.poll()
    assert f"sam now has {godfather}'s seat" in give(f"/replace {godfather} with sam")

    for topic in (game.role_pm("sam"), game.posting_pm("sam")):
        assert game.members(topic) == {"hostbot", "hana", "sam"}
    welcome = game.last(game.role_pm("sam"))
    for part in ("Mafia Godfather", f"**{goon}**", f"**Kill:** {victim}", f"voting for {victim}"):
        assert part in welcome
    assert f"sam replaces {godfather}" in game.topic
    assert "**Vote:** sam" in game.answer(game.post(voter, f"[vote]{godfather}[/vote]"))
    assert game.answer(game.write(godfather, own.topic_id, f"/kill {voter} -- spite")) == ""
    assert f"**Kill:** {victim}" in game.answer(game.order("sam", "/status please"))
    assert "is or was in this game" in give(f"/replace {voter} {godfather}")


def test_a_modkill_and_the_end_wait_for_confirmation(game, cast, give):
    godfather, _, quitter, voter, *_ = cast
    game.post(voter, f"{CASE} [vote]{quitter}[/vote]")
    code = code_in(give(f"/modkill {quitter}"))
    assert "Nothing waits" in give("/confirm abcde") and quitter in game.named(alive=True)
    assert "has been modkilled" in give(f"/confirm {code}")
    assert f"Modkill: {quitter}" in game.topic and "Alive (6)" in game.board
    assert "no longer counts" in game.last(game.posting_pm(voter))
    assert "Nothing waits" in give(f"/confirm {code}")
    assert "already dead" in give(f"/modkill {quitter}")
    assert game.status["phase"] == "D1P1"

    assert "It ends the game" in give(f"/modkill {godfather}")
    give(f"/confirm {code_in(give('/end the game as a draw'))}")
    assert game.status["winner"] == "draw" and not game.is_closed
    assert "it is a draw" in game.board and "seed:" in game.last(game.status["topic_id"])


def test_modkilling_the_godfather_wins_for_town(game, cast):
    game.confirm(f"/modkill {cast[0]}")
    assert game.status["winner"] == "town" and "Town wins" in game.topic
    assert "The game is over" in game.command("extend", "1h").text


MISTAKES = {
    "/aprove abcde": "Did you mean `/approve CODE`",
    "/approve abcde": "No draft is waiting",
    "/hold for 3 days": "`/hold please`",
    "/flavour -- ": "`/flavour TEXT`",
    "/accept boris": "no late post",
    "/strike xerxes": "`/strike PLAYER`",
    "/strike boris": "has no post",
    "/redact ann": "`/redact PLAYER WORDS`",
    "/redact ann pineapple": "is not in ann's post",
    "/vote ann xerxes": "`/vote PLAYER TARGET`",
    "/order ann dance": "`/order PLAYER ORDER`",
    "/order ann /kill xerxes": "ann could not give that order",
    "/announce -- ": "`/announce TEXT`",
    "/extend 12": "`/extend 12h`",
    "/extend -1h": "`/extend 12h`",
    "/deadline soon": "`/deadline 2030",
    "/deadline 2030-02-30 17:00": "`/deadline 2030",
    "/deadline 17:00 EST": "UTC+2",
    "/deadline 2020-01-01 17:00": "not within the coming year",
    "/pause for 3d": "`/pause the game`",
    "/resume the game": "neither paused",
    "/begin the game": "already begun",
    "/replace ann": "Nobody waits",
    "/replace ann xerxes": "no person called",
    "/replace ann hostbot": "no person called",
    "/replace ann boris": "is or was in this game",
    "/replace ann hana": "is or was in this game",
    "/prod xerxes": "`/prod PLAYER`",
    "/alias ann": "`/alias PLAYER NICKNAME`",
    "/alias ann boris": "already means boris",
    "/cohost ann": "is playing",
    "/cohost hana": "already sees",
    "/spectator two people": "`/spectator USERNAME`",
    "/modkill xerxes": "`/modkill PLAYER`",
    "/end the phase": "`/end the game`",
    "/confirm abcde": "Nothing waits",
    "/skip stuck posts": "is stuck",
}


def test_a_mistake_changes_nothing_and_shows_the_right_form(game, give):
    game.answer(game.post("ann", CASE))
    before, topic = journal(game), game.topic
    for line, hint in MISTAKES.items():
        answer = give(line)
        assert "Nothing changed" in answer and hint in answer, line
    assert journal(game) == before and game.topic == topic


def test_only_a_host_in_the_control_pm_is_obeyed(game):
    control = game.status["control_pm"]
    game.order("ann", "/pause the game")
    game.write("hana", game.role_pm("ann"), "/pause the game")
    game.write("hana", control, "Shall we?\n\n> /pause the game\n\n```\n/pause the game\n```")
    game.forum.invite("hana", control, "sam")
    game.write("sam", control, "/pause the game")
    game.rig.run(60)
    assert not game.status["paused"] and "sam has no place" in game.control


def test_several_commands_in_one_message(game, cast):
    godfather, _, victim, other, *_ = cast
    assert "were not run" in game.host("/strike xerxes\n/pause the game")
    assert not game.status["paused"]

    text = "Stuck? Send:\n/help please\n\nVote like this:\n[vote]Name[/vote]"
    game.host(f"/announce {text}\n/order {godfather} /kill {victim}")
    assert text in game.topic and "/order" not in game.topic
    assert f"kill:** {victim}" in game.last(game.role_pm(godfather))
    assert game.host(f"/prod {victim}\n/prod {other}").count("Prodded") == 2

    first, second = re.findall(r"/confirm (\w+)", game.host(f"/modkill {victim}\n/modkill {other}"))
    assert "Nothing waits" in game.host(f"/confirm {first}")
    assert f"{other} has been modkilled" in game.host(f"`/confirm {second}`")

    post = game.write("hana", game.status["control_pm"], "/extend 1 huor")
    game.rig.poll()
    game.edit("hana", post, "/extend 1 hour")
    assert "do not read edits" in game.answer(post)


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
    assert "Nothing waits" in game.host(f"/confirm {code}")
    assert "sam" in game.named(alive=True)
