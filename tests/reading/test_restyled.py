"""A forum that restyles its HTML must not turn other people's words into the writer's own."""

import json
import re
from pathlib import Path

import pytest

from forum_host import count_characters, read_votes
from forum_host.reading.commands import find_commands
from forum_host.reading.cooking import cook
from forum_host.reading.reader import read_message
from forum_host.reading.signups import wish_in
from forum_host.reading.topic_posts import read_topic_post
from forum_host.reading.votes import VoteForms
from forum_host.rules.roster import Roster

CASES = json.loads((Path(__file__).parents[1] / "cases/cooked-posts.json").read_text("utf-8"))
ROSTER = Roster(("Ann", "Otto"))
WORDS = "<p>[vote]Otto[/vote]</p><p>/kill Ann</p><p>/in</p>"


def vote_in(cooked):
    _, talk = read_topic_post(cooked, (), ROSTER, 0, VoteForms.ANY)
    return talk.ballot.target


def restyled(cooked):
    """Every element gets one more class and one more attribute."""
    classed = re.sub(r'(<\w+\b[^<>]*? class=")', r"\1--new ", cooked)
    classed = re.sub(r'<(\w+)\b(?![^<>]* class=")', r'<\1 class="--new"', classed)
    return re.sub(r"<(\w+) ", r'<\1 data-new="1" ', classed)


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_more_classes_and_attributes_change_nothing(case):
    cooked = restyled(case["cooked"])
    assert (count_characters(cooked), read_votes(cooked)) == (case["count"], case["votes"])


def test_bold_with_another_class_is_still_bold():
    assert vote_in(restyled(cook("So [b]vote Otto[/b]"))) == 1


def test_a_plugins_unvote_may_be_wrapped():
    cooked = '<span class="vote">VOTE: Ann</span> <span class="vote"><b>UNVOTE</b></span>'
    assert read_votes(cooked) == []


@pytest.mark.parametrize(
    "frame",
    [
        '<aside class="quote no-group"><div class="quote-body">%s</div></aside>',
        '<aside class="d-quote">%s</aside>',
        '<div class="quote">%s</div>',
        '<aside class="link-preview"><article>%s</article></aside>',
        '<div class="d-onebox --wide">%s</div>',
        '<div data-onebox-src="https://a.example">%s</div>',
        '<a class="inline-onebox--done" href="https://a.example">%s</a>',
        '<div class="chat-transcript"><div class="chat-transcript-messages">%s</div></div>',
        '<div style="text-decoration: line-through">%s</div>',
        '<details open class="--new elided">%s</details>',
    ],
)
def test_other_peoples_words_hold_no_vote_order_or_sign_up(frame):
    cooked = frame % WORDS
    assert read_votes(cooked) == []
    assert vote_in(cooked) is None
    assert read_message("text", cooked, ["kill"]).orders == ()
    assert wish_in(cooked, "hostbot") is None


def test_a_quote_from_the_forums_chat_commands_nothing():
    raw = '[chat quote="ivo;23;2030-01-25T05:40:39Z" channel="Hosts"]\n/approve ab12\n[/chat]'
    assert [one.is_own for one in find_commands(raw, ["approve"], "hostbot")] == [False]


def test_a_date_keeps_its_calendar_option():
    cooked = cook('[date=2030-03-01 time=17:00:00 timezone="UTC" calendar="off"]')
    assert 'data-calendar="off"' in cooked
    assert count_characters(cooked) == 1
