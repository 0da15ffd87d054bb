"""The posts in `cases/cooked-posts.json`, whose HTML is written after Discourse's source."""

import json
from pathlib import Path

import pytest

from forum_host.reading.cooking import cook
from forum_host.reading.counting import count_characters
from forum_host.reading.reader import read_message
from forum_host.reading.votes.tags import read_votes

CASES = json.loads((Path(__file__).parents[1] / "cases/cooked-posts.json").read_text("utf-8"))
NEED_A_SERVER_PLUGIN = {"colour_with_bbcode_plugin", "refused_poll", "refused_footnote"}
REFUSED = {
    "refused_poll": "poll",
    "refused_footnote": "footnote",
    "refused_forged_onebox": "html_class",
}


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


@each(CASES)
def test_count_and_votes(case):
    assert count_characters(case["cooked"]) == case["count"]
    assert read_votes(case["cooked"]) == case["votes"]


@each([case for case in CASES if case["name"] not in NEED_A_SERVER_PLUGIN])
@pytest.mark.parametrize("vote_plugin", [False, True])
def test_our_cooking_agrees(case, vote_plugin):
    cooked = cook(case["raw"], topic_id=77, vote_plugin=vote_plugin)
    assert (count_characters(cooked), read_votes(cooked)) == (case["count"], case["votes"])


@each(CASES)
@pytest.mark.parametrize("with_order", [False, True])
def test_as_a_post(case, with_order):
    raw, cooked = case["raw"], case["cooked"]
    if with_order:
        raw, cooked = f"{raw}\n\n/kill Ann", f"{cooked}\n<p>/kill Ann</p>"
    message = read_message(raw, cooked, ["kill"], max_characters=3000)
    post = message.post
    assert len(message.orders) == with_order
    votes = ["Otto"] if case["name"] == "vote_unclosed" else case["votes"]  # a game counts it
    assert (post.count, post.vote) == (case["count"], (votes or [None])[-1])
    assert [problem.kind for problem in post.problems] == (
        [REFUSED[case["name"]]] if case["name"] in REFUSED else []
    )
    assert "kill" not in post.text


@pytest.mark.parametrize(
    ("raw", "count", "votes"),
    [
        ("[vote]Ann[/vote] [unvote] [v]Bo[/v]", 6, ["Bo"]),
        ("[vote]Ann[/vote] [uv]Ann[/uv]", 7, []),
        ("~~[vote]Ann[/vote]~~ [s][vote]Bo[/vote][/s]", 6, []),
        ("[vote]~~Ann~~ Bo[/vote]", 6, ["Bo"]),
        ("[vote]`_owl_`[/vote]", 5, ["_owl_"]),
        ("![[vote]Ann[/vote]](upload://a.png)", 3, []),
        ('[quote="Long Name, post:1, topic:2, username:ln"]\nx\n[/quote]', 12, []),
        ('[quote=", post:1, topic:2"]\nnot free\n[/quote]', 8, []),
        ("[not_free](not_free)", 8, []),
        ("", 0, []),
    ],
)
def test_more_markup(raw, count, votes):
    assert (count_characters(cook(raw)), read_votes(cook(raw))) == (count, votes)


def test_deep_html_is_counted_without_recursion():
    assert count_characters("<span>" * 5000 + "deep") == 4
