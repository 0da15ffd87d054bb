"""What cards, the opening post and the ending say is whole, fits a post, and is no secret."""

import random
import re

import pytest

from forum_host.hosting.game.transaction import LONGEST_POST, parts_of
from forum_host.reading.cooking import cook
from forum_host.render.renderer import Renderer
from forum_host.rules.classic import Classic
from forum_host.rules.classic.endings import read_side
from forum_host.rules.features import UnknownWinner
from forum_host.rules.protocol import EVERYONE, role_pm
from tests.classic.table import NAMES, Game, rules_for
from tests.random_setups import BOOK, draw


def play(cards, **settings):
    return Game(cards, setup=cards, **settings)


def opening(rules):
    view = rules.public_view(rules.before_deal())
    return Renderer(rules, title="").render("classic/opening", {"view": view})


def execute(game, name):
    game.vote(NAMES[game.view["living"][-1]], name)
    game.close()


@pytest.mark.parametrize("seed", range(8))
def test_a_card_names_every_order_that_it_can_send_and_no_other(seed):
    cards, settings = draw(random.Random(seed), 12)
    game = play(cards, **settings)
    village = game.state.village
    for seat, card in enumerate(village.cards):
        text, verbs = game.page("card", NAMES[seat]), {one.verb for one in card.options}
        verbs |= {"kill"} if village.team_kill(seat) else set()
        assert set(re.findall(r"`/(\w+)", text)) - {"status", "help", "cancel"} == verbs
        assert ("To pad an order" in text) == bool(verbs)
        for power in card.powers:
            if power.limits.shots and power.role.is_boost:
                assert f"`with {power.name}`" in text
        assert not re.search(r"[{}]|None|  |\.\.", text)


def test_an_open_game_mentions_no_role_or_side_that_it_cannot_hold():
    cards = ["town gunsmith", "town empowerer", "townie", "townie", "mafia strongman"]
    game = play(cards)
    pages = [game.page("card", name) + game.answer("help", name) for name in NAMES[:5]]
    said = " ".join([game.page("opening"), game.heard_in("mafia"), *pages]).casefold()
    named = {one.name for one in (*BOOK.roles, *BOOK.sides) if re.search(rf"\b{one.name}\b", said)}
    assert named == {"town", "mafia", "gunsmith", "empowerer", "strongman"}


def test_a_game_of_an_earlier_release_shows_its_own_rules():
    stored = {"setup": {"one_of": [["town jailer", "townie", "townie", "goon", "serial killer"]]}}
    old = opening(Classic(Classic.settings_type.stored(stored)))
    assert "in a ring of them all work" in old and "Did not go through" in old
    assert "Natural Action" not in old and "rival" not in old
    assert "Natural Action" in opening(rules_for(**stored))


def test_fifty_different_cards_fit_the_opening_post():
    roles = [role.name for role in BOOK.roles if role.acts and not (role.own or role.single)]
    cards = [f"town {how} {role}" for how in ("2-shot", "weak") for role in roles]
    cards = [card for card in cards if card != "town weak desperado"][:48]
    text = opening(rules_for(setup=[*cards, "goon", "arsonist"]))
    assert text.count("1 × ") == 50 and len(text) < LONGEST_POST - 10_000  # which is the board's


@pytest.mark.parametrize("length", [1000, 700])
def test_rules_that_run_over_several_posts_are_cut_in_no_fold(length):
    roles = [{"name": f"Bard {x}{y}", "text": x * length} for x in "vwxyz" for y in "qrstuv"]
    text = opening(rules_for(setup=[*(x["name"] for x in roles), "goon"], custom_roles=roles))
    parts = list(parts_of(f"{'An introduction. ' * 400}\n\n{text}"))
    assert parts[1:] and all(x.count("[details") == x.count("[/details]") for x in parts)


@pytest.mark.parametrize("text", ["```\nopen", "[/details]\n\n# Big", "{role} <<x>>"])
def test_a_hosts_text_leaves_the_rest_of_a_post_as_it_is(text):
    roles = [{"name": "Poet", "text": text, "verb": "praise"}]
    game = play(["town poet", "townie", "townie", "goon"], custom_roles=roles)
    for page in (game.page("card", "Ann"), game.page("opening")):
        assert f"> {text.splitlines()[0]}" in page
        assert "<code>/praise Name</code>, on which" in cook(page)


def test_a_groups_letter_shows_only_in_the_ending():
    seen = []
    for other in ("b", "c"):
        cards = ["town neighbor", f"town lover {other}", f"town lover {other}", "town neighbor"]
        game = play([*cards, "townie", "goon"])
        deck = game.rules.deck(6, NAMES[:6])
        views = [game.rules.seat_view(game.state, seat) for seat in range(6)]
        execute(game, "Bea")
        seen.append((deck, views, game.view, [text for to, text in game.said if to != "hosts"]))
        game.modkill("Fay")
        assert f"Town Lover {other.upper()}." in game.heard_in(EVERYONE)
    assert seen[0] == seen[1]


def test_a_team_learns_nothing_of_its_traitor():
    seen = []
    for card in ("townie", "mafia traitor", "mafia traitor encryptor"):
        game = play(["goon", "goon", card, *["townie"] * 5], open=False)
        for text in ("/kill Cal", "/kill Dov by Cal", "/status please", "/help please"):
            game.order("Ann", text)
        seen.append([game.page("card", "Ann"), *map(game.heard_in, (role_pm(0), "mafia"))])
    assert seen[0] == seen[1] == seen[2]


def test_the_holder_of_a_role_is_not_told_that_its_enabler_is_dead():
    seen = []
    for card in ("townie", "town doctor enabler"):
        game = play(["town 2-shot doctor", card, *["townie"] * 4, "goon"], open=False, flips="none")
        execute(game, "Bea")
        game.order("Ann", "/protect Cal")
        owed = game.rules.waiting_on(game.state)
        game.close()
        pages = [game.page("card", "Ann"), game.answer("status", "Ann"), game.answer("help", "Ann")]
        seen.append((owed, pages, game.heard_in(role_pm(0))))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("flips", ["none", "side"])
def test_a_death_that_follows_an_execution_gives_no_role_away(flips):
    seen = []
    for pair in (["town vengeful", "townie"], ["town lover"] * 2):
        game = play([*pair, *["townie"] * 4, "goon"], open=False, flips=flips)
        game.order("Ann", "/avenge Bea")
        execute(game, "Ann")
        assert game.dead == ["Ann", "Bea"]
        seen.append((game.heard_in(EVERYONE), game.view))
    assert seen[0] == seen[1]


ENDINGS = {
    "# The werewolves win!": ["townie", "townie", "werewolf"],
    "# Mafia B wins!": ["townie", "townie", "mafia b"],
    "# The cult wins!": ["townie", "townie", "cult leader"],
    "# The arsonist wins!": ["townie", "townie", "arsonist"],
    "The last two players are rival threats": ["townie", "goon", "serial killer"],
    "**Bea** won by surviving.": ["townie", "survivor", "goon"],
    "**Ann** won by being executed.": ["jester", "townie", "goon"],
}


@pytest.mark.parametrize("line", ENDINGS)
def test_the_ending_names_every_winner(line):
    game = play(ENDINGS[line])
    execute(game, "Ann")
    assert line in game.heard_in(EVERYONE)


def test_of_two_serial_killers_only_the_living_one_wins():
    game = play(["serial killer", "townie", "serial killer"])
    execute(game, "Ann")
    assert [one["won"] for one in game.rules.host_view(game.state)["seats"]] == [False, False, True]


def test_the_spoilers_say_what_became_of_a_card():
    game = play(["town cop", "town universal backup", *["townie"] * 3, "cult leader"])
    execute(game, "Ann")
    assert "`/check Name`" in game.heard_in(role_pm(1))
    game.order("Fay", "/recruit Bea")
    game.close()
    spoilers = game.renderer.say("classic/spoilers", view=game.rules.host_view(game.state))
    assert "Universal Backup; took over as Cop; recruited by the cult on Night 1." in spoilers


def test_hosts_may_name_a_side_by_any_of_its_names():
    village = play(["mafia a", "werewolf", "serial killer", "jester", "townie"]).state.village
    typed = ["the game as a win for Mafia A", "wolves win", "SK", "as a draw", "the game please"]
    sides = ["mafia a", "werewolf", "serial killer", "draw", None]
    assert [read_side(village, one) for one in typed] == sides
    for one in ("mafia", "jester", "the war"):
        with pytest.raises(UnknownWinner):
            read_side(village, one)
