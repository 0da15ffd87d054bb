"""The adapter, against the sandbox as Discourse 3.5 and as that of late 2026."""

import pytest

from forum_host import sandbox
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import Revision
from tests.rig import KEY, VirtualClock
from tests.wire import Wire

ORDER = "/protect boris"


@pytest.fixture
def clock():
    return VirtualClock()


@pytest.fixture(params=["3.5", "2026"])
def site(request, clock):
    return sandbox.Forum(["ann"], KEY, release=request.param, rate_limits=False, now=clock.now)


@pytest.fixture
def connect(site, clock):
    wire = Wire(sandbox.create_app(site), "")
    return lambda budget: Forum("http://127.0.0.1", "hostbot", KEY, budget, clock, wire.session())


@pytest.fixture
def forum(connect):
    return connect(45)


@pytest.fixture
def pm(site):
    return site.create_pm("hostbot", ["ann"], "Your role", "You are the doctor.").topic_id


@pytest.mark.parametrize(
    "text",
    [
        "/protect cyril\n\nGood night.",
        "/protect boris",
        "/protect boris\n\nGood night.\n\n/protect cyril",
        "    /protect boris\n\nGood night.",
        "Good night.\n\n/protect boris",
        "<del>/protect boris</del>\n\nGood night.",
        "<!-- /protect boris -->\n\nGood night.",
    ],
)
def test_any_change_of_the_text_is_one(site, forum, pm, text):
    post = site.reply("ann", pm, f"{ORDER}\n\nGood night.")
    site.edit("system", post.id, text)
    assert forum.revision(post.id).changed_text


def test_a_new_title_is_no_change_of_the_text_whatever_the_text_says(site, forum):
    text = 'Mind <ins>this</ins> &amp; <td class="diff-ins">that</td>.\n\nThanks.'
    post = site.create_pm("ann", ["hostbot"], "A question", text)
    site.retitle("system", post.topic_id, "An answered question")
    assert not forum.revision(post.id).changed_text


@pytest.mark.parametrize(
    "diff",
    [
        "",
        '<table class="markdown"></table>',
        "<div><p>a</p><p>b</p></div>",
        "<table><tr><td>a</td></tr><tr><td>b</td></tr></table>",
        "<table><tr><td>1</td><td>1</td><td>a</td><td>b</td></tr></table>",
        "<table><tr><td></td><td></td></tr></table>",
        "<table><tr><td>a<del>\r</del></td><td>a<ins>\n</ins></td></tr></table>",
    ],
)
def test_a_diff_in_an_unknown_form_counts_as_a_change(clock, diff):
    made = {"current_revision": 2, "display_username": "rita", "created_at": clock.now()}
    assert Revision(**made, body_changes={"side_by_side_markdown": diff}).changed_text


def test_a_diff_that_is_too_complex_counts_as_a_change_or_is_not_told(site, forum, pm):
    post = site.reply("ann", pm, ORDER)
    site.edit("system", post.id, "/protect cyril")
    site.drop_diff(post.id)
    assert forum.revision(post.id, 2).changed_text and forum.revision(post.id) is None


def test_an_emailed_post_says_so(site, forum, pm):
    site.reply_by_email("ann", pm, ORDER)
    assert [post.via_email for post in forum.private_posts(None)] == [True, False]
