"""What the forum accepts as a new post."""

import pytest

from forum_host.sandbox import Denied

NEW_PM = {
    "title": "Night one",
    "raw": "I protect Boris.",
    "archetype": "private_message",
    "target_recipients": "hostbot",
}


def reply(client, topic_id, raw, **params):
    return client.post("/posts.json", data={"topic_id": topic_id, "raw": raw, **params})


@pytest.mark.parametrize("encoding", ["data", "json"])
@pytest.mark.parametrize("path", ["/posts", "/posts.json"])
def test_a_new_pm_comes_back_as_a_bare_post(api, encoding, path):
    response = api("ANN").post(path, **{encoding: NEW_PM})
    assert response.content_type == "application/json; charset=utf-8"
    assert response.headers["Date"] == "Sat, 05 Jan 2030 12:00:00 GMT"
    assert response.json["username"] == "ann"
    assert response.json["cooked"] == "<p>I protect Boris.</p>"
    assert response.json["created_at"] == "2030-01-05T12:00:00.000Z"


@pytest.mark.parametrize(
    ("raw", "error"),
    [
        ("vote bob", "Body is too short (minimum is 10 characters)"),
        ("vote <!-- padding padding -->", "too short"),
        ("BUY 5 YES BOB", "seems unclear"),
        ("aaaaaaaaaaaa", "seems unclear"),
        ("?!?! ... ?!?!", "seems unclear"),
        ("word " * 7000, "limited to 32000"),
        (" ".join(f"@user{n}" for n in range(11)), "mention 10"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_body_is_refused(api, pm, raw, error):
    response = reply(api("ann"), pm, raw)
    assert (response.status_code, response.json["action"]) == (422, "create_post")
    assert error in response.json["errors"][0]


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"target_recipients": "hostbot, boris"}, 422),
        ({"target_recipients": "nobody", "skip_validations": "true"}, 422),
        ({"title": "x"}, 422),
        ({"external_id": "no spaces"}, 422),
        ({"topic_id": 1}, 422),
        ({"topic_id": "one"}, 400),
        ({"raw": " "}, 400),
        ({"raw": "a lone surrogate \ud800"}, 400),
    ],
)
def test_a_bad_pm_leaves_nothing_behind(api, forum, change, status):
    assert api("ann").post("/posts.json", json=NEW_PM | change).status_code == status
    assert forum.topics("ann") == []


def test_only_a_lower_case_true_skips_validations(api, pm):
    assert reply(api("ann"), pm, "ok", skip_validations="True").status_code == 422
    assert reply(api("ann"), pm, "ok", skip_validations="true").status_code == 200


def test_public_titles_are_tidied_and_unique(forum, topic):
    with pytest.raises(Denied, match="already been used"):
        forum.create_topic("ann", "MAFIA  FOR SEVEN...", "Another game, the same name.")


def test_the_memo_replays_for_two_minutes_and_repeats_are_refused_for_five(api, clock, pm):
    ann = api("ann")
    first = reply(ann, pm, "I protect Boris.").json
    assert reply(ann, pm, "I protect Boris.").json == first
    clock.advance(seconds=290)
    assert "too similar" in reply(ann, pm, "I protect Boris.").json["errors"][0]
    clock.advance(seconds=20)
    assert reply(ann, pm, "I protect Boris.").status_code == 422  # the memo keeps refusals too
    clock.advance(seconds=120)
    assert reply(ann, pm, "I protect Boris.").json["post_number"] == 3


def test_a_repeated_external_id_makes_no_second_topic(api, clock):
    params = NEW_PM | {"external_id": "Game-1", "target_recipients": "ann"}
    bot = api("hostbot")
    bot.post("/posts.json", data=params)
    clock.advance(minutes=3)
    assert bot.post("/posts.json", data=params | {"skip_validations": "true"}).status_code == 500
    assert "already been taken" in bot.post("/posts.json", data=params).json["errors"][0]
    found = bot.get("/t/external_id/game-1.json")
    assert (found.status_code, found.location) == (301, "http://localhost/t/night-one/1.json")
    assert api("boris").get("/t/external_id/game-1.json").status_code == 403
    assert bot.get("/t/external_id/game-2.json").status_code == 404


def test_a_closed_topic_takes_posts_from_staff_only(api, topic):
    close = {"status": "closed", "enabled": "true"}
    assert api("ann").put(f"/t/{topic}/status", data=close).status_code == 403
    for _ in range(2):
        api("hostbot").put(f"/t/{topic}/status", data=close)
    assert (
        reply(api("ann"), topic, "Let me in, please!", skip_validations="true").status_code == 422
    )
    assert reply(api("hostbot"), topic, "Day one has now begun.").json["post_number"] == 3


def test_a_fourth_reply_in_a_row_is_refused(forum, topic):
    for number in range(3):
        forum.reply("ann", topic, f"This is my thought number {number}.")
    with pytest.raises(Denied, match="consecutive"):
        forum.reply("ann", topic, "And one more thing to add.")


def test_the_review_queue_holds_public_posts_but_no_pms(api, forum, topic, pm):
    forum.change_user("ann", needs_approval=True)
    held = reply(api("ann"), topic, "This waits for a moderator.", skip_validations="true")
    assert held.status_code == 200
    assert held.json == {"action": "enqueued", "success": True, "pending_count": 1}
    assert len(forum.posts(None, topic)) == 1
    assert reply(api("ann"), pm, "This goes straight through.").json["post_number"] == 2


def test_only_staff_can_skip_blocked_words(api, forum, pm):
    forum.block_words("lynch")
    assert reply(api("ann"), pm, "Lynch him now", skip_validations="true").status_code == 422
    assert reply(api("hostbot"), pm, "Lynch him now").status_code == 422
    assert reply(api("hostbot"), pm, "Lynch him now", skip_validations="true").status_code == 200


def test_a_new_user_can_answer_a_pm_but_not_start_one(forum, pm):
    forum.change_user("ann", trust_level=0)
    assert forum.reply("ann", pm, "Thanks, got it.").post_number == 2
    with pytest.raises(Denied, match="cannot send"):
        forum.create_pm("ann", ["hostbot"], "Hello", "Is anyone there?")


def test_a_pm_closes_at_500_posts(forum, pm):
    for number in range(499):
        forum.reply("ann", pm, f"Trade number {number}")
    assert forum.posts("ann", pm)[-1].action_code == "closed.enabled"
    with pytest.raises(Denied, match="Something has gone wrong"):
        forum.reply("ann", pm, "One trade too many")


def test_a_full_quote_of_the_previous_post_is_edited_out(forum, pm):
    quote = '[quote="hostbot, post:1, topic:1"]\n{}\n[/quote]\n\nUnderstood, thanks.'
    full = forum.reply("ann", pm, quote.format("You are the doctor."))
    assert (full.raw, full.version) == ("Understood, thanks.", 2)
    assert full.updated_at > full.created_at
    assert forum.reply("ann", pm, quote.format("Understood")).version == 1
