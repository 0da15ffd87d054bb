"""What staff, leaders and site settings do, staged by Discourse's routes."""

import io
import threading
from contextlib import nullcontext

import pytest

from forum_host import sandbox
from forum_host.cli import rehearsal
from forum_host.sandbox import Denied

TALK = "I have read it all again, take {}."


@pytest.fixture(autouse=True)
def staff(forum):
    forum.add_user("mona", moderator=True)
    forum.add_user("rita", admin=True)
    forum.add_user("leo", trust_level=4)


def feed_of(api, name):
    return {post["topic_id"] for post in api(name).get("/private-posts.json").json["private_posts"]}


def codes(forum, topic):
    return [post.action_code for post in forum.posts("rita", topic) if post.action_code]


def test_a_leader_edits_in_a_pm_that_they_cannot_read_until_it_is_locked(api, forum, pm):
    post = forum.reply("ann", pm, "/protect boris")
    path = f"/posts/{post.id}"
    assert api("leo").get(path).status_code == 403
    assert api("leo").put(path, data={"post[raw]": "/protect cyril"}).status_code == 200
    assert api("hostbot").get(f"{path}/revisions/2.json").json["username"] == "leo"
    assert api("hostbot").get(f"{path}.json?version=1").json["raw"] == "/protect boris"
    api("hostbot").put(f"{path}/locked", data={"locked": "true"})
    for name in ("leo", "ann"):
        assert api(name).put(path, data={"post[raw]": "/protect nobody"}).status_code == 403


def test_a_private_history_is_for_staff_and_the_author(api, forum, topic):
    post = forum.reply("ann", topic, TALK.format(1))
    forum.edit("mona", post.id, TALK.format(2))
    forum.settings.public_edit_history = False
    path = f"/posts/{post.id}/revisions/latest.json"
    assert [api(who).get(path).status_code for who in ("ann", "mona", "leo")] == [200, 200, 403]


def test_a_pm_made_public_leaves_the_feed_and_comes_back_with_its_new_posters(api, forum, pm):
    assert feed_of(api, "hostbot") == {pm}
    api("rita").put(f"/t/{pm}/convert-topic/public")
    assert feed_of(api, "hostbot") == set() and api(None).get(f"/t/{pm}.json").status_code == 200
    forum.reply("boris", pm, TALK.format(1))
    api("hostbot").put(f"/t/{pm}/convert-topic/private")
    assert feed_of(api, "boris") == {pm} and api("cyril").get(f"/t/{pm}.json").status_code == 404
    assert codes(forum, pm) == ["public_topic", "private_topic"]


def test_a_group_reads_a_pm_until_it_is_removed(api, forum, pm):
    group = api("rita").post("/admin/groups", data={"group[name]": "friends"}).json["basic_group"]
    api("ann").post(f"/t/{pm}/invite-group", data={"group": "friends"})
    assert feed_of(api, "boris") == set()
    api("rita").put(f"/groups/{group['id']}/members", data={"usernames": "boris"})
    assert feed_of(api, "boris") == {pm}
    (row,) = (
        api("hostbot").get("/topics/private-messages-sent/hostbot").json["topic_list"]["topics"]
    )
    assert (row["participant_groups"], row["allowed_user_count"]) == (["friends"], 2)
    api("hostbot").put(f"/t/{pm}/remove-allowed-group", data={"name": "friends"})
    assert feed_of(api, "boris") == set()
    assert codes(forum, pm) == ["invited_group", "removed_group"]


def test_the_moderators_inbox_is_in_a_moderators_feed_but_not_their_own_inbox(api, forum):
    pm = forum.create_pm("ann", ["moderators"], "A complaint", "Boris was rude.").topic_id
    assert feed_of(api, "hostbot") == {pm}
    assert api("hostbot").get("/topics/private-messages/hostbot").json["topic_list"]["topics"] == []
    api("rita").put(f"/admin/users/{forum.bot.id}/revoke_moderation")
    assert feed_of(api, "hostbot") == set()


def test_a_moved_post_keeps_its_id_and_leaves_a_note_in_its_place(api, forum, topic):
    moved, stays = (forum.reply(name, topic, TALK.format(name)) for name in ("ann", "boris"))
    data = {"post_ids[]": moved.id, "title": "Chatter that was moved out"}
    api("mona").post(f"/t/{topic}/move-posts", data=data)
    later = forum.reply("cyril", topic, TALK.format(3))
    assert moved.topic_id != topic and moved.post_number == 1
    left = [(post.post_number, post.action_code) for post in forum.posts(None, topic)]
    assert left == [(1, None), (2, "split_topic"), (3, None), (4, None)]
    assert (stays.post_number, later.post_number) == (3, 4)


def test_slowing_unlisting_moving_and_deleting_a_topic(api, forum, topic, clock):
    mona = api("mona")
    mona.put(f"/t/{topic}/slow_mode", data={"seconds": 600})
    forum.reply("ann", topic, TALK.format(1))
    with pytest.raises(Denied, match="slow mode"):
        forum.reply("ann", topic, TALK.format(2))
    clock.advance(minutes=10)
    forum.reply("ann", topic, TALK.format(2))
    mona.put(f"/t/{topic}/status", data={"status": "visible", "enabled": "false"})
    assert api("ann").get("/latest.json").json["topic_list"]["topics"] == []
    form = {"name": "Staff room", "permissions[staff]": 1}
    hidden = api("rita").post("/categories", data=form).json["category"]["id"]
    mona.put(f"/t/-/{topic}.json", data={"category_id": hidden})
    assert [api(who).get(f"/t/{topic}.json").status_code for who in ("ann", "mona")] == [404, 200]
    assert codes(forum, topic) == ["visible.disabled"]
    assert forum.posts("mona", topic)[0].version == 2
    mona.delete(f"/t/{topic}")
    assert mona.get(f"/t/{topic}.json").json["deleted_at"]


def test_an_approved_topic_has_lost_its_external_id(api, forum):
    setting = {"category_setting_attributes[require_topic_approval]": "true"}
    api("rita").put("/categories/1", data=setting)
    form = {"title": "Mafia for seven", "raw": TALK, "category": 1, "external_id": "abc"}
    assert api("leo").post("/posts", data=form).json["action"] == "enqueued"
    (waiting,) = api("mona").get("/review").json["reviewables"]
    api("mona").put(f"/review/{waiting['id']}/perform/approve_post")
    assert api("leo").get("/t/external_id/abc.json").status_code == 404
    (row,) = api("leo").get("/topics/created-by/leo").json["topic_list"]["topics"]
    assert forum.posts(None, row["id"])[0].raw == TALK


@pytest.mark.parametrize(("level", "limited_days"), [(0, 2), (1, 1), (2, 0)])
def test_a_newcomer_has_ten_replies_a_day(forum, clock, level, limited_days):
    forum.add_user("nina", trust_level=level, new=True)
    pm = forum.create_pm("hostbot", ["nina"], "Your role", "You are the doctor.").topic_id
    statuses = []
    for number in range(22):
        clock.advance(hours=25 if number == 11 else 0)
        try:
            forum.reply("nina", pm, TALK.format(number))
        except Denied as refusal:
            statuses.append(refusal.status)
    assert statuses == [429] * limited_days


def test_staff_suspend_and_delete_users_and_others_cannot(api, forum):
    ann, until = f"/admin/users/{forum.user('ann').id}", {"suspend_until": "2031-01-01"}
    assert api("leo").put(f"{ann}/suspend", data=until).status_code == 404
    api("mona").put(f"{ann}/suspend", data=until)
    assert api("hostbot").get("/u/ann.json").json["user"]["suspended_till"].startswith("2031")
    api("mona").delete(ann)
    assert api("hostbot").get("/u/ann.json").status_code == 404


def test_an_admin_switches_read_only_mode_on_and_off(api, pm):
    for enable, status in (("true", 503), ("false", 200)):
        api("rita").put("/admin/backups/readonly", data={"enable": enable})
        assert api("ann").post("/posts", data={"topic_id": pm, "raw": TALK}).status_code == status


def test_overload_and_a_refused_key_touch_only_the_bot(api, forum, pm, clock):
    forum.overload(30)
    answer = api("hostbot").get("/private-posts.json")
    assert answer.status_code == 404 and "dosp=1" in answer.headers["Set-Cookie"]
    clock.advance(seconds=30)
    forum.refuse_key(30)
    assert api("hostbot").get("/private-posts.json").status_code == 403
    assert feed_of(api, "ann") == {pm}
    clock.advance(seconds=30)
    assert feed_of(api, "hostbot") == {pm}


def test_a_look_up_is_a_view_unless_it_says_not(api, forum):
    user = api("hostbot").get("/u/ann.json").json["user"]
    api("hostbot").get("/u/ann.json?skip_track_visit=true")
    assert forum.user("ann").profile_views == 1
    assert api(None).get(user["avatar_template"].format(size=48)).mimetype == "image/png"


def test_a_page_is_uploaded_only_where_the_admin_allows_it(api, forum):
    def upload():
        form = {"upload_type": "composer", "file": (io.BytesIO(b"<p>Hi"), "game.html")}
        return api("hostbot").post("/uploads.json", data=form)

    assert upload().status_code == 422
    forum.settings.upload_extensions += ("html",)
    assert api(None).get(upload().json["url"]).data == b"<p>Hi"


@pytest.mark.parametrize("name", ["Борис", "हिन्दी", "น้ำ", "Zoe\u0308", "小明"])
def test_usernames_in_any_script(api, forum, name):
    forum.add_user(name)
    as_a_header = name.encode().decode("latin-1")
    assert api(as_a_header).get(f"/u/{name.upper()}.json").json["user"]["username"] == name


def test_the_command_line_makes_moderators_and_leaders(monkeypatch):
    served, stopped = [], threading.Event()
    stopped.set()
    monkeypatch.setattr(rehearsal, "stop_on_signal", lambda: stopped)
    monkeypatch.setattr(sandbox, "serve", lambda forum, port: nullcontext(served.append(forum)))
    rehearsal.sandbox(users="ann, bo,hostbot", moderators="mona", leaders="Ann,leo")
    users = [user for user in served[0].tables.users.values() if user.id > 0]
    assert {user.username for user in users if user.moderator} == {"hostbot", "mona"}
    assert {user.username for user in users if user.trust_level == 4} == {"ann", "leo"}
