"""The adapter, against the sandbox as Discourse 3.5 and as that of late 2026."""

from contextlib import suppress
from datetime import timedelta

import pytest

from forum_host import sandbox
from forum_host.discourse.errors import NotNow
from forum_host.discourse.feed import Walk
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


def test_a_backdated_email_does_not_end_a_walk(site, forum, clock, pm):
    began = clock.now()
    order = site.reply("ann", pm, ORDER)
    site.reply_by_email("ann", pm, "Good night, all.", dated=began - timedelta(days=30))
    for number in range(49):
        site.reply("hostbot", pm, f"Receipt number {number}")
    walk = Walk(0, began, began)
    walk.finish(forum)
    assert order.id in walk.posts


def translated(site, topic_id, text):
    site.settings.content_localization_enabled = True
    post = site.reply("ann", topic_id, text)
    site.translate(post.id, "/protège boris")
    return post


@pytest.mark.parametrize(
    "read",
    [
        lambda forum, post: forum.private_posts(None)[0],
        lambda forum, post: forum.post(post.id),
        lambda forum, post: forum.post(post.id, 1),
        lambda forum, post: forum.topic(post.topic_id).post_stream.posts[-1],
        lambda forum, post: forum.posts_after(post.topic_id, 0)[-1],
        lambda forum, post: forum.posts_after(post.topic_id, 1)[-1],
    ],
)
def test_a_translated_post_is_given_as_written_and_then_costs_nothing(site, forum, clock, pm, read):
    post = translated(site, pm, ORDER)
    assert (read(forum, post).cooked, read(forum, post).is_localized) == (post.cooked, True)
    clock.sleep(60)
    assert read(forum, post).cooked == post.cooked and forum.budget.free() == 44
    site.edit("ann", post.id, "/protect cyril")
    assert "cyril" in read(forum, post).cooked


def test_an_earlier_version_of_a_translated_post_is_not_given_todays_text(site, forum, pm):
    post = translated(site, pm, ORDER)
    site.edit("system", post.id, "/protect cyril")
    assert forum.post(post.id, 1) is None and "cyril" in forum.post(post.id, 2).cooked


@pytest.mark.parametrize("budget", [1, 2, 7, 45])
def test_a_page_of_translations_gets_through_any_budget(site, connect, clock, pm, budget):
    posts = [translated(site, pm, f"{ORDER} -- {number}") for number in range(50)]
    forum = connect(budget)
    page = forum.patiently(lambda: forum.private_posts(None), longest=60 * (52 // budget) + 1)
    assert [post.cooked for post in page] == [post.cooked for post in reversed(posts)]


def test_new_translations_do_not_keep_a_page_back(site, connect, clock, pm):
    forum, pages = connect(2), []
    for number in range(3):
        translated(site, pm, f"{ORDER} -- {number}")
        with suppress(NotNow):
            pages.append(forum.private_posts(None))
        clock.sleep(60)
    assert [len(page) for page in pages] == [2, 3, 4]


@pytest.mark.parametrize("change", ["edit", "leave"])
def test_a_post_that_changes_while_its_original_is_fetched(site, forum, pm, monkeypatch, change):
    post, ask = translated(site, pm, ORDER), site.post

    def change_first(reader, post_id):
        monkeypatch.undo()
        if change == "edit":
            site.edit("ann", post.id, "/protect cyril")
        else:
            site.remove("hostbot", pm, "hostbot")
        return ask(reader, post_id)

    monkeypatch.setattr(site, "post", change_first)
    seen = [(one.raw, one.cooked) for one in forum.private_posts(None)[:1]]
    assert seen == ([("/protect cyril", post.cooked)] if change == "edit" else [])


def test_an_archived_site_has_taken_no_write_and_can_still_be_read(site, forum, clock, pm):
    site.settings.site_archived = True
    with pytest.raises(NotNow):
        forum.reply(pm, "A receipt")
    assert forum.private_posts(None) and forum.read_only_at == clock.now()


@pytest.mark.parametrize("cookie", [True, False])
def test_a_pm_is_not_missed_by_its_external_id_under_load(site, forum, clock, cookie):
    post = forum.start_pm("Your role", "You are the doctor.", "abc", ["ann"])
    site.overload(5, cookie=cookie)
    with pytest.raises(NotNow):
        forum.topic_id("abc")
    clock.sleep(5)
    assert (forum.topic_id("abc"), forum.topic_id("other")) == (post.topic_id, None)


def test_a_moderator_may_upload_a_page_for_a_pm(forum):
    assert forum.upload(b"<p>", "game.html", for_pm=True).endswith(".html")
