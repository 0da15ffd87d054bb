"""Seeded fuzzing. For a long run: `FUZZ_EXAMPLES=50000 pytest tests/reading/test_properties.py`."""

import os
import re

from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from forum_host.reading.cooking import cook
from forum_host.reading.counting import count_characters
from forum_host.reading.orders import split_list
from forum_host.reading.reader import read_message
from forum_host.reading.votes.tags import read_votes
from forum_host.render.filters import framed

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 200)),
    derandomize=True,
    database=None,
    deadline=None,
)

VERBS = {"kill", "tiebreak", "switch"}
TARGET = "Zebedee"  # only ever written inside an order

MARKUP = [
    *("\n", "\n", "\n\n", "\n\n", "\r\n", "\r", " ", " ", "    ", "\t", "\\", "\u200b", "\0"),
    *("Hello", "I agree.", "é", "👀", ":eyes:", "@ann", "example.com", "https://example.com/a"),
    *("*", "**", "_", "~~", "`", "```", "> ", "- ", "1. ", "2. ", "# ", "---", " -- ", "|", "|-|"),
    *("[", "]", "(", ")", "/", '"', ":", ",", "&#91;", "&lt;", "<", ">", "![", "](x)", "[a]: "),
    *("[quote]", "[/quote]", '[quote="a, post:1, topic:9"]', "[details=a]", "[/details]"),
    *("[b]", "[/b]", "[s]", "[/s]", "[code]", "[/code]", "[spoiler]", "[/spoiler]"),
    *("[vote]", "[/vote]", "[v]Bo[/v]", "[uv]", "[post]", "[/post]", "[date=2027-01-04]"),
    *("<!--", "-->", "<br>", "<small>", "</small>", '<a href="', '">', "</a>", "<pre>", "<li>"),
    *("</li>", "</p>", "<?", "</aside>", "</blockquote>", "<script>", "<img src=x onerror=x>"),
]
ORDERS = [
    f"[kill]{TARGET}[/kill]",
    f"\\[KILL\\]{TARGET}\\[/kill\\]",
    f"[kill]\n\n{TARGET}\n\n[/kill]",
    f"[ki\u200bll]{TARGET}[/ki**ll**]",
    f"\n/kill {TARGET}\n",
    f" /kill {TARGET}",
    f"\n**/kill** @{TARGET}",
    f"\n/tiebreak\n1. Ann\n2. {TARGET}\n",
    f"\n/tiebreak\n\n- Ann\n- {TARGET}\n",
    f"\n/kill 1. Ann\n2. {TARGET}\n",
]

markup = st.lists(st.sampled_from(MARKUP), max_size=10).map("".join)
with_orders = st.tuples(markup, st.sampled_from(ORDERS), markup, st.sampled_from(["", *ORDERS]))
messages = with_orders.map("".join)
anything = st.lists(st.sampled_from(MARKUP + ORDERS) | st.text(max_size=4), max_size=25).map(
    "".join
)


def publishable(raw):
    post = read_message(raw, cook(raw), VERBS, game_topics=[7]).post
    return post if post and not post.problems else None


@fuzz
@given(anything, anything, st.booleans())
def test_any_pair_of_texts_is_read(raw, other, flag):
    for cooked in (cook(raw, vote_plugin=flag), other):
        message = read_message(raw, cooked, VERBS, slash_optional=flag, max_characters=50)
        assert all(order.verb in VERBS for order in message.orders)
        assert all(order.words == order.words.strip() for order in message.orders)
        assert 0 <= count_characters(cooked) <= len(cooked)
        assert all(vote == vote.strip() for vote in read_votes(cooked))
    assert all(item and item == item.strip() for item in split_list(raw))


@fuzz
@given(messages, st.booleans())
def test_no_order_is_published(raw, wrap):
    post = publishable(f"[post]{raw}[/post]" if wrap else raw)
    published = framed(post.text, "ann") if post else ""
    assert not re.search(f"{TARGET}|kill|tiebreak", published + cook(published), re.IGNORECASE)


@fuzz
@given(anything)
def test_a_post_stays_in_its_frame_and_cites_no_private_topic(raw):
    post = publishable(raw)
    cooked = cook("## Ann\n\n" + framed(post.text if post else "", "ann"))
    page = LexborHTMLParser(cooked)
    outside = [node for node in page.css("body > *, body > aside > *") if node.text().strip()]
    assert {node.tag for node in outside} <= {"h2", "aside", "blockquote"}
    assert page.body.text(deep=False).strip() == ""
    assert len(page.css("body > aside")) == len(page.css("body > aside > blockquote")) == 1
    assert page.css("[data-topic], [data-post]") == []


@fuzz
@given(anything)
def test_cooked_text_runs_nothing(raw):
    for node in LexborHTMLParser(cook(raw)).css("body *"):
        assert node.tag not in ("script", "style", "iframe", "svg")
        assert not any(name.startswith("on") for name in node.attributes)


PARAGRAPHS = ["I agree.", "**Not** so fast,\nBo!", "> You said so.", "[v]Bo[/v]", "## My reads"]
CLEAN_ORDERS = ["/kill Ann", "**[kill]Ann[/kill]**", "/tiebreak\n1. Ann\n2. Bo", "/switch it -- a"]


@fuzz
@given(
    st.lists(st.sampled_from(PARAGRAPHS), min_size=1, max_size=5),
    st.lists(st.tuples(st.integers(0, 5), st.sampled_from(CLEAN_ORDERS)), max_size=3),
)
def test_a_post_is_the_same_with_and_without_orders(paragraphs, orders):
    mixed = list(paragraphs)
    for position, order in orders:
        mixed.insert(position, order)
    expected = publishable("\n\n".join(paragraphs))
    assert expected is not None
    assert publishable("\n\n".join(mixed)) == expected
