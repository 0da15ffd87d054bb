"""Feeds, paging, and who may see what."""

from datetime import timedelta

import pytest


def feed(client, query=""):
    return [post["id"] for post in client.get(f"/private-posts.json{query}").json["private_posts"]]


def numbers(response):
    return [post["post_number"] for post in response.json["post_stream"]["posts"]]


@pytest.fixture
def long_pm(forum, pm):
    for number in range(2, 56):
        forum.reply("ann", pm, f"Message number {number}")
    return pm


def test_the_feed_pages_backwards_by_fifty(api, long_pm):
    assert feed(api("hostbot")) == list(range(55, 5, -1))
    assert feed(api("hostbot"), "?before=6") == [5, 4, 3, 2, 1]


def test_a_topic_pages_forwards_by_twenty(api, long_pm):
    ann = api("ann")
    last = ann.get(f"/t/any-slug/{long_pm}.json?page=3")
    assert numbers(last) == list(range(41, 56))
    assert len(last.json["post_stream"]["stream"]) == 55
    assert "raw" not in last.json["post_stream"]["posts"][0]
    assert ann.get(f"/t/{long_pm}.json?page=4").status_code == 301
    after = ann.get(f"/t/{long_pm}/posts.json?post_number=10&asc=true&include_raw=true")
    assert numbers(after) == list(range(11, 31))
    assert after.json["post_stream"]["posts"][0]["raw"] == "Message number 11"


def test_a_pm_is_hidden_from_moderators_but_not_from_admins(api, forum):
    forum.create_pm("ann", ["boris"], "Our plan", "We kill Cyril tonight.")
    for outsider in (api("hostbot"), api(None)):
        assert outsider.get("/t/1.json").status_code == 404
        assert outsider.get("/raw/1/1").status_code == 404
        assert outsider.get("/posts/1.json").status_code == 403
        assert outsider.get("/t/1/posts.json").status_code == 403
        assert outsider.get("/topics/private-messages/boris.json").status_code == 403
        assert outsider.get("/posts.json").json == {"latest_posts": []}
    assert api(None).get("/private-posts.json").status_code == 404
    assert feed(api("hostbot")) == []
    forum.change_user("hostbot", admin=True)
    assert feed(api("hostbot")) == [1]


def test_public_topics_need_no_key(api, topic, pm):
    guest = api(None)
    assert [row["id"] for row in guest.get("/latest.json").json["topic_list"]["topics"]] == [topic]
    assert guest.get(f"/raw/{topic}/1").text == "The game begins at noon."
    assert guest.get(f"/t/{topic}", headers={"Accept": "application/json"}).json["id"] == topic
    assert guest.get(f"/t/{topic}").mimetype == "text/html"
    assert guest.post("/posts.json", data={"raw": "hello"}).json["error_type"] == "not_logged_in"


def test_an_invitee_sees_the_history_until_removed(api, pm):
    assert api("ann").post(f"/t/{pm}/invite.json", data={"user": "Boris"}).status_code == 200
    assert api("ann").post(f"/t/{pm}/invite.json", data={"user": "boris"}).status_code == 422
    assert feed(api("boris")) == [2, 1]
    details = api("hostbot").get(f"/t/{pm}.json").json["details"]
    assert [user["username"] for user in details["allowed_users"]] == ["hostbot", "ann", "boris"]

    def remove(actor, name):
        return api(actor).put(f"/t/{pm}/remove-allowed-user.json", data={"username": name})

    assert remove("ann", "boris").status_code == 403
    assert remove("hostbot", "Boris").status_code == 404
    assert remove("hostbot", "cyril").json == {"failed": "FAILED"}
    assert remove("hostbot", "boris").json == remove("ann", "ann").json == {"success": "OK"}
    assert feed(api("boris")) == feed(api("ann")) == []
    actions = api("hostbot").get("/private-posts.json").json["private_posts"][:3]
    assert [(a["post_type"], a["action_code"], a["action_code_who"]) for a in actions] == [
        (3, "user_left", "ann"),
        (3, "removed_user", "boris"),
        (3, "invited_user", "boris"),
    ]


def test_a_pm_reaches_its_senders_inbox_with_the_first_answer(api, forum, pm):
    def listed(box):
        topics = api("hostbot").get(f"/topics/{box}/hostbot.json").json["topic_list"]["topics"]
        return [topic["id"] for topic in topics]

    assert (listed("private-messages"), listed("private-messages-sent")) == ([], [pm])
    forum.reply("ann", pm, "Thanks, got it.")
    assert listed("private-messages") == [pm]


def test_a_late_commit_appears_behind_newer_posts(api, forum, clock, pm):
    late = forum.reply("ann", pm, "Sent just in time.")
    forum.hide_until(late.id, clock() + timedelta(seconds=3))
    forum.reply("ann", pm, "Sent a moment later.")
    bot = api("hostbot")
    assert feed(bot) == [3, 1]
    assert numbers(bot.get(f"/t/{pm}.json")) == [1, 3]
    assert bot.get(f"/posts/{late.id}.json").status_code == 404
    clock.advance(seconds=3)
    assert feed(bot) == [3, 2, 1]
