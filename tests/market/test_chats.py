"""Who is in which chat, and for how long (B18)."""

from tests.market.playing import Game

MORE = dict.fromkeys(["Gil", "Hal", "Ida"], "town")


def chats(game):
    """The open ones besides the mafia's."""
    return {
        thread.key: sorted(game.names[seat] for seat in thread.seats)
        for thread in game.rules.threads(game.state)
        if thread.open and thread.key != "mafia"
    }


def test_the_mafia_chat_opens_at_the_start_takes_the_kill_and_loses_its_dead():
    game = Game(start="draft")
    assert game.notices[0].to == "mafia"
    game.close()
    game.play("Ann: /buy 5 yes Mal")
    (thread,) = game.rules.threads(game.state)
    assert (thread.seats, thread.open, thread.verbs) == ({7}, True, {"kill", "cancel"})


def test_a_conversation_lasts_a_day_and_each_is_a_new_thread():
    game = Game({"Ann": "town conversationalist"}, "N1")
    dawn = game.play("Ann: /chat Bea")
    ((first, members),) = chats(game).items()
    assert members == ["Ann", "Bea"]
    assert "until Day 2 ends" in game.read(dawn, first)
    dusk = game.play("Ann: /chat Bea", "Ann: /buy 5 yes Cal")
    assert not chats(game) and "closed" in game.read(dusk, first)
    game.close()
    assert len(chats(game)) == 1 and first not in chats(game)


def test_the_joats_chat_lasts_until_a_member_dies():
    game = Game({"Ann": "town joat"}, "N1")
    game.play("Ann: /chat Bea")
    game.play("Ann: /buy 5 yes Cal")
    (key,) = chats(game)
    dawn = game.play("Mal: /kill Bea")
    assert not chats(game) and "closed" in game.read(dawn, key)


def test_the_neighbourhood_waits_for_a_survivor_grows_and_outlives_its_founder():
    game = Game({"Ann": "town neighborizer"} | MORE, "N1")
    game.play("Ann: /neighborize Bea", "Mal: /kill Bea")
    assert not chats(game)
    game.play("Ann: /neighborize Cal", "Ann: /buy 5 yes Gil")
    game.close()
    assert list(chats(game).values()) == [["Ann", "Cal"]]
    game.play("Ann: /neighborize Cal", "Ann: /buy 5 yes Hal")
    game.close()
    assert game.result["told"] == {}
    game.play("Ann: /neighborize Dov", "Mal: /kill Ann", "Ann: /buy 5 yes Ida")
    dawn = game.close()
    ((key, members),) = chats(game).items()
    assert members == ["Cal", "Dov"]
    assert "Dov joins" in game.read(dawn, key)
    assert game.result["told"] == {"Dov": ["chat"]}


def test_no_chat_opens_with_a_commuter():
    game = Game({"Ann": "town conversationalist", "Bea": "town joat"}, "N1")
    game.play("Ann: /chat Bea", "Bea: /commute tonight")
    assert not chats(game)
