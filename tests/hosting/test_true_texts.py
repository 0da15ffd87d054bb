"""The first post stays current however long the rules are, and says nothing that is untrue."""

from tests.notices import notice

CLASSIC = {"rules": "classic", "setup": "cop-7", "day": "10m", "night": "10m"}


def long_rules(folder, length):
    page = folder / "pages/classic/opening.md.j2"
    page.parent.mkdir(parents=True)
    page.write_text("Play nicely, one and all.\n\n" * (length // 27))
    return str(folder / "pages")


def vote_shows(game):
    before = game.board
    game.write("ann", game.status["topic_id"], "I have made up my mind. **Vote: boris**")
    game.rig.run(60)
    return game.board != before


def test_long_rules_go_in_the_second_post_and_stay_current(rig):
    game = rig.start(CLASSIC, templates=long_rules(rig.folder, 28_000))
    assert vote_shows(game) and "seed-sha256" in game.board and "Play nicely" not in game.board
    assert game.board.the("rules_apart.linked")["link"].endswith("/2")
    game.host("/house-rules Nobody may mention the weather.")
    rig.run(60)
    assert "the weather" in game.said(game.status["topic_id"])[1]
    assert game.topic.count("the weather") == 1


def test_rules_move_out_of_a_first_post_that_has_outgrown_the_limit(rig):
    game = rig.start(CLASSIC, templates=long_rules(rig.folder, 19_000))
    assert "Play nicely" in game.board
    game.host(f"/intro {'Snow fell. ' * 540}\n/house-rules {'Be brief. ' * 590}")
    rig.run(90)
    assert notice("rules_apart.linked") in game.board and vote_shows(game)
    assert game.topic.count("Snow fell.") == 540


def test_the_ending_says_who_replaced_whom(rig):
    game = rig.start()
    game.host("/replace boris sam\n/replace ann ivo\n/replace sam zoe")
    game.confirm("/end the game")
    rig.poll()
    assert "sam replaced boris; ivo replaced ann; zoe replaced sam." in game.topic


def test_a_called_off_sign_up_invites_nobody(rig):
    game = rig.start(players=None)
    topic = game.status["signup_topic"]
    game.confirm("/end the game")
    rig.poll()
    first = game.said(topic)[0]
    assert "called off" in first and "Be the first" not in first and "/in" not in first


def test_a_classic_player_is_not_told_that_votes_do_nothing_in_the_topic(rig):
    game = rig.start(CLASSIC)
    name = game.named(side="mafia")[0]
    answer = game.told(name, game.write(name, game.status["topic_id"], "/kill otto -- it is time"))
    assert notice("misplaced.in_voting_topic") in answer and "votes" not in answer
