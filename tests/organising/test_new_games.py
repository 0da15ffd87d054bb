"""Starting a game by PM."""

import pytest

from forum_host.files import FileError
from forum_host.files.config import read_config
from forum_host.files.ready_games import ready_games
from tests.notices import notice
from tests.rig import CASE, PLAYERS, RiggedGame

TITLE = "title: Spring Mafia, the first game"
READY = f"/new game correspondence\n{TITLE}"
FILE = f"{TITLE}\nrules: market\nplayers: [{', '.join(PLAYERS)}]"


def games(rig):
    return rig.bot.store.journal.games(finished_too=True)


def test_a_game_is_shown_and_starts_only_on_confirm(rig):
    desk = rig.desk("hana")
    preview = desk.ask(f"/new game\n```yaml\n{FILE}\n```")
    assert notice("organising.preview") in preview and notice("market/opening") in preview
    assert not games(rig) and not rig.bot.store.outbox.unsent()
    assert notice("organising.started") in desk.ask("/confirm game")
    assert notice("started_already") in desk.ask("/confirm it again")
    assert not desk.ask("Thank you very much!")
    (name,) = games(rig)
    game = RiggedGame(rig, name)
    rig.run_until(lambda: game.status["phase"])
    assert (
        list(game.status["players"]) == PLAYERS and notice("commands.welcome.post") in game.control
    )


@pytest.mark.parametrize("ready", ready_games())
def test_every_ready_game_opens_sign_ups_under_its_organiser(rig, ready):
    preview = rig.desk("hana").ask(f"/new game {ready}")
    assert notice("organising.preview", file={"hosts": ["hana"], "players": []}) in preview
    assert notice("hosting/signups") in preview


@pytest.mark.parametrize(
    "text",
    [
        f"Hello!\n\n/New Game: Market\n{TITLE}\nmafia: 2\nown\\_market: no",
        f"```\n/new game market-24\n{TITLE}\nMafia: 2\nown_market: no\n```",
        f"**/new game market**\n\n```\n{TITLE}\nmafia: 2\nown_market: no\n```\n\nThanks!",
    ],
)
def test_ways_to_ask(rig, text):
    preview = rig.desk("hana").ask(text)
    assert "Spring Mafia" in preview and "2 mafia" in preview and "may not trade" in preview


@pytest.mark.parametrize(
    ("keys", "why", "words"),
    [
        ("templates: /tmp", "file", "no folder can be named"),
        ("draft_scores: forum-host.db", "file", "a sheet cannot be read here"),
        ("score_sheet: [forum-host.db]", "file", "no such key"),
        ("mafai: 2", "file", '"mafia"'),
        ("- a list", "file", "`key: value`"),
        ("title: Short", "title", "15"),
        ("category: 2", "category_not_allowed", "must be 1"),
        ("hosts: [hana, nemo]", "unknown_people", "nemo"),
        ("spectators: hostbot", "bot_named", "hostbot"),
    ],
)
def test_an_error_is_named_and_leaves_nothing_to_confirm(rig, keys, why, words):
    desk = rig.desk("hana")
    desk.ask(READY)
    answer = desk.ask(f"/new game market\n```\n{keys}\n```")
    assert notice(f"cannot_start_because.{why}") in answer and words in answer
    assert notice("organising.how") in desk.ask("/confirm game") and not games(rig)


@pytest.mark.parametrize(
    ("text", "seats"), [("market-12", 12), ("classic\nsetup: [town cop, 3 townie, goon]", 5)]
)
def test_a_ready_games_seats_are_its_own_or_follow_a_new_setup(rig, text, seats):
    assert f"Players (0 of {seats})" in rig.desk("hana").ask(f"/new game {text}")


def test_a_ready_game_is_named_and_never_a_path(rig):
    answer = rig.desk("hana").ask("/new game ../tests/cases/market-games")
    assert notice("cannot_start_because.no_such_ready") in answer


def test_an_edit_mends_the_file_and_an_unseen_version_is_not_confirmed(rig):
    desk = rig.desk("hana")
    post = desk.write(READY)
    rig.poll()
    rig.clock.sleep(1)
    rig.forum.edit("hana", post.id, READY.replace("Spring", "Autumn"))
    answers = desk.ask("/confirm game")
    assert notice("read_first") in answers and not games(rig)
    assert "Autumn Mafia" in desk.ask("/confirm this game")


def test_anyone_else_gets_one_answer_and_other_pms_are_left_alone(rig):
    desk = rig.desk("zoe")
    assert notice("not_an_organiser") in desk.ask(READY)
    assert not desk.ask("/confirm game") and not rig.desk("zoe").ask(f"{READY} again")
    post = rig.desk("hana").write("What is new with you, bot?")
    rig.poll()
    assert rig.bot.store.snapshots.get(post.id).raw is None and not games(rig)


def test_only_the_organiser_who_asked_can_confirm(rig):
    desk = rig.desk("hana")
    desk.ask(READY)
    rig.forum.invite("hostbot", desk.topic_id, "zoe")
    rig.forum.reply("zoe", desk.topic_id, "/confirm game")
    rig.poll()
    assert not games(rig)


@pytest.mark.parametrize("hidden", [False, True])
def test_a_groups_members_are_organisers_while_they_are_in_it(make_venue, hidden):
    rig = make_venue(organisers=["trust_level_3"])
    ivo = rig.forum.log_in("ivo")
    ivo.trust_level, ivo.hides_profile = 3, hidden
    rig.forum.bot.moderator = not hidden  # staff see through a hidden profile
    desk = rig.desk("ivo")
    assert notice("organising.preview") in desk.ask(READY)
    ivo.trust_level = 2
    assert notice("not_an_organiser") in desk.ask("/confirm game") and not games(rig)


def test_a_name_that_another_game_has_is_no_news(rig):
    other = rig.start(hosts=["ivo"], players=None)
    desk = rig.desk("hana")
    assert notice("organising.preview") in desk.ask(f"{READY}\nname: {other.name}")
    assert notice("organising.started") in desk.ask("/confirm game") and len(games(rig)) == 2


def test_a_players_pms_still_reach_their_game(make_venue):
    rig = make_venue(organisers=["ann"])
    game = rig.start()
    assert notice("organising.preview") in rig.desk("ann").ask(READY)
    assert notice("post_receipt") in rig.desk("ann").ask(f"{CASE} [vote]otto[/vote]")
    desk = rig.desk("boris")
    assert notice("not_an_organiser") in desk.ask(READY)
    assert notice("post_receipt") in desk.ask(f"{CASE} [vote]gina[/vote]")
    assert "Spring" not in game.host("/preview please")


def test_a_crash_after_a_send_repeats_neither_the_answer_nor_the_game(rig, monkeypatch):
    desk = rig.desk("hana")
    desk.ask(READY)
    send = rig.bot.forum.reply

    def send_and_die(topic_id, raw):
        send(topic_id, raw)
        raise KeyboardInterrupt

    monkeypatch.setattr(rig.bot.forum, "reply", send_and_die)
    with pytest.raises(KeyboardInterrupt):
        desk.ask("/confirm game")
    rig.restart()
    rig.run(300)
    assert (len(desk.answers), len(games(rig))) == (2, 1)


def test_a_long_list_of_players_is_checked_within_the_budget(make_venue):
    players = [f"player{number}" for number in range(40)]
    rig = make_venue(users=players, rate_limits=True)
    desk = rig.desk("hana")
    desk.write(f"/new game market\nplayers: {', '.join(players)}")
    rig.run(180, step=5)
    assert notice("organising.preview") in rig.recorder.said(*desk.answers)


def test_the_config_must_say_where_organisers_may_host(tmp_path):
    path = tmp_path / "forum-host.yaml"
    start = "forum: {url: 'https://forum.example', username: hostbot}\norganisers: hana, @hosts\n"
    path.write_text(f"{start}organiser_categories: 5, 7")
    config = read_config(path)
    assert (config.organisers, config.organiser_categories) == (("hana", "hosts"), (5, 7))
    path.write_text(start)
    with pytest.raises(FileError, match="organiser_categories"):
        read_config(path)


def test_a_brisk_organiser_is_told_at_once_that_the_game_has_started(make_venue):
    rig = make_venue(rate_limits=True, bus=True, poll_seconds=10)
    desk, game = rig.desk("hana"), f"/new game cop-7\nplayers: {', '.join(PLAYERS)}"
    rig.run(60, step=1)
    for text in ("/new game please", "game: classic", game, "/confirm game"):
        desk.write(text)
        rig.run(5, step=1)
    assert notice("organising.started.listed") in rig.recorder.said(desk.answers[-1])
