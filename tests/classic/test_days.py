"""What a referee's script cannot show of a day: late posts, modkills, counts and answers."""

import pytest

from forum_host.rules.classic.tally import How
from forum_host.rules.classic.voting import VoteRefusal
from forum_host.rules.protocol import EVERYONE, role_pm
from tests.classic.table import DEADLINE, NAMES, TOPIC, Game, time_of
from tests.wording import assert_words_each

FIVE = ["townie"] * 4 + ["goon"]
SIX = ["townie"] * 5 + ["goon"]


def counts(decision):
    return [notice.facts for notice in decision.notices if notice.key == "classic/count"]


def hammered(cards=FIVE, **settings):
    """Posts 10, 20 and 30 execute Dov."""
    game = Game(cards, **settings)
    for number, name in enumerate(["Ann", "Bea", "Cal"], 1):
        game.vote(name, "Dov", number * 10)
    return game


def test_each_reason_has_its_words():
    assert_words_each(VoteRefusal, "classic.vote_refused")
    assert_words_each(How, "classic.decided")


def test_a_counted_vote_gets_no_answer_but_a_link_on_the_board():
    game = Game(FIVE)
    assert not game.vote("Ann", "Bea", 12).notices
    assert f"**Bea (1):** Ann ([#12](/t/{TOPIC}/12))" in game.page("board")


@pytest.mark.parametrize(
    ("target", "words"),
    [("Dov", "Dov is dead"), ("sleep", "no vote for no execution"), ("Xyzzy", "not a player")],
)
def test_a_vote_that_does_not_count_is_answered_by_pm(target, words):
    game = Game(SIX, no_execution=False)
    game.modkill("Dov")
    game.vote("Ann", "Bea")
    assert [notice.to for notice in game.vote("Ann", target).notices] == [role_pm(0)]
    assert words in game.heard_in(role_pm(0))
    assert "Your vote is on **Bea**" in game.heard_in(role_pm(0))


def test_a_form_that_the_game_does_not_count_is_answered():
    game = Game(FIVE, vote_forms="tags")
    assert game.post("Ann", "**Vote: Bea**").refused
    assert game.votes == {}


def test_the_hammer_closes_the_day_with_a_final_count():
    game = hammered()
    assert game.deadline == time_of(30)
    assert "Final count, Day 1" in game.heard_in(EVERYONE)
    [answer] = game.vote("Ann", None).notices
    assert [why.key for why in answer.facts["reasons"]] == ["classic.vote_refused.after_hammer"]
    assert game.votes["Ann"] == "Dov"


def test_a_post_seen_late_does_not_replace_its_authors_later_vote():
    game = Game(FIVE)
    game.vote("Ann", "Bea", 9)
    game.vote("Ann", "Cal", 8)
    assert game.votes == {"Ann": "Bea"}


def test_a_post_seen_late_can_undo_a_hammer():
    game = hammered()
    [count] = counts(game.vote("Ann", None, 25))
    assert count["corrected"]
    assert count["count"]["hammer"] is None
    assert game.deadline == DEADLINE


def test_a_post_seen_late_can_move_a_hammer_and_another_undo_that():
    game = hammered()
    game.vote("Eve", "Dov", 15)
    assert game.deadline == time_of(20)
    assert game.votes == {"Ann": "Dov", "Eve": "Dov", "Bea": "Dov"}
    game.vote("Eve", None, 16)
    assert game.deadline == time_of(30)
    game.vote("Ann", None, 17)
    assert game.deadline == DEADLINE


def test_a_modkill_clears_votes_and_leaves_the_hammer_to_the_next_vote():
    game = hammered(SIX)
    game.vote("Eve", "Ann")
    game.vote("Fay", "Eve")
    game.modkill("Eve")
    assert game.votes == dict.fromkeys(["Ann", "Bea", "Cal"], "Dov")
    game.post("Fay", "Three of five are now on Dov.")
    assert game.deadline == DEADLINE
    game.vote("Fay", "Ann", 40)
    assert game.deadline == time_of(40)
    game.close()
    assert game.dead == ["Eve", "Dov"]


@pytest.mark.parametrize(("removed", "dead"), [("Ann", ["Ann", "Dov"]), ("Dov", ["Dov"])])
def test_a_modkill_after_the_hammer_does_not_reopen_the_day(removed, dead):
    game = hammered()
    game.modkill(removed)
    game.close()
    assert game.dead == dead


def test_a_modkill_starts_the_quiet_phases_again():
    game = Game(SIX)
    for _ in range(5):
        game.close()
    game.modkill("Ann")
    game.close()
    assert game.view["label"] == "D4"
    assert not game.view["over"]


def test_the_count_is_posted_every_so_many_posts_if_it_has_changed():
    game = Game(FIVE, count_every=3)
    texts = ["[vote]Bea[/vote]", *["Hm."] * 6, "[vote]Cal[/vote]", "[vote]Dov[/vote]", "Hm.", "Hm."]
    posted = [number for number, text in enumerate(texts, 1) if counts(game.post("Ann", text))]
    assert posted == [3, 8, 11]


def test_the_living_may_ask_for_the_count_once_in_five_minutes():
    game = Game(SIX)
    game.modkill("Dov")
    assert not counts(game.post("Dov", "/votecount"))
    assert not counts(game.post("Ann", "The votecount is odd.\n\n> /votecount"))
    asked = [n for n in range(10, 17) if counts(game.post("Ann", "Where are we?\n/votecount", n))]
    assert asked == [10, 15]


@pytest.mark.parametrize(
    "text",
    ["Could we have a /votecount here?", "`/votecount` ", "##VC please", "@hostbot votecount"],
)
def test_the_count_is_asked_for_in_any_usual_way(text):
    decision = Game(FIVE).post("Ann", text)
    assert [notice.key for notice in decision.notices] == ["classic/count"]


def test_a_lot_falls_on_any_of_the_tied_whatever_the_order_of_votes():
    def executed(seed, votes):
        game = Game(FIVE, seed=str(seed))
        for vote in votes:
            game.vote(*vote)
        game.close()
        return tuple(game.dead)

    votes = [("Ann", "Bea"), ("Bea", "Ann"), ("Cal", "sleep")]
    drawn = [executed(seed, votes) for seed in range(12)]
    assert set(drawn) == {("Ann",), ("Bea",), ()}
    assert drawn == [executed(seed, votes[::-1]) for seed in range(12)]


@pytest.mark.parametrize(
    ("flips", "shown"), [("role", "**Town 1-shot Cop**"), ("side", "**Town**"), ("none", None)]
)
def test_the_dead_flip_as_dealt(flips, shown):
    game = Game(["town 1-shot cop", *["townie"] * 4, "mafia vanillizer"], "N1", flips=flips)
    game.order("Fay", "/vanillize Ann\n/kill Ann")
    game.close()
    for text in (game.heard_in(EVERYONE), game.page("board")):
        assert shown in text if shown else "Town" not in text


def test_who_is_in_which_chat_and_when_it_is_open():
    def chats():
        threads = game.rules.threads(game.state)
        return {one.key: {NAMES[seat] for seat in one.seats} for one in threads if one.open}

    game = Game(["mason", "mason", "townie", "townie", "goon"], mafia_chat="night")
    assert chats() == {"masons": {"Ann", "Bea"}}
    game.vote("Cal", "Ann")
    game.close()
    assert chats() == {"masons": {"Bea"}, "mafia": {"Eve"}, "dead": {"Ann"}}
