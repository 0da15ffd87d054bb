"""The adapter, against replies written after Discourse's source."""

import logging
from datetime import timedelta
from email.utils import format_datetime
from urllib.parse import parse_qs

import pytest
import requests
import responses
from responses import matchers

from forum_host.discourse.account import AccountError, check_account
from forum_host.discourse.errors import (
    AsVisitor,
    KeyRefused,
    NoAnswer,
    NotNow,
    Queued,
    Refused,
    TooOften,
)
from forum_host.discourse.feed import Walk
from forum_host.discourse.forum import Forum
from tests.rig import VirtualClock

URL = "https://forum.example/community"
FEED = f"{URL}/private-posts.json"
KEY = "a-very-secret-key"


@pytest.fixture(autouse=True)
def http():
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:
        yield mock


@pytest.fixture
def clock():
    return VirtualClock()


@pytest.fixture
def forum(clock):
    return Forum(URL, "hostbot", KEY, 45, clock)


def post(post_id, raw="Hello there"):
    at = (VirtualClock().now() + timedelta(seconds=post_id)).isoformat()
    times = {"created_at": at, "updated_at": at}
    return {"id": post_id, "topic_id": 9, "post_number": post_id, "raw": raw, **times}


def serve_feed(http, newest):
    for top in range(newest, -1, -50):
        query = {"before": top + 1} if top != newest else {}
        page = [post(post_id) for post_id in range(top, max(0, top - 50), -1)]
        http.get(FEED, json={"private_posts": page}, match=[matchers.query_param_matcher(query)])


def test_a_pm_is_sent_in_the_forms_that_discourse_reads(http, forum):
    http.post(f"{URL}/posts", json=post(5))
    assert forum.start_pm("Role", "You are a townie", "abc", ["ann", "hana"]).id == 5
    request = http.calls[0].request
    assert (request.headers["Api-Key"], request.headers["Api-Username"]) == (KEY, "hostbot")
    assert request.req_kwargs["timeout"] == (5, 25)
    assert parse_qs(request.body) == {
        "title": ["Role"],
        "raw": ["You are a townie"],
        "archetype": ["private_message"],
        "target_recipients": ["ann,hana"],
        "external_id": ["abc"],
        "skip_validations": ["true"],
    }


def test_opening_a_topic_sends_false(http, forum):
    http.put(f"{URL}/t/9/status", json={"success": "OK"})
    forum.set_closed(9, False)
    assert parse_qs(http.calls[0].request.body)["enabled"] == ["false"]


@pytest.mark.parametrize(
    ("known_id", "floor", "pages"), [(170, 999, 1), (100, 999, 2), (170, 75, 3), (0, 999, 4)]
)
def test_a_walk_pages_back_as_far_as_it_must(http, forum, clock, known_id, floor, pages):
    serve_feed(http, 180)
    walk = Walk(known_id, clock.now(), clock.now() + timedelta(seconds=floor))
    walk.finish(forum)
    assert len(http.calls) == pages
    assert sorted(walk.posts) == list(range(max(1, 181 - 50 * pages), 181))


def test_a_walk_goes_on_where_the_budget_stopped_it(http, clock):
    serve_feed(http, 180)
    forum, began = Forum(URL, "hostbot", KEY, 3, clock), clock.now()
    walk = Walk(0, began, began)
    with pytest.raises(NotNow) as stop:
        walk.finish(forum)
    assert (len(http.calls), stop.value.wait, clock.seconds) == (3, 60, 0)
    clock.sleep(60)
    walk.finish(forum)
    assert (len(http.calls), len(walk.posts), walk.began) == (4, 180, began)


@pytest.mark.parametrize(
    "reply",
    [
        {"body": "Slow down", "headers": {"Retry-After": "12"}},
        {"json": {"errors": ["Slow down"], "extras": {"wait_seconds": 12}}},
    ],
)
def test_a_429_stops_all_requests_without_sleeping(http, forum, clock, reply):
    http.get(FEED, status=429, **reply)
    http.get(FEED, json={"private_posts": []})
    for _ in range(2):
        with pytest.raises(NotNow):
            forum.private_posts(None)
    assert (len(http.calls), clock.seconds) == (1, 0)
    clock.sleep(13)
    assert forum.private_posts(None) == []


def test_a_limit_on_one_kind_of_write_leaves_the_rest_alone(http, forum):
    http.put(f"{URL}/posts/5", status=429, json={"extras": {"wait_seconds": 80_000}})
    http.post(f"{URL}/posts", json=post(6))
    with pytest.raises(TooOften) as limit:
        forum.edit(5, "The board")
    assert limit.value.wait > 80_000
    assert forum.reply(9, "A receipt").id == 6


def test_read_only_mode_stops_writes_only(http, forum):
    http.post(f"{URL}/posts", status=503, json={"errors": ["No"], "error_type": "read_only"})
    http.get(FEED, json={"private_posts": []})
    for _ in range(2):
        with pytest.raises(NotNow):
            forum.reply(9, "A receipt")
    assert forum.private_posts(None) == []
    assert len(http.calls) == 2


@pytest.mark.parametrize(
    "reply",
    [
        {"status": 502, "body": "<h1>Bad Gateway</h1>"},
        {"status": 500, "json": {"status": 500}},
        {"status": 503, "body": "<h1>Service Unavailable</h1>"},
        {"status": 503, "json": {"errors": [{"code": 503, "message": "A proxy gave up"}]}},
        {"status": 200, "body": "<h1>Please sign in to the wifi</h1>"},
        {"status": 200, "json": {"something": "else"}},
        {"body": requests.ReadTimeout()},
    ],
)
def test_a_write_without_a_proper_answer_may_have_happened(http, forum, reply):
    http.post(f"{URL}/posts", **reply)
    with pytest.raises(NoAnswer):
        forum.reply(9, "A receipt")


def test_an_outage_is_met_with_longer_and_longer_waits(http, forum, clock):
    http.get(FEED, body=requests.ConnectTimeout())
    waits = []
    for _ in range(9):
        with pytest.raises(NotNow) as outage:
            forum.private_posts(None)
        waits.append(outage.value.wait)
        clock.sleep(outage.value.wait)
    assert waits == [0.5, 1, 2, 4, 8, 16, 32, 60, 60]


def test_a_refusal_and_the_review_queue_are_told_apart(http, forum):
    http.post(f"{URL}/posts", status=422, json={"errors": ["Body has a blocked word"]})
    http.post(f"{URL}/posts", json={"action": "enqueued", "success": True})
    with pytest.raises(Refused) as refusal:
        forum.reply(9, "A receipt")
    assert (refusal.value.reason, str(refusal.value)) == ("Body has a blocked word", "HTTP 422")
    with pytest.raises(Queued):
        forum.reply(9, "A receipt")


def test_an_external_id_is_read_from_the_redirect(http, forum):
    location = {"Location": f"{URL}/t/mafia-7/42.json?page=1"}
    http.get(f"{URL}/t/external_id/there.json", status=301, headers=location)
    http.get(f"{URL}/t/external_id/absent.json", status=404, json={"errors": ["No"]})
    http.get(FEED, json={"private_posts": []})
    assert (forum.topic_id("there"), len(http.calls)) == (42, 1)
    assert forum.topic_id("absent") is None


def test_the_forums_clock_overrules_the_machines(http, forum, clock):
    behind = clock.now() - timedelta(minutes=7)
    http.get(FEED, json={"private_posts": []}, headers={"Date": format_datetime(behind, True)})
    walk = Walk(0, behind, behind)
    walk.finish(forum)
    clock.sleep(3)
    assert (walk.began, forum.now()) == (behind, behind + timedelta(seconds=3))


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ({"json": {"user": {"id": 1, "username": "hostbot", "admin": True}}}, "everyone's PMs"),
        ({"status": 403, "json": {"errors": ["Invalid key"]}}, "refuses the API key"),
        ({"status": 404, "json": {"errors": ["No"]}}, "no user hostbot"),
        ({"status": 301, "headers": {"Location": "https://new.example"}}, "new.example"),
    ],
)
def test_an_unfit_account_is_refused(http, forum, reply, words):
    http.get(f"{URL}/u/hostbot.json", **reply)
    http.get(FEED, **reply)
    with pytest.raises(AccountError, match=words):
        check_account(forum)


def test_neither_a_body_nor_the_key_is_logged(http, forum, caplog):
    caplog.set_level(logging.DEBUG)
    http.get(FEED, json={"private_posts": [post(1, "/kill ann")]})
    assert forum.private_posts(None)[0].raw == "/kill ann"
    assert caplog.text
    assert "kill" not in caplog.text
    assert KEY not in caplog.text


def test_a_hidden_topic_is_gone_but_a_refused_key_is_not_taken_for_that(http, forum):
    http.get(f"{URL}/t/9/posts.json", status=403, json={"errors": ["No"]})
    http.get(FEED, json={"private_posts": []})
    assert forum.posts_after(9, 3) == []
    http.replace("GET", FEED, status=403, json={"errors": ["No"]})
    with pytest.raises(KeyRefused):
        forum.posts_after(9, 3)


def test_a_refused_key_is_told_from_a_missing_right(http, forum, clock):
    http.put(f"{URL}/t/9/status", status=403, json={"error_type": "invalid_access"})
    http.get(FEED, status=403, json={"error_type": "invalid_access"})
    with pytest.raises(KeyRefused) as outage:
        forum.set_closed(9, False)
    assert forum._client.key_is_refused and not isinstance(outage.value, Refused)
    clock.sleep(outage.value.wait)
    http.replace("GET", FEED, json={"private_posts": []})
    assert forum.private_posts(None) == [] and not forum._client.key_is_refused
    with pytest.raises(Refused):
        forum.set_closed(9, False)


@pytest.mark.parametrize("status", [403, 404])
def test_one_answer_as_to_a_visitor_makes_nothing_gone(http, forum, status):
    http.get(f"{URL}/posts/5.json", status=status, json={"errors": ["No"]})
    http.get(f"{URL}/posts/5.json", json=post(5))
    http.get(FEED, json={"private_posts": []})
    assert forum.post(5).id == 5


@pytest.mark.parametrize(
    "reply",
    [
        {"status": 404, "json": {"error_type": "not_found"}},
        {"status": 403, "json": {"error_type": "not_logged_in"}},
        {"json": {"user": {"id": 3, "username": "ann"}}, "headers": {"Set-Cookie": "dosp=1"}},
    ],
)
def test_nothing_is_believed_while_the_forum_takes_us_for_a_visitor(http, forum, reply):
    http.get(f"{URL}/u/ann.json", **reply)
    http.get(FEED, status=404, json={"error_type": "not_found"})
    with pytest.raises(AsVisitor):
        forum.user("ann")


def test_gone_is_learnt_even_at_one_request_a_minute(http, clock):
    http.get(f"{URL}/u/ann.json", status=404, json={})
    http.get(FEED, json={"private_posts": []})
    forum = Forum(URL, "hostbot", KEY, 1, clock)
    assert forum.patiently(lambda: forum.user("ann"), longest=200) is None
    assert ["ann" in call.request.url for call in http.calls] == [True, False, True]


def test_a_read_shows_that_the_forum_is_read_only(http, forum, clock):
    http.get(FEED, json={"private_posts": []}, headers={"Discourse-Readonly": "true"})
    http.get(FEED, json={"private_posts": []})
    assert forum.read_only_at is None
    for _ in range(2):
        forum.private_posts(None)
        clock.sleep(10)
    assert forum.read_only_at == clock.now() - timedelta(seconds=20)


def test_a_topics_first_post_is_read_from_its_first_page(http, forum):
    http.get(f"{URL}/t/9.json", json={"post_stream": {"posts": [post(1), post(2)]}})
    assert [one.post_number for one in forum.posts_after(9, 0)] == [1, 2]
