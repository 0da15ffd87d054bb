"""Edits, versions and deletions."""

import pytest

from forum_host.sandbox import Denied


@pytest.fixture
def post(forum, pm):
    return forum.reply("ann", pm, "I protect Boris.")


def edit(client, post, raw):
    return client.put(f"/posts/{post.id}.json", json={"post": {"raw": raw}})


def test_a_quick_small_edit_makes_no_version(api, clock, post):
    clock.advance(seconds=299)
    edited = edit(api("ann"), post, "I protect Cyril.").json["post"]
    assert (edited["version"], edited["updated_at"]) == (1, "2030-01-05T12:04:59.000Z")


def test_a_large_edit_makes_a_version(forum, post):
    assert forum.edit("ann", post.id, post.raw + " Really." * 13).version == 2


def test_a_later_edit_makes_a_version_that_an_undo_drops(api, clock, post):
    clock.advance(seconds=301)
    assert edit(api("ann"), post, "I protect Cyril.").json["post"]["version"] == 2
    assert api("hostbot").get(f"/posts/{post.id}.json?version=1").json["raw"] == "I protect Boris."
    assert edit(api("ann"), post, "I protect Boris.").json["post"]["version"] == 1


def test_unchanged_text_is_no_edit(forum, clock, post):
    clock.advance(hours=1)
    assert forum.edit("ann", post.id, "I protect Boris.\n").updated_at == post.created_at


def test_refused_edits(api, forum, clock, pm, post):
    assert edit(api("ann"), post, "short").status_code == 422
    assert edit(api("ann"), forum.posts("ann", pm)[0], "You are the mafia.").status_code == 403
    clock.advance(hours=25)
    assert edit(api("ann"), post, "I protect Cyril.").status_code == 422
    assert post.raw == "I protect Boris."


def test_archiving_stops_edits_and_closing_does_not(forum, pm, post):
    forum.set_status("hostbot", pm, "closed", True)
    assert forum.edit("ann", post.id, "I protect Cyril.").raw == "I protect Cyril."
    forum.set_status("hostbot", pm, "archived", True)
    with pytest.raises(Denied):
        forum.edit("ann", post.id, "I protect nobody.")


def test_edits_run_out_even_without_rate_limits(api, clock, post):
    for number in range(31):
        clock.advance(minutes=10)
        response = edit(api("ann"), post, f"Board number {number}")
    assert (response.status_code, post.version) == (429, 31)
    assert response.json["extras"] == {"wait_seconds": 19 * 3600, "time_left": "19 hours"}


def test_an_author_leaves_a_stub_and_can_recover_it(api, post):
    assert api("ann").delete(f"/posts/{post.id}.json").status_code == 200
    stub = api("hostbot").get(f"/posts/{post.id}.json").json
    assert stub["raw"] == "(post deleted by author)"
    assert (stub["user_deleted"], stub["deleted_at"], stub["version"]) == (True, None, 2)
    recovered = api("ann").put(f"/posts/{post.id}/recover").json
    assert (recovered["raw"], recovered["user_deleted"]) == ("I protect Boris.", False)


@pytest.mark.parametrize("cause", ["old stub", "staff", "leader", "account"])
def test_a_trashed_post_is_for_staff_only(api, forum, clock, pm, post, cause):
    forum.invite("hostbot", pm, "boris")
    if cause == "leader":
        forum.change_user("ann", trust_level=4)
    if cause == "account":
        forum.delete_user("ann")
    else:
        forum.delete("hostbot" if cause == "staff" else "ann", post.id)
    if cause == "old stub":
        clock.advance(hours=24)
    bot = api("hostbot")
    assert post.id not in [p["id"] for p in bot.get("/private-posts.json").json["private_posts"]]
    assert bot.get(f"/posts/{post.id}.json").json["deleted_at"]
    assert bot.get(f"/t/{pm}/posts.json?post_ids[]={post.id}").json["post_stream"]["posts"]
    assert api("boris").get(f"/posts/{post.id}.json").status_code == 404


def test_a_rename_rewrites_mentions_silently(forum, clock, pm):
    post = forum.reply("ann", pm, "Not @boris_two, but @Boris.")
    clock.advance(hours=1)
    forum.rename("boris", "bo_ris")
    assert post.raw == "Not @boris_two, but @bo_ris."
    assert (post.version, post.updated_at) == (1, post.created_at)


def test_a_new_title(api, topic):
    title = {"title": "Mafia for seven: day two"}
    assert api("ann").put(f"/t/-/{topic}.json", data=title).status_code == 403
    changed = api("hostbot").put(f"/t/-/{topic}.json", data=title).json["basic_topic"]
    assert changed["slug"] == "mafia-for-seven-day-two"
