import pytest

from forum_host.reading.cooking import cook
from forum_host.reading.topic_posts import read_topic_post
from forum_host.reading.votes import NO_EXECUTION, Ballot, Uncounted, VoteForms
from forum_host.rules.roster import Roster
from tests.wording import assert_words_each

NAMES = ("Ann", "Bea", "Bartholomew", "Count Zero", "Mr. Ree", "Marta", "Martin", "night_owl")
ROSTER = Roster(NAMES, hosts=("hana",))


def read(raw, forms="any", vote_plugin=False):
    cooked = cook(f"Some words first.\n\n{raw}", vote_plugin=vote_plugin)
    return read_topic_post(cooked, (), ROSTER, 0, VoteForms(forms))[1].ballot


TAGS = [
    "[vote]Bea[/vote]",
    "[vote]Bea",
    "[vote]Bea because she lies",
    "[vote]Bea[vote] and Ann is fine",
    r"\[vote\]Bea\[\\vote\]",
    "[vote]Bea[/unvote]",
    "[vote][/vote] Bea",
    "[vote=Bea]",
    "[vote]Bea (L-1)[/vote]",
    "[vote]Bea?[/vote]",
    "[vote]Bea, because Ann is town[/vote]",
    "[vote]Vote: Bea[/vote]",
    "[vote]Unvote, Vote: Bea[/vote]",
    "[unvote]Ann, vote: Bea[/unvote]",
    "**Vote: [v]Bea[/v]**",
    "I am sure. `[vote]Bea[/vote]`. Goodbye.",
]
MARKED = [
    "**Vote: Bea**",
    "**vote Bea**",
    "**VOTE:BEA**",
    "**Vote; Bea**",
    "**Vote - Bea**",
    "**Vote for Bea**",
    "**Vote: @Bea.**",
    "**Vote: Bea** why not?",
    "**Vote:** **Bea**",
    "Vote: **Bea**",
    "[b]Vote: Bea[/b]",
    "<b>Vote: Bea</b>",
    "## Vote: Bea",
    "**Vote: Bea **",
    "**Vote: Bea.**Now talk",
    "Vote: Bea[/b]",
    "[b]Vote: Bea",
    "**Unvote, vote: Bea**",
    "**Unvote Ann Vote Bea**",
    "**unvote/vote Bea**",
    "**Unvote\nVote: Bea**",
    "**Unvote: Ann; vote Bea**",
    "**Unvote and vote Bea**",
    "**Final vote: Bea**",
    "**Obligatory vote: Bea**",
    "**Re-vote: Bea**",
    "**Change vote to Bea**",
    "**I'm going to vote Bea**",
    "**Vote:\nBea**",
    "**Vote: [color=red]Bea[/color]**",
    "**FoS: Ann, Vote: Bea**",
    "**Vote: Bea, FoS: Ann**",
    "**Vote: Bea** **FoS: Ann**",
    "**Vote: Bea for that thing she said to Ann**",
    "**Vote: Bea**\n\n**Mod: vote count please**",
    "Fine then, **vote: Bea** and good night.",
    "So I will **vote Bea** and sleep.",
    "##vote Bea",
    "Well then, ##Vote: Bea",
    "/vote Bea",
    "**/vote bea** -- again",
    "!vote bea",
    "@hostbot vote Bea",
    "`/vote Bea`",
]
PLAIN = [
    "VOTE: Bea",
    "vote - Bea",
    "Vote: Bea, obviously. Any questions?",
    "**Vote:** Bea",
    "**Vote**: Bea",
    "*Vote: Bea*",
    "Unvote, vote Bea",
    "Final vote: Bea",
    "That settles it. Vote: Bea",
]


@pytest.mark.parametrize("forms", VoteForms)
@pytest.mark.parametrize("raw", TAGS + MARKED + PLAIN)
def test_a_vote_counts_or_is_answered(raw, forms):
    counted = {"any": TAGS + MARKED + PLAIN, "marked": TAGS + MARKED, "tags": TAGS}[forms]
    ballot = read(raw, forms)
    if raw in counted:
        assert (ballot.target, ballot.misses) == (1, ())
    else:
        assert (ballot.target, ballot.unvote) == (None, False)
        assert {miss.why for miss in ballot.misses} == {Uncounted.FORM}


@pytest.mark.parametrize(
    "raw",
    [
        "**Unvote**",
        "**Unvote: Ann**",
        "**UNVOTE Ann for now**",
        "**Un-vote**",
        "Oh well, **unvote** until she answers.",
        "unvote",
        "Unvote: Ann",
        "/unvote",
        "[unvote]",
        "[vote]unvote[/vote]",
        "[uv]Ann[/uv]",
    ],
)
@pytest.mark.parametrize("vote_plugin", [False, True])
def test_unvotes(raw, vote_plugin):
    assert read(f"[vote]Ann[/vote]\n\n{raw}", vote_plugin=vote_plugin) == Ballot(unvote=True)


@pytest.mark.parametrize(
    "raw",
    [
        "I might vote Ann",
        "Why not unvote?",
        "Why not **unvote**?",
        "Did you **vote Ann**?",
        "vote count, please",
        "**Vote Count**",
        "/vote counts please",
        "**Mod: vote count please**",
        "**Vote analysis**",
        "## Vote history",
        "Vote Ann with me",
        "**Vote Ann with me**",
        "**Vote me**",
        "**Explain your vote on Ann**",
        "**Don't vote Ann**",
        "**Everyone unvote**",
        "**Fake vote: Ann**",
        "**Bea's vote: Ann**",
        "**FoS: Ann**",
        "about that vote: Ann lied",
        "unvote her, please",
        "Vote: it is the only power that we have",
        "@Bea vote Ann",
        'She wrote "**Vote: Ann**" and left.',
        "Use the [vote] tag, not bold.",
        "The kill/vote Ann split is odd.",
        "~~**Vote: Ann**~~",
        "> **Vote: Ann**\n\nWhy?",
        '[quote="Bea"]\nHm.\n**Vote: Ann**\n[/quote]',
        '[quote="Bea"]Hm.\n**Vote: Ann**[/quote] Why?',
        "You could type `[vote]Ann[/vote]` and end it.",
    ],
)
def test_talk_is_no_vote(raw):
    assert read(raw) == Ballot()


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("Bart. That puts him at L-2.", 2),
        ("Bartholemew (again)", 2),
        ("silly old Bartholomew", 2),
        ("Bart he lies", 2),
        ("Count Zero", 3),
        ("Mr. Ree", 4),
        ("Mr Ree!", 4),
        ("night owl for lurking", 7),
        ("myself", 0),
        ("No Lynch", NO_EXECUTION),
        ("no-elim, for now", NO_EXECUTION),
        ("sleep", NO_EXECUTION),
    ],
)
@pytest.mark.parametrize("shape", ["[vote]{}[/vote]", "**Vote: {}**", "VOTE: {}"])
def test_targets(shape, typed, target):
    assert read(shape.format(typed)).target == target


@pytest.mark.parametrize(
    ("raw", "why"),
    [
        ("**Vote: Xyzzy**", "unknown"),
        ("[vote]anyone but Ann[/vote]", "unknown"),
        ("[vote][/vote]", "unknown"),
        ("**Vote: that quiet one over there**", "unknown"),
        ("VOTE: that quiet one", "unknown"),
        ("/vote someone else", "unknown"),
        ("**Vote: Mart**", "ambiguous"),
        ("**Vote: Ann or Bea**", "ambiguous"),
        ("**Vote: Bea?**", "question"),
        ("I might **vote Ann** tomorrow", "doubt"),
        ("I don't want to **vote Ann** yet", "doubt"),
        ("Vote Bea", "form"),
        ("So, I vote for Bea.", "form"),
        ("> I am town\n**Vote: Bea**", "under_quote"),
        ("```\n[vote]Bea[/vote]\n```", "code"),
    ],
)
def test_a_vote_that_does_not_count_is_named(raw, why):
    ballot = read(raw)
    assert (ballot.target, [miss.why for miss in ballot.misses]) == (None, [why])


def test_an_unvote_stands_when_the_vote_after_it_fails():
    assert read("**Unvote, vote: Xyzzy**").unvote


def test_every_miss_is_worded():
    assert_words_each(Uncounted, "reading.uncounted")
