import pytest
from selectolax.lexbor import LexborHTMLParser

from forum_host.reading.cooking import cook
from forum_host.render.filters import framed


def select(raw, selector, **options):
    return LexborHTMLParser(cook(raw, **options)).css(selector)


@pytest.mark.parametrize(
    ("raw", "selector", "text"),
    [
        ("a -- b -> c...", "p", "a – b → c…"),
        ("[b]x[/b] [i]y", "p", "x [i]y"),
        (r"\[b\]x\[/b\]", "p", "[b]x[/b]"),
        ("[B][u]x[/u][/B]", ".bbcode-b > .bbcode-u", "x"),
        ("[code]\n*x*\n[/code]", "pre > code", "*x*"),
        ("[quote]x[/quote]", "aside.quote > blockquote", "x"),
        ("[quote]\n[quote]\nx\n[/quote]", "aside.quote > blockquote", "x"),
        ("> [quote]\n> x\n\n[/quote]", "blockquote", "[quote]\nx"),
        ('[details="A <b>"]\nx\n[/details]', "details > summary", "A <b>"),
        ("- a\n  [spoiler]\n  x\n  [/spoiler]", "li > div.spoiler", "x"),
        ("<small>a <kbd>x</kbd></small>", "small > kbd", "x"),
        ("mail ann@example.com, @night_owl.", "a.mention", "@night_owl"),
        ("at 17:00:00 :no_such_emoji:", "p", "at 17:00:00 :no_such_emoji:"),
        ("|a|\n|-:|\n|x|", 'div.md-table td[style="text-align:right"]', "x"),
    ],
)
def test_markup(raw, selector, text):
    assert [node.text().strip() for node in select(raw, selector)] == [text]


def test_only_known_users_become_links():
    found = select("@ann @nobody", ".mention", is_user=lambda name: name == "ann")
    assert [node.tag for node in found] == ["a", "span"]


def test_an_upload_gets_its_address_and_size():
    urls = {"upload://a.png": "/uploads/a.png"}
    [image] = select("![chart|600x400, 50%](upload://a.png)", "img", upload_url=urls.get)
    expected = {"src": "/uploads/a.png", "alt": "chart", "width": "300", "height": "200"}
    assert image.attributes == expected


def test_emoji_are_one_picture_each_and_need_no_network():
    images = select("👩🏽‍🚀 🇫🇷 :skull: :)", "img.emoji")
    assert [image.attributes["src"][:5] for image in images] == ["data:"] * 4


def test_vote_classes_need_the_plugin():
    raw = '[vote]Ann[/vote] <span class="vote">VOTE: Bo</span>\n\n[alive]\n@ann\n[/alive]'
    assert select(raw, ".vote, .alive") == []
    assert len(select(raw, ".vote, .alive", vote_plugin=True)) == 3


@pytest.mark.parametrize(
    "raw",
    [
        "<script>alert(1)</script>",
        '<img src="x" onerror="alert(1)">',
        '<a href="javascript:alert(1)">x</a>',
        '<a href=" da\tta:text/html,alert(1)">x</a>',
        "<!-- alert(1) -->",
    ],
)
def test_scripts_and_comments_are_removed(raw):
    assert "alert" not in cook(raw)


def test_a_contained_post_is_one_quote_whatever_it_leaves_open():
    raw = framed("a\r[/quote]\r\n```\nb", 'ann"') + "\n\nhost"
    [frame, after] = select(raw, "body > *")
    assert frame.attributes["data-username"] == 'ann"'
    assert frame.text().split() == ["a", "[/quote]", "b"]
    assert after.text() == "host"
