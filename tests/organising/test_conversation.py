"""A newcomer is led to a game by questions, and types values as they would say them."""

import re
from pathlib import Path

import pytest

from forum_host.files import FileError
from forum_host.files.typed_keys import read_typed_keys
from forum_host.hosting.organising import questions, replies
from forum_host.hosting.organising.plans import Plan, game_data
from tests.notices import notice
from tests.organising.test_new_games import games
from tests.rig import CASE, PLAYERS, RiggedGame


def line_in(answer, start=r"\w+: "):
    """The first line that the bot offers for copying."""
    return re.search(f"`({start}[^`]+)`", answer)[1]


def test_a_newcomer_starts_a_game_for_seven_by_copying_the_bots_lines(rig):
    desk = rig.desk("hana")
    answer = desk.ask("/new game please")
    assert "`cop-7`" in answer
    assert notice("ask.players") in desk.ask(line_in(answer))
    answer = desk.ask("players: 7")
    rig.restart()
    answer = desk.ask(line_in(answer, "setup: "))
    assert line_in(answer) == "title: Classic Mafia for seven"
    assert "15" in desk.ask("Too short!!") and not games(rig)
    title = desk.write("Winter Mafia: the frist game")
    rig.poll()
    rig.forum.edit("hana", title.id, "Winter Mafia: the first game")
    rig.poll()
    answer = desk.ask("At 8pm Europe/Berlin, please")
    file = {"title": "Winter Mafia: the first game", "deadline": "20:00 Europe/Berlin"}
    assert notice("organising.preview", file=file) in answer
    assert notice("players.signups", seats=7) in answer
    desk.ask(line_in(answer, "/confirm"))
    game = RiggedGame(rig, *games(rig))
    for name in PLAYERS:
        game.write(name, game.status["signup_topic"], line_in(answer, "/in"))
    game.host(line_in(game.control, "/begin"))
    rig.run_until(lambda: game.status["phase"])
    assert len(game.named(alive=True)) == 7


def test_a_number_of_players_is_offered_set_ups_and_a_line_mends_a_slip(rig):
    desk = rig.desk("hana")
    assert "`setup: cop-7`" in desk.ask("/new game classic\nplayers: 7\nhamer: no")
    assert '"hammer"' in desk.ask("setup: cop-7")
    assert notice("not_understood") in desk.ask("What is a cop?")
    preview = desk.ask("setup: cop-7\nhammer: no")
    assert notice("organising.preview", file={"title": "Classic Mafia for seven"}) in preview
    assert notice("organising.preview", file={"approval": "auto"}) in desk.ask("approval: auto")


def test_no_question_is_asked_where_the_answer_would_go_to_a_game(make_venue):
    rig = make_venue(organisers=["ann"])
    rig.start()
    desk = rig.desk("ann")
    desk.ask(f"{CASE} [vote]otto[/vote]")
    assert notice("needs_own_pm") in desk.ask("/new game please")


def after(*messages):
    plan = Plan(1, is_guided=True)
    for number, text in enumerate(messages):
        questions.ask(plan)
        plan = replies.after(plan, text, number, questions.offered(plan))
    return plan


@pytest.mark.parametrize(
    ("messages", "question", "keys"),
    [
        (["Market, please", "seven of us"], "title", {"players": "seven", "mafia": None}),
        (["classic for 7 players"], "setup", {"players": "7"}),
        (["cop-7 would be nice"], "title", {"title": "Classic Mafia for seven"}),
        (["game: manual", "yes please", "that is fine", "no deadline"], None, {"deadline": None}),
        (["game: cop-7", "Hello!\nplayers: 9 -- sorry"], "setup", {"players": "9"}),
        (["classic for 7", "setup: cop-9"], "title", {"players": None, "setup": "cop-9"}),
        (["classic for 5", "cop, 3 townie, goon"], "title", {"title": "Classic Mafia for five"}),
        (["game: classic", ", ".join(PLAYERS)], "setup", {"name": "classic-7"}),
    ],
)
def test_answers_in_a_persons_own_words(messages, question, keys):
    plan = after(*messages)
    data = game_data(plan, "hana", 1)
    assert plan.question == question and {key: data.get(key) for key in keys} == keys


@pytest.mark.parametrize(
    "title",
    [
        "Winter Mafia: the first game",
        "[Game] Hana's Mafia # two",
        '"Winter" Mafia, or:',
        "*Winter* Mafia!",
        "{Winter} & @home",
    ],
)
def test_a_value_runs_to_the_end_of_its_line(title):
    keys = read_typed_keys(f"Title: {title}\nseats:7\nopen: no  # so: closed", Path("x"))
    assert keys == {"title": title, "seats": "7", "open": "no"}


def test_yaml_stays_yaml():
    text = "title: 'A: b'\nintro: |\n  title: A: b\nhouse_rules: [a, b]\nrole_names:\n  cop: A: b"
    assert read_typed_keys(text, Path("x")) == {
        "title": "A: b",
        "intro": "title: A: b\n",
        "house_rules": ["a", "b"],
        "role_names": {"cop": "A: b"},
    }


def test_an_error_shows_its_line():
    with pytest.raises(FileError, match=r'at "hosts: \[hana"'):
        read_typed_keys("title: A: b\nhosts: [hana", Path("x"))


def test_a_closed_setup_with_many_chats_is_mended_by_copying_a_line(rig):
    desk = rig.desk("hana")
    keys = "title: A closed game of many chats\nopen: no\nsetup: goon, 4 neighborizer, 4 townie"
    answer = desk.ask(f"/new game classic\n{keys}\nplayers: 9\ndeadline: 20:00 UTC")
    answer = desk.ask(line_in(answer, "extra_chats: "))
    desk.ask(line_in(answer, "/confirm"))
    assert rig.bot.games.get(*games(rig)).rules.settings.extra_chats == 1
