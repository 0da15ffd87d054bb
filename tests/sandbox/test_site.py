"""Keys, accounts, limits, uploads and the server."""

import io
from urllib.parse import urlsplit

import pytest
import requests
from pydiscourse import DiscourseClient

from forum_host.sandbox import Denied, serve

limited = pytest.mark.parametrize("rate_limits", [True])


def test_a_wrong_key_or_name_is_refused(api):
    wrong_key = api(None).get("/about.json", headers={"Api-Key": "no", "Api-Username": "ann"})
    assert (wrong_key.status_code, wrong_key.json["error_type"]) == (403, "invalid_access")
    assert api("nobody").get("/about.json").status_code == 403


def test_what_a_host_checks_before_a_game(api):
    bot = api("hostbot")
    me = bot.get("/u/hostbot.json").json["user"]
    assert (me["moderator"], me["admin"]) == (True, False)
    assert bot.get("/about.json").json["about"]["version"] == "3.5.0.beta9-dev"
    assert bot.get("/c/1/show.json").json["category"]["permission"] == 1
    assert bot.get("/c/2/show.json").status_code == bot.get("/u/nobody.json").status_code == 404


def test_a_suspended_user_is_locked_out(api, forum, clock):
    forum.suspend("ann")
    assert api(None).get("/u/ann.json").json["user"]["suspended_till"].startswith("2031")
    assert api("ann").get("/latest.json").status_code == 403
    with pytest.raises(Denied, match="not accepting"):
        forum.create_pm("boris", ["ann"], "Hello", "Are you still there?")
    forum.suspend("ann", until=clock())
    assert "suspended_till" not in api("ann").get("/u/ann.json").json["user"]


@pytest.mark.parametrize("name", ["", "two words", "dot.", "a..b", "ANN", "system", "<b>x</b>"])
def test_a_bad_or_taken_username_is_refused(forum, name):
    with pytest.raises(Denied, match="username"):
        forum.add_user(name)


@limited
def test_only_the_bot_spends_the_keys_sixty_a_minute(api, clock):
    bot, ann = api("hostbot"), api("ann")
    assert {c.get("/about.json").status_code for c in [ann] * 61 + [bot] * 60} == {200}
    clock.advance(seconds=48)
    refused = bot.get("/about.json")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "12")
    assert refused.headers["Discourse-Rate-Limit-Error-Code"] == "admin_api_key_rate_limit"
    assert refused.json["extras"]["wait_seconds"] == 12
    clock.advance(seconds=12)
    assert bot.get("/about.json").status_code == 200


@limited
def test_the_address_limit_answers_in_plain_text(api, forum):
    guest, bot = api(None), api("hostbot")
    assert [guest.get("/about.json").status_code for _ in range(51)] == [200] * 50 + [429]
    assert bot.get("/about.json").status_code == 200
    forum.throttle(7)
    refused = bot.get("/about.json")
    assert (refused.mimetype, refused.headers["Retry-After"]) == ("text/plain", "7")


@limited
def test_a_player_posts_once_in_five_seconds(forum, clock, pm):
    forum.reply("ann", pm, "My first trade")
    with pytest.raises(Denied, match="5 seconds"):
        forum.reply("ann", pm, "My second trade")
    clock.advance(seconds=5)
    assert forum.reply("ann", pm, "My second trade").post_number == 3


def test_read_only_mode(api, forum, pm):
    forum.read_only = True
    assert api("ann").get(f"/t/{pm}.json").headers["Discourse-Readonly"] == "true"
    refused = api("hostbot").post("/posts.json", data={"topic_id": pm, "raw": "Are you there?"})
    assert (refused.status_code, refused.json["error_type"]) == (503, "read_only")


def test_uploads(api, forum, pm, png):
    def upload(content, name):
        form = {"upload_type": "composer", "file": (io.BytesIO(content), name)}
        return api("hostbot").post("/uploads.json", data=form)

    chart = upload(png, "chart.png").json
    assert (chart["width"], chart["height"]) == (30, 20)
    assert upload(png, "again.png").json["id"] == chart["id"]
    assert chart["url"] in forum.reply("hostbot", pm, f"![chart]({chart['short_url']})").cooked
    assert api(None).get(chart["url"]).data == api(None).get(chart["short_path"]).data == png
    assert upload(b"", "a.png").status_code == upload(b"text", "a.png").status_code == 422
    assert upload(png, "chart.html").status_code == 422


def test_pydiscourse_works_under_a_subfolder(forum):
    with serve(forum, subfolder="/forum") as url:
        client = DiscourseClient(url, "hostbot", forum.api_key, timeout=5)
        post = client.create_post(
            "The game begins at noon.", 1, title="Mafia for seven", external_id="game"
        )
        client.update_post(post["id"], "The game begins at dusk.")
        client.update_topic_status(post["topic_id"], "closed", True)
        assert client.user("ann")["trust_level"] == 1
        found = requests.get(f"{url}/t/external_id/game.json?include_raw=true", timeout=5)
    assert found.url == f"{url}/t/mafia-for-seven/1.json?include_raw=true"
    assert found.headers["Date"] == "Sat, 05 Jan 2030 12:00:00 GMT"
    assert found.json()["closed"]
    assert found.json()["post_stream"]["posts"][0]["raw"] == "The game begins at dusk."


def test_a_port_in_use_raises(forum):
    with serve(forum) as url, pytest.raises(OSError), serve(forum, urlsplit(url).port):
        pass
