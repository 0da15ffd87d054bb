"""Where Discourse 3.5 and that of late 2026 differ, and the settings that few forums change."""

import io
from datetime import timedelta

import pytest

from forum_host.sandbox import Denied

both = pytest.mark.parametrize("release", ["3.5", "2026"])
late = pytest.mark.parametrize("release", ["2026"])
FIRST, MENDED, LAST = "I protect Boris.", "I protect Cyril.", "I protect nobody. " + "Truly. " * 60
TALK = "This is remark number {} of the day."


@pytest.fixture
def bot(api):
    return api("hostbot")


@pytest.fixture
def post(forum, pm):
    return forum.reply("ann", pm, FIRST)


@pytest.mark.parametrize(
    ("release", "row"),
    [
        ("3.5", '<td class="diff-del">{}</td><td class="diff-ins">{}</td>'),
        ("2026", '<td class="--previous">{}</td><td class="--current">{}</td>'),
    ],
)
def test_the_markup_of_a_diff(bot, forum, post, row):
    forum.edit("hostbot", post.id, "I protect <Cyril.")
    cells = row.format("I protect <del>Boris</del>.", "I protect <ins>&lt;Cyril</ins>.")
    assert bot.get(f"/posts/{post.id}/revisions/2.json").json["body_changes"] == {
        "side_by_side_markdown": f'<table class="markdown"><tr>{cells}</tr></table>'
    }


@pytest.mark.parametrize(
    ("release", "editor", "seconds", "shown"),
    [
        ("3.5", "ann", 300, FIRST),
        ("3.5", "hostbot", 300, FIRST),
        ("3.5", "ann", 302, MENDED),
        ("2026", "ann", 300, FIRST),
        ("2026", "hostbot", 300, MENDED),
        ("2026", "ann", 302, MENDED),
    ],
)
def test_whether_version_one_has_its_grace_edit(bot, forum, clock, post, editor, seconds, shown):
    clock.advance(seconds=100)
    forum.edit("ann", post.id, MENDED)
    clock.advance(seconds=seconds)
    forum.edit(editor, post.id, LAST)
    assert bot.get(f"/posts/{post.id}.json?version=1").json["raw"] == shown


@pytest.mark.parametrize(("release", "shown"), [("3.5", FIRST), ("2026", MENDED)])
def test_whether_a_later_version_has_its_grace_edit(bot, forum, pm, shown):
    post = forum.reply("ann", pm, LAST)
    for text in (FIRST, MENDED, LAST + "Again."):
        forum.edit("ann", post.id, text)
    assert bot.get(f"/posts/{post.id}.json?version=2").json["raw"] == shown
    raws = [bot.get(f"/raw/{pm}/2?revision={number}") for number in (1, 2, 4)]
    assert [raw.status_code for raw in raws] == [404, 200, 404] and raws[1].text == MENDED


@both
def test_a_new_title_hides_the_version_before_it(bot, forum, topic):
    forum.retitle("system", topic, "Mafia for seven: day two")
    post = forum.posts("ann", topic)[0]
    assert bot.get(f"/posts/{post.id}.json?version=1").status_code == 500
    assert bot.get(f"/raw/{topic}/1?revision=2").status_code == 500


@both
def test_a_hidden_history_is_refused_by_every_route(api, forum, topic):
    post = forum.reply("ann", topic, TALK.format(1))
    forum.edit("hostbot", post.id, TALK.format(2))
    forum.settings.public_edit_history = False
    forum.change_user("boris", trust_level=4)
    one = f"/posts/{post.id}"
    for path in (f"{one}.json?version=1", f"{one}/revisions/2.json", f"/raw/{topic}/2?revision=2"):
        assert [api(who).get(path).status_code for who in ("boris", "hostbot")] == [403, 200]


@both
def test_a_diff_that_is_too_complex(bot, forum, post):
    forum.edit("hostbot", post.id, MENDED)
    forum.drop_diff(post.id)
    revision = bot.get(f"/posts/{post.id}/revisions/2.json").json
    assert (revision["body_changes"], revision["diff_error"]) == (None, True)
    assert bot.get(f"/posts/{post.id}/revisions/latest.json").status_code == 422


@both
def test_an_emailed_reply_has_its_own_date_and_in_a_pm_its_history(bot, forum, clock, pm, topic):
    hour = timedelta(hours=1)
    forum.reply_by_email("ann", pm, "Let me think.", history="/approve ab12", dated=clock() - hour)
    shown = bot.get("/private-posts.json").json["private_posts"][0]
    assert shown["raw"] == (
        "Let me think.\n\n<details class='elided'>\n"
        "<summary title='Show trimmed content'>&#183;&#183;&#183;</summary>\n\n"
        "/approve ab12\n\n</details>"
    )
    times = (shown["created_at"], shown["updated_at"])
    assert shown["via_email"] and times == ("2030-01-05T11:00:00.000Z", "2030-01-05T12:00:00.000Z")
    public = forum.reply_by_email("ann", topic, TALK.format(1), history="Old", dated=clock() + hour)
    assert (public.raw, public.created_at) == (TALK.format(1), clock())


@pytest.mark.parametrize(("release", "listed"), [("3.5", 2), ("2026", 1)])
def test_whether_a_list_counts_a_small_action(bot, forum, pm, listed):
    forum.set_status("hostbot", pm, "closed", True)
    (row,) = bot.get("/topics/private-messages-sent/hostbot.json").json["topic_list"]["topics"]
    assert row["highest_post_number"] == listed
    assert bot.get(f"/t/{pm}.json").json["highest_post_number"] == 2


@both
def test_a_silent_conversion_leaves_no_trace(forum, pm):
    forum.make_public("system", pm, silent=True)
    assert [post.version for post in forum.posts(None, pm)] == [1]


@both
def test_a_pm_or_a_crowded_topic_cannot_be_made_private(bot, forum, pm):
    path = f"/t/{pm}/convert-topic/private.json"
    assert bot.put(path).status_code == 500
    forum.make_public("system", pm)
    forum.reply("boris", pm, TALK.format(1))
    forum.settings.max_allowed_message_recipients = 2
    assert bot.put(path).status_code == 422 and not forum.topic(None, pm).is_pm


@both
def test_a_translation_stands_in_for_cooked_unless_the_reader_declines(bot, forum, post):
    forum.settings.content_localization_enabled = True
    forum.translate(post.id, "Je protège Boris.")
    shown = bot.get(f"/posts/{post.id}.json").json
    assert shown["is_localized"] and "protège" in shown["cooked"] and shown["raw"] == FIRST
    assert bot.get(f"/posts/{post.id}/cooked.json").json == {"cooked": post.cooked}
    forum.change_user("hostbot", automatically_translate=False)
    assert bot.get(f"/posts/{post.id}.json").json["cooked"] == post.cooked


@late
@pytest.mark.parametrize(
    ("needed", "mode", "held"),
    [(True, "everyone_except", "boris"), (False, "no_one_except", "ann")],
)
def test_approval_by_group(bot, forum, topic, needed, mode, held):
    group = forum.add_group("regulars", ["ann"])
    forum.change_category(1, replies_need_approval=needed, except_groups=["regulars"])
    for name in ("ann", "boris"):
        if name == held:
            with pytest.raises(Denied, match="approval"):
                forum.reply(name, topic, TALK.format(name))
        else:
            forum.reply(name, topic, TALK.format(name))
    category = bot.get("/c/mafia/find_by_slug.json").json["category"]
    setting = category["category_setting"]
    assert (setting["reply_posting_review_mode"], setting["require_reply_approval"]) == (
        mode,
        False,
    )
    assert category["reply_posting_review_group_ids"] == [group]


@both
def test_staff_may_upload_any_file_for_a_pm(api, forum):
    def status(who):
        file = (io.BytesIO(b"<p>"), "game.html")
        data = {"file": file, "upload_type": "composer", "for_private_message": "true"}
        return api(who).post("/uploads.json", data=data).status_code

    assert (status("hostbot"), status("ann")) == (200, 422)
    forum.settings.allow_staff_to_upload_any_file_in_pm = False
    assert status("hostbot") == 422


@late
def test_an_archived_site_takes_no_writes_and_is_not_read_only(bot, forum, pm):
    forum.settings.site_archived = True
    answer = bot.post("/posts.json", data={"topic_id": pm, "raw": FIRST})
    assert (answer.status_code, list(answer.json)) == (503, ["errors"])
    read = bot.get(f"/t/{pm}.json")
    assert read.status_code == 200 and "Discourse-Readonly" not in read.headers


@both
def test_an_overloaded_bus_says_when_to_come_back(bot, forum):
    forum.overload_bus(60, retry_after=45)
    answer = bot.post("/message-bus/abc/poll")
    assert (answer.status_code, answer.headers["Retry-After"], answer.json) == (429, "45", None)


@both
def test_a_full_topic_is_continued_five_seconds_later(forum, clock, topic):
    forum.settings.auto_close_topics_post_count = 2
    forum.reply("ann", topic, TALK.format(1))
    assert [one.closed for one in forum.topics(None)] == [True]
    clock.advance(seconds=5)
    second, first = forum.topics(None)
    assert (first.title, second.title) == ("Mafia for seven (Part 1)", "Mafia for seven (Part 2)")
    assert second.author.username == "system" and f"/{second.id})" in first.posts[-1].raw
    forum.reply("ann", second.id, TALK.format(2))
    clock.advance(seconds=5)
    assert forum.topics(None)[0].title == "Mafia for seven (Part 3)"


@pytest.mark.parametrize(("limit", "closed"), [(0, False), (2, True)])
def test_the_limit_on_a_pm_is_a_setting(forum, clock, pm, limit, closed):
    forum.settings.auto_close_messages_post_count = limit
    forum.reply("ann", pm, FIRST)
    clock.advance(seconds=5)
    assert [one.closed for one in forum.topics("ann")] == [closed]


@pytest.mark.parametrize(("release", "status"), [("3.5", 403), ("2026", 404)])
def test_what_may_not_be_seen(api, forum, status):
    post = forum.create_pm("hostbot", ["ann"], "Your role", FIRST, external_id="abc")
    for path in (f"/posts/{post.id}", f"/t/{post.topic_id}/posts", "/t/external_id/abc"):
        assert api("boris").get(f"{path}.json").status_code == status
