"""Hidden roles and orders leave no trace where they do not belong."""

from tests.market.playing import Game

MORE = dict.fromkeys(["Gil", "Hal"], "town")


def seen_by_fay(seats, picks, orders):
    """All that the public and one uninvolved townie are shown, step by step."""
    game = Game(MORE | seats, "draft")
    pages = []
    for lines in (picks, ["Fay: /buy 9 yes Gil", *orders], []):
        for line in lines:
            assert not game.send(line).refused
        for probe in ("/kill Mal", "/check Ann", "/pick bomb", "/cancel pick", "/sell 5 no Mal"):
            game.send(f"Fay: {probe}")
        pages.append([game.rules.public_view(game.state), game.rules.seat_view(game.state, 5)])
        game.close()
    assert game.dead == ["Gil", "Hal"]
    return pages, [notice for notice in game.notices if notice.to in ("topic", "role:5")]


def test_games_with_the_same_public_course_look_the_same():
    quiet = seen_by_fay({}, [], ["Mal: /kill Hal"])
    busy = seen_by_fay(
        {"Ann": "mafia", "Mal": "town"},
        ["Ann: /pick bomb", "Bea: /pick vigilante", "Cal: /pick jailer", "Dov: /pick cop"],
        ["Bea: /shoot Hal", "Cal: /jail Fay", "Dov: /check Fay", "Ned: /kill Fay"],
    )
    assert quiet == busy


def test_a_jailed_doctor_hears_what_a_free_one_does():
    def heard(*more):
        game = Game({"Ann": "town doctor", "Bea": "town jailer"}, "N1")
        dawn = game.play("Ann: /protect Cal", *more)
        return game.read(dawn, "role:0"), game.rules.seat_view(game.state, 0)

    assert heard() == heard("Bea: /jail Ann")


def test_unnamed_trades_do_not_show_who_made_them():
    def public(trader):
        game = Game(named_trades=False)
        game.send(f"{trader}: /buy 20 yes Cal")
        board = game.page("board")
        assert "Someone bought 20 YES on **Cal**" in board
        return board, game.close().notices[0]

    assert public("Ann") == public("Mal")


def test_dawn_lists_the_dead_alphabetically_whatever_killed_them():
    game = Game({"Ann": "town vigilante", "abe": "town"}, "N1")
    dawn = game.play("Ann: /shoot Cal", "Mal: /kill abe")
    assert "abe and Cal are dead" in game.read(dawn, "topic")


def test_a_dead_mafioso_neither_sees_nor_undoes_the_kill():
    game = Game()
    game.play("Mal: /kill Bea by Ned", "Ann: /buy 5 yes Mal")
    assert not game.rules.standing(game.state, game.seat("Mal"))
    assert game.rules.seat_view(game.state, game.seat("Mal"))["kill"] is None


def test_only_the_hosts_learn_why_play_goes_on():
    game = Game(
        {"Ann": "town jailer", "Bea": "town", "Mal": "mafia", "Ned": "mafia"}, "N1", base={}
    )
    dawn = game.play("Mal: /kill Bea")
    assert "may stop the kills" in game.renderer.notice(dawn.reasoning[-1])
    assert "jailer" not in game.read(dawn).lower()


def test_no_page_is_given_the_sign_up_scores():
    names = ["Ann", "Bea", "Cal", "Dov"]
    game = Game(names, draft_scores=dict.fromkeys(names, 4321))
    opens = game.notices[-1]
    assert "sign-up scores" in game.renderer.notice(opens)
    assert "4321" not in repr([game.renderer.common, opens.facts])
