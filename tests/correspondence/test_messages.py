"""What becomes of a message as people really write it."""

import pytest

from forum_host.rules.protocol import HOSTS, Place
from tests.correspondence.playing import CASE, SEATS, Game

STANDING = f"{CASE}\n\n[vote]Bea[/vote]"


@pytest.mark.parametrize(
    "line",
    [
        "Hana, not for the thread: I want Dov gone tonight.",
        "hey hana can we take Dov tonight",
        "(Note to host: Dov tonight)",
        "**Mod:** Dov tonight",
        "P.S. Hana - Dov tonight.",
        "That is all. Hana, make it Dov.",
        "Make it Dov tonight, Hana.",
        "Tell me when it lands @hana",
        "@hostbot kill Dov?",
        "> You said so\n@hana Dov tonight",
        "Don't publish this bit: Dov tonight.",
    ],
)
def test_an_aside_goes_to_the_hosts_and_not_to_the_topic(line):
    game = Game()
    game.send("Gina", STANDING)
    answer = game.send("Gina", f"{CASE}\n\n{line}")
    assert answer["post_held"].facts["why"].key == "correspondence.held.aside"
    assert answer["question"].to == HOSTS
    assert game.published() == {"Gina": STANDING}


@pytest.mark.parametrize(
    "line",
    [
        "/shoot dov",
        "/murder @Dov -- sorry",
        "##stab Dov",
        "!eliminate the quiet one, Dov",
        "So be it. /shoot Dov",
        "[shoot]Dov[/shoot]",
        "`/shoot dov`",
        "> Hm\n/nightkill Dov",
        "**Shoot: Dov**",
        "/eliminate Dov",
        "Kill Dov",
        "Nightkill - Dov",
        "Night action: Dov",
        "I'll kill Dov tonight.",
        "Kill Dov tonight please.",
        "switch roles",
        "[spoiler]a hunch[/spoiler] [vote]Bea[/vote]",
        "| a | b |\n|---|---|\n| c | d | more |",
        "``` and more words\ncode\n```",
        "<not that anyone cares>",
    ],
)
def test_what_may_be_private_or_lost_is_held_back(line):
    game = Game()
    assert game.send("Gina", f"{CASE}\n\n{line}").keys() & {"post_held", "post_refused"}
    assert game.published() == {}


@pytest.mark.parametrize(
    "line",
    [
        "Hana said that the deadline is at five, and the host knows best.",
        "Thanks to Hana for hosting.",
        '[quote="hostbot"]\nHosted by @hana\n[/quote]\n\nSo it is.',
        "/me glares at Dov",
        "**FoS: Dov**",
        "Town: Ann, Bea\nScum: Dov",
        "**Kill: an analysis**",
        "## Kill analysis",
        "## Kill Dov theories",
        "**Kill list**",
        "I would kill Dov if I were mafia. Who would kill Ann?",
        "I think that they kill Dov tonight.",
        "Let's kill Dov today.",
        "I rank Dov last, and Ann/Bea first.",
        "1. Yes.\n2. No.\n3. Maybe.",
        "Sorry >.<",
        "Good > Bad",
        "See [post]12[/post] and \\[post\\]#14\\[/post\\], or [post=15]this[/post].",
        "I am in /out of the running, [out] of ideas.",
        "```python\nprint(1 < 2)\n```",
        "| a | b |\n|---|---|\n| c \\| e | d |",
        "[spoiler]a hunch[/spoiler] and no more",
        "##Reads\nAll are odd.",
    ],
)
def test_prose_goes_through_whole(line):
    game = Game()
    game.send("Gina", text := f"{CASE}\n\n{line}")
    assert game.published() == {"Gina": text}


@pytest.mark.parametrize(
    "raw",
    [
        "Could you tell me whether the deadline moves when the clocks change on Sunday?",
        "/votecount",
        "/votecount\nwhen you have a moment",
        "/confirm\n\nI have read my role and I understand what it does, thank you very much.",
        "/out\n\nI am sorry, something came up at work and I cannot keep up with this game.",
        "/vla until Monday, because I am travelling and will have no signal until then",
        "thanks, got it",
    ],
)
@pytest.mark.parametrize("before", [{}, {"Ann": STANDING}])
def test_a_message_that_is_no_post_neither_becomes_nor_replaces_one(raw, before):
    game = Game()
    for name, text in before.items():
        game.send(name, text)
    assert game.send("Ann", raw)
    assert game.published() == before


@pytest.mark.parametrize(
    "raw", ["/vote Cal -- once more", "**Final vote: Cal** (L-1)", "VOTE: Cal"]
)
def test_a_vote_alone_joins_the_standing_post(raw):
    game = Game()
    game.send("Ann", STANDING)
    game.send("Ann", raw)
    assert game.published() == {"Ann": f"{STANDING}\n\n{raw}"}


@pytest.mark.parametrize("name", ["अनु", "สมศักดิ์", "Zoe\u0308", "さくら", "Ольга"])
def test_names_in_any_script(name):
    game = Game(seats={**SEATS, name: "townie"})
    game.send("Ann", f"**Vote: @{name} for lurking**")
    assert f"> **Vote: {name} for lurking**" in game.said
    assert game.send("Gina", f"/tiebreak\n{name}\nAnn")["order_receipt"].facts["targets"] == [7, 2]
    assert "near_order" in game.send("Gina", f"I'll kill {name} tonight", Place.ROLE_PM)
    for line in (f"/shoot {name}", f"kill: {name}"):
        assert "post_receipt" not in game.send("Gina", f"{CASE}\n\n{line}")


def test_restoring_brings_back_the_replaced_post_even_after_a_withdrawal():
    game = Game()
    assert "nothing_to_restore" in game.send("Ann", "/restore post")
    for raw in (STANDING, f"Another. {CASE}", "[vote]Cal[/vote]", "/withdraw post"):
        game.send("Ann", raw)
    game.send("Ann", "/restore post\n\nSorry, wrong one.")
    assert game.published() == {"Ann": STANDING}
    assert "nothing_to_restore" in game.send("Ann", "/restore post")


def test_status_is_answered_after_the_rest_with_a_pointer():
    answer = Game().send("Gina", f"/status please\n\n{STANDING}\n\n/kill Dov")
    view = answer["status"].facts["view"]
    assert (view["vote"], view["kill"]) == (3, (5,))
    assert "answered_elsewhere" in answer


def test_leaving_tells_the_hosts_why():
    answer = Game().send("Ann", "/out sorry\n\nWork has come up.", Place.ROLE_PM)
    assert answer["wants_out"].to == HOSTS
    assert answer["wants_out"].facts["text"] == "sorry Work has come up."


MARKET = {"Ann": "town doctor", "Bea": "town", "Cal": "town", "Dov": "town", "Mal": "mafia"}


@pytest.mark.parametrize(
    ("raw", "line"),
    [
        ("/protcet Bea", "/protect Bea"),
        ("I'll protect Bea tonight", "/protect Bea"),
        ("I am healing bea, I think.", "/protect bea"),
        ("> /protect Bea", "/protect Bea"),
        ("Fine, /protect Bea", "/protect Bea"),
        ("I'd like to buy $10 yes Mal.", "/buy $10 yes Mal"),
        ("We kill Bea by Mal tonight", "/kill Bea by Mal"),
        ("I won't protect Bea", None),
        ("Can you help Bea find the topic?", None),
    ],
)
def test_what_looks_like_an_order_gets_the_line_to_copy(raw, line):
    game = Game("market", MARKET, "N1")
    answer = game.send("Ann", raw, Place.ROLE_PM)
    assert f"`{line}`" in game.said if line else list(answer) == ["not_an_order"]
    assert "order_receipt" not in answer


@pytest.mark.parametrize("raw", ["heal Bea", "##save Bea", "**Protect: Bea**", "`/doc Bea`."])
def test_other_styles_are_orders_in_every_game(raw):
    assert list(Game("market", MARKET, "N1").send("Ann", raw, Place.ROLE_PM)) == ["order_receipt"]


def test_the_godfather_is_reminded_of_the_kill_in_the_last_phase():
    game = Game(phases_per_day=2)
    assert "kill_due" not in game.opening and "kill_due" in game.close()
    game = Game(phases_per_day=2)
    game.send("Gina", "/kill nobody")
    assert "kill_due" not in game.close()


@pytest.mark.parametrize(("typed", "why"), [("hana", "host"), ("Nea", "unsure"), ("Xu", "unknown")])
def test_a_kill_is_not_handed_to_a_lookalike(typed, why):
    [refusal] = Game().send("Gina", f"/kill {typed}", Place.ROLE_PM).values()
    assert [name.key for name in refusal.facts["names"]] == [f"correspondence.bad_name.{why}"]


@pytest.mark.parametrize("author", ["Gina", "Ann"])
@pytest.mark.parametrize(
    "line",
    [
        "**Kill Dov**",
        "**Kill - Dov**",
        "[b]Night kill Dov, Eve.[/b]",
        "## Kill Dov",
        "### Kill: Dov",
        "# **NK @Dov** #",
        "Kill Dov\n===",
        "Kill Dov\n---",
        "<h2>Kill Dov</h2>",
        "- **Kill nobody**",
    ],
)
@pytest.mark.parametrize("layout", ["{0}\n\n{1}\n\n{0}", "{1}\n\n{0}\n\n{0}", "{0}\n\n{0}\n\n{1}"])
def test_a_heading_or_bold_line_that_is_only_an_order_is_cut_for_everyone(author, line, layout):
    game = Game()
    answers = game.send(author, layout.format(CASE, line))
    assert ("order_receipt" in answers) == (author == "Gina")
    assert game.published() == {author: f"{CASE}\n\n{CASE}"}
