"""How a post looks in its receipt and in the topic."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from forum_host.play import messages
from forum_host.play.turn import Turn
from forum_host.reading.cooking import cook
from forum_host.rules.protocol import Place, Sent
from tests.correspondence.playing import CASE, Game


def shown(raw, **settings):
    """The post's last lines, as the receipt has them."""
    game = Game(**settings)
    game.send("Ann", f"{CASE}\n\n{raw}")
    lines = game.said.partition(f"{CASE}\n> \n")[2].removesuffix("\n\n</aside>").split("\n")
    return "\n".join(line[2:] for line in lines)


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("[vote]ott[/vote]", "**Vote: Otto**"),
        (r"So \[v\]@Otto\[/v\], then.", "So **Vote: Otto**, then."),
        ("**[vote]Otto (L-1)[/vote]**", "**Vote: Otto**"),
        ("`[vote]Otto[/vote]`.", "**Vote: Otto**."),
        ("[vote]Otto for lying", "**Vote: Otto** for lying"),
        ("**vote otto.**", "**Vote: Otto**"),
        ("**Vote:** Otto", "**Vote: Otto**"),
        ("Vote: **Otto**", "**Vote: Otto**"),
        ("[b]Vote: Otto[/b]", "**Vote: Otto**"),
        ("**Unvote, vote otto (L-1)**", "**Unvote, Vote: Otto (L-1)**"),
        ("@hostbot vote otto", "**Vote: Otto**"),
        ("**Voting: otto**", "**Vote: Otto**"),
        ("**Lynch: otto**", "**Vote: Otto**"),
        ("[vtoe]Otto[/vtoe]", "**Vote: Otto**"),
        ("[vote=Otto]", "**Vote: Otto**"),
        ("[UNV]Cal[/UNV] [vote]Otto[/vote]", "**Unvote** **Vote: Otto**"),
        ("I hammer on about voting. [v]Otto[/v]", "I hammer on about voting. **Vote: Otto**"),
        ("If I wrote **Vote: Otto** now", "If I wrote <s>vote Otto</s> now"),
        ("I am voting Otto.", "I am voting Otto."),
        ("##vote otto", "**Vote: Otto**"),
        ("So[vote]Otto[/vote]there", "So<strong>Vote: Otto</strong>there"),
        ("[a vote](/t/vote/1) [v]Otto[/v]", "[a vote](/t/vote/1) **Vote: Otto**"),
        ("**Vote: Cal** No, [v]Otto[/v]", "<s>vote Cal</s> No, **Vote: Otto**"),
        ("**Vote: Xyzzy**", "<s>vote Xyzzy</s>"),
        ("[vote]Otto[/vote] [unvote][/unvote]", "<s>vote Otto</s> **Unvote**"),
        ("> Hm\n**Vote: Otto**", "> Hm\n<s>vote Otto</s>"),
        ("> [vote]Otto[/vote]", "> [vote]Otto[/vote]"),
    ],
)
def test_only_the_counted_vote_is_bold(raw, expected):
    assert shown(raw) == expected


def test_a_form_that_the_game_does_not_count_is_struck_and_explained():
    assert shown("**Vote: Otto**", vote_forms="tags") == "<s>vote Otto</s>"
    answer = Game(vote_forms="tags").send("Ann", "**Vote: Otto**")
    assert [miss.key for miss in answer["post_receipt"].facts["misses"]] == [
        "reading.uncounted.form"
    ]


def test_a_forum_with_the_plugin_gets_the_tags():
    assert shown("[vote]Otto[/vote]", votecount_tags=True) == "[vote]Otto[/vote]"


@pytest.mark.parametrize("added", ["[vote]Otto[/vote]", "**Vote: Otto**"])
@pytest.mark.parametrize("text", ["**Vote: Cal**", "```\nleft open"])
def test_the_topic_shows_an_added_vote_once(text, added):
    game = Game()
    game.send("Ann", f"{CASE}\n\n{text}")
    game.send("Ann", added)
    game.close()
    bold = [node.text() for node in LexborHTMLParser(cook(game.said)).css("aside strong")]
    assert bold == ["Vote: Otto"]


def test_a_vote_for_the_modkilled_is_not_shown_as_counted():
    game = Game()
    game.send("Ann", "[vote]Bea[/vote]")
    game.take(game.rules.settlement(game.state, game.scene).modkill(3))
    game.close()
    assert "<s>vote Bea</s>" in game.said and "Vote: Bea" not in game.said


def test_a_receipt_heads_a_quote_with_the_name():
    game, raw = Game(), f'[quote="Bea, post:4, topic:2"]\nHello\n[/quote]\n\n{CASE}'
    message = messages.read(game.table, raw, cook(raw), Place.POSTING_PM, game_topics=[2])
    game.take(Turn(game.table, Sent(2, 1, Place.POSTING_PM), game.scene).receive(message))
    assert "Bea:" in cook(game.said, topic_id=9) and "Topic 2" not in cook(game.said, topic_id=9)
    assert game.published() == {"Ann": raw}
