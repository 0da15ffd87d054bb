import pytest

from forum_host.reading.cooking import cook
from forum_host.reading.counting import count_characters
from forum_host.reading.message import Order
from forum_host.reading.reader import read_message
from forum_host.rules.roster import Roster

VERBS = {"kill", "tiebreak", "switch", "status", "help"}
PLAYERS = Roster(("Ann", "Bo", "Cy"), hosts=("hana",))


def read(raw, **options):
    return read_message(raw, cook(raw, topic_id=5), VERBS, players=PLAYERS, **options)


def problems(raw, **options):
    return [problem.kind for problem in read(raw, **options).post.problems]


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        ("/kill Ann\n\nOne.", "One."),
        ("One.\n\n/kill Ann\n\nTwo.", "One.\n\nTwo."),
        ("One.\n/kill Ann\nTwo.", "One.\nTwo."),
        ("One.\n/kill Ann\n/switch roles\n\nTwo.", "One.\n\nTwo."),
        ("One.\\\n/kill Ann", "One."),
        ("One. `/kill Ann`. Two.", "One. Two."),
        ("One. `[kill]Ann[/kill]`.", "One."),
        ("One.\n\n`/switch roles`.\n\nTwo.", "One.\n\nTwo."),
        ("One.\n**Kill: Ann**\nTwo.", "One.\nTwo."),
        ("/kill Ann\nUnvote", "Unvote"),
        ("One [kill]Ann[/kill] two.", "One two."),
        ("One [kill]Ann[/kill].", "One."),
        ("One.\n\nP.S. [kill]Ann[/kill] and [switch]roles[/switch]", "One."),
        ("One.\n\n---\n\n/kill Ann\n\n---\n\nTwo.", "One.\n\n---\n\nTwo."),
        ("One.\n/kill Ann\n---\nTwo.", "One.\n\n---\nTwo."),
        (
            "/kill 1. Ann\nOne.\n\n1. It is one.\n2. It is two.",
            "One.\n\n1. It is one.\n2. It is two.",
        ),
        ("One.[kill]Ann[/kill]Two.", "One. Two."),
        ("/kill Ann\n## Reads\nAll are odd.", "## Reads\nAll are odd."),
        ("/kill Ann\n**Reads**\nAll are odd.", "**Reads**\nAll are odd."),
        ("/tiebreak Ann\nBo\nCy\nAll are odd.", "All are odd."),
        ("One. [kill]Ann[/kill].", "One."),
        ("One, [kill]Ann[/kill], two.", "One, two."),
        ("One ([kill]Ann[/kill]) two.", "One two."),
        ("One.\n**[kill]Ann[/kill]**\nTwo.", "One.\nTwo."),
        ("One. ***[kill]Ann[/kill] [switch]roles[/switch]***", "One."),
        ("**One** [kill]Ann[/kill] **two**", "**One** **two**"),
        ("**One [kill]Ann[/kill]**", "**One**"),
        ("**[kill]Ann[/kill] One**", "**One**"),
        ("**One.\n/kill Ann**", "**One.**"),
        ("[b]/kill Ann\nOne.[/b]", "[b]One.[/b]"),
        ("One. [spoiler][kill]Ann[/kill][/spoiler]", "One."),
        ("One.\n<small>/kill Ann</small>", "One."),
        ('One.\n\n[details="For the host"]\n/kill Ann\n[/details]\n\nTwo.', "One.\n\nTwo."),
        ("- one\n- [kill]Ann[/kill]\n- two", "- one\n- two"),
        ("1. It is one.\n2. /kill Ann\n3. It is two.", "1. It is one.\n2. It is two."),
        ("One.\n\nNight action: [kill]Ann[/kill]", "One."),
        ("One.\n\nFor the host:\n/kill Ann\n\nTwo.", "One.\n\nTwo."),
        ("One.\n\n---\n\n## Orders\n/kill Ann", "One."),
        ("My reads:\n/kill Ann\nAll are odd.", "My reads:\nAll are odd."),
        ("/tiebreak\n1. Ann (loud)\n2. Bo\nOne.", "One."),
        ("One <!-- /kill Ann --> two.\n\n<!-- padding -->", "One two."),
    ],
)
def test_cutting_leaves_no_trace(raw, text):
    post = read(raw).post
    assert (post.text, post.problems) == (text, ())
    assert post.count == count_characters(cook(text))


@pytest.mark.parametrize("raw", ["", "<!-- padding -->", "/kill Ann\n\n&nbsp;", "[post] [/post]"])
def test_nothing_left_is_no_post(raw):
    assert read(raw).post is None


@pytest.mark.parametrize(
    ("raw", "kind"),
    [
        ("> quoted\n/kill Ann", "hidden_order"),
        ("[quote]\n[kill]Ann[/kill]\n[/quote]", "hidden_order"),
        ("So `/kill Ann` it is.", "hidden_order"),
        ("```\n/kil Ann\n```", "hidden_order"),
        ("~~/kill Ann~~", "hidden_order"),
        ('[x](https://example.com "[kill]Ann[/kill]")', "hidden_order"),
        ("![/kill Ann](upload://a.png)", "hidden_order"),
        ("[x]: https://example.com '/kill Ann'", "stray_order"),
        ("[x](https://example.com/%5Bkill%5DAnn)", "stray_order"),
        ("So be it. /kill Ann", "stray_order"),
        ("&#91;kill&#93;Ann&#91;/kill&#93;", "stray_order"),
        ("[**kill**]Ann[/kill]", "stray_order"),
        ("[ki\u200bll]Ann[/ki\u200bll]", "stray_order"),
        ("／ｋｉｌｌ Ann", "stray_order"),
        ("/ kill Ann", "stray_order"),
        ("\\kill Ann", "stray_order"),
        ("> ##kill Ann", "hidden_order"),
        ("[kill Ann]", "stray_order"),
        ("[kill=Ann]", "stray_order"),
        ("<kill>Ann</kill>", "stray_order"),
        ("Two.<br>/kill Ann", "stray_order"),
        ("[kil]Ann[/kil]", "mistyped_order"),
        ("Hidden <!-- from here", "unclosed_comment"),
        ("</blockquote></aside>", "html_tag"),
        ("`<DIV>`", "html_tag"),
        ("a <di<!-- -->v>", "html_tag"),
        ('<a title=">" class = "inline-onebox">free</a>', "html_class"),
        ("Odd.^[Very.]", "footnote"),
        ("[poll type=regular]", "poll"),
        ("[votecount]", "host_tag"),
        (f'[quote="{"a" * 198}"]\nx\n[/quote]', "long_quote_header"),
        ('[quote="a\'], post:1, topic:9"]\nx\n[/quote]', "unreadable_quote"),
        (f"[x](https://example.com/{'a' * 400})", "too_much_markup"),
        ("[post]Two.", "broken_post_tag"),
        ("[post]Two.[/post] [post]Three.[/post]", "broken_post_tag"),
    ],
)
def test_refusals(raw, kind):
    assert problems(f"One.\n\n{raw}", max_characters=100) == [kind]


@pytest.mark.parametrize(
    "raw",
    [
        "Who would the mafia kill? I think they kill Ann tonight.",
        "Kill the quiet ones first, I say.",
        "The vote/kill split is odd, and so is the kill / switch timing.",
        "He said [help me out here] and left. 1 < 2, and the class = town.",
        "https://example.com/kill and https://status.example.com",
        "1. Ann has been far too quiet.\n2. Bo voted without any reason.",
        "1. Ann\n2. Bo\n\nThose are my town reads.",
        "Help!",
    ],
)
def test_ordinary_prose_passes(raw):
    post = read(raw).post
    assert (post.text, post.problems, post.lookalikes) == (raw, (), ())


@pytest.mark.parametrize(
    ("raw", "verb", "words"),
    [
        ("kill: Ann", "kill", "Ann"),
        ("**Kill** - Ann, Bo", "kill", "Ann, Bo"),
        ("kill ann", "kill", "ann"),
        ("nk Ann", "kill", "Ann"),
        ("Night kill: @Ann because she knows", "kill", "@Ann"),
        ("That is all. My kill: Ann", "kill", "Ann"),
        ("Status: tired\nkill: Ann", "kill", "Ann"),
        ("Tie-break:\n\n1. Ann\n2. Bo\n\nBye.", "tiebreak", "Ann, Bo"),
        ("1. Ann\n2. Bo\n\n[vote]Cy[/vote]", "", "Ann, Bo"),
        ("1) Ann 2) Bo", "", "Ann, Bo"),
        ("/tiebreak as follows\n1. Ann\n2. Bo\n\nBye.", "", "Ann, Bo"),
        ("Ann > Bo > Cy", "", "Ann, Bo, Cy"),
    ],
)
def test_lookalikes(raw, verb, words):
    post = read(f"One.\n\n{raw}").post
    assert (post.lookalikes[0], post.problems) == (Order(verb, words), ())


@pytest.mark.parametrize(
    ("raw", "verb", "words"),
    [
        ("Status: Tired\nkill: ann", "kill", "ann"),
        ("Status: Tired. Kill: Ann", "kill", "Ann"),
        ("Status: Kill: Ann", "kill", "Ann"),
        ("Status:\n\n1. Kill: Ann\n2. Sleep\n\nBye.", "kill", "Ann"),
        ("Status: Tired\n\nAnn > Bo > Cy", "", "Ann, Bo, Cy"),
        ("Status: Tired\n\n/tiebreak as follows\n1. Ann\n2. Bo\n\nBye.", "", "Ann, Bo"),
    ],
)
def test_one_lookalike_hides_no_other(raw, verb, words):
    assert Order(verb, words) in read(f"One.\n\n{raw}").post.lookalikes


@pytest.mark.parametrize(
    ("raw", "vote", "has_tag", "only"),
    [
        ("**[vote]Ann[/vote]**.\n/kill Bo", "Ann", True, True),
        ("[v]Ann[/v] no, [v]Bo[/v]", "Bo", True, False),
        ("[v]Ann[/v] [uv]", None, True, True),
        ("[unvote]Ann[/unvote]", None, True, True),
        ("> [v]Ann[/v]", None, False, False),
        ("[kill]Bo[/kill]> [v]Ann[/v]", None, False, False),
        ("Hm.\n/kill Bo -- [v]Ann[/v]", None, False, False),
    ],
)
@pytest.mark.parametrize("vote_plugin", [False, True])
def test_votes(raw, vote, has_tag, only, vote_plugin):
    post = read_message(raw, cook(raw, vote_plugin=vote_plugin), VERBS).post
    assert (post.vote, post.has_vote, post.only_vote) == (vote, has_tag, only)


@pytest.mark.parametrize(
    ("raw", "text", "vote"),
    [
        ("If I [v]Cy[/v]? [post]Hi [v]Bo[/v][/post] /kill Ann", "Hi [v]Bo[/v]", "Bo"),
        ("\\[POST\\]\n\nHi\n\n/kill Ann\n\n\\[/post\\]", "Hi", None),
        ("[post]Hi\n/kill Ann[/post]", "Hi", None),
        ("/kill Ann\n[post]\nHi\n> there\n[/post]", "Hi\n> there", None),
        ("/kill Ann\n[post]> [v]Bo[/v][/post]", "> [v]Bo[/v]", None),
        ("> Use `[post]` or `/kill X`\n\n/kill Ann\n\n**[post]**Hi**[/post]**", "Hi", None),
        ('/kill Ann\n\nx <a class="inline-onebox">[post]Hi[/post]</a>', None, None),
    ],
)
def test_a_wrapped_post_is_only_what_is_inside(raw, text, vote):
    message = read(raw)
    post = message.post
    assert message.orders == (Order("kill", "Ann"),)
    if text is None:
        assert not post.wrapped
        assert post.problems
    else:
        assert (post.text, post.vote, post.wrapped, post.problems) == (text, vote, True, ())
        assert post.count == count_characters(cook(text))


def test_markup_on_an_orders_line_cannot_make_the_post_free():
    post = read('/kill Ann <a class="inline-onebox" href="/x">\nall of these words').post
    assert post.problems or post.count == len("all of these words")


@pytest.mark.parametrize(
    ("typed", "published", "elsewhere"),
    [
        ("Ann", "Ann", False),
        ("Ann, post:2, topic:7", "Ann, post:2, topic:7", False),
        ("hostbot, post:3, topic:7, full:true", "Boris, post:3, topic:7", False),
        ("The Host, post:3, topic:7, username:hostbot", "Boris, post:3, topic:7", False),
        ("hostbot, post:1, topic:9", "hostbot", True),
        ("hostbot, post:1", "hostbot", True),
        ("Lee, Ann, post:1, topic:9, username:ann", "Lee, Ann, username:ann", True),
        ("hostbot, topic:7, post:1, topic:9x", "hostbot", True),
    ],
)
def test_quotes(typed, published, elsewhere):
    post = read(f'[quote="{typed}"]\nx\n[/quote]', game_topics=[7], credits={(7, 3): "Boris"}).post
    assert post.text == f'[quote="{published}"]\nx\n[/quote]'
    assert (post.quotes_elsewhere, post.problems) == (elsewhere, ())
    assert post.count == count_characters(cook(post.text))
