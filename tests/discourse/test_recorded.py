"""The adapter, given a real forum's answers at the addresses where they were recorded."""

import re
from concurrent.futures import Future
from urllib.parse import parse_qsl, urlsplit

import pytest
import responses

from forum_host.discourse.bus import Change, Ring
from forum_host.discourse.errors import (
    AsVisitor,
    KeyRefused,
    NoAnswer,
    NotNow,
    Queued,
    Refused,
    TooOften,
)
from forum_host.discourse.forum import Forum
from tests.discourse.recordings import NAMES, RECORDED, filled
from tests.rig import VirtualClock

URL = "https://forum.example"
TOPIC, PM, POST = NAMES["topic"], NAMES["pm"], NAMES["post"]


def at_once(places, poll):
    answer = Future()
    answer.set_result(poll())
    return answer


@pytest.fixture
def http():
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:
        yield mock


@pytest.fixture
def replay(http):
    """Serve these recordings, and give the adapter. It is signed in unless they say otherwise."""

    def replay(*names):
        for name in [*names, "the feed"]:
            one = RECORDED[name]
            path = one["path"].format_map(NAMES)
            is_any_client = path.startswith("/message-bus")
            pattern = r"/message-bus/\w+/poll" if is_any_client else path.removesuffix(".json")
            address = re.compile(rf"{URL}{pattern}(\.json)?(\?|$)")
            answer = {"json": one["body"], "status": one["status"], "headers": one.get("headers")}
            http.add(one["method"], address, **answer)
        return Forum(URL, "hostbot", "key", 45, VirtualClock(), bus_wait=at_once)

    return replay


def state(topic):
    return topic.is_pm, topic.closed, topic.archived, topic.visible, topic.slow_mode_seconds


def members(topic):
    return {user.username for user in topic.details.allowed_users} | set(topic.groups)


def feed(forum, *fields):
    return [tuple(getattr(post, name) for name in fields) for post in forum.private_posts(None)]


READINGS = {
    "version": (lambda f: f.version(), "3.5.0.beta9-dev"),
    "the bot's own profile": (lambda f: (f.account().id, f.account().moderator), (2, True)),
    "a player, in another letter case": (lambda f: f.user("ANN").username, "ann"),
    "an unknown user": (lambda f: f.user("nosuchuser"), None),
    "user-hidden-sven": (lambda f: f.user("sven").profile_hidden, True),
    "user-hidden-newbie": (lambda f: [g.name for g in f.user("newbie").groups], ["trust_level_0"]),
    "user-without-a-visit": (lambda f: "{size}" in f.user("zoe").avatar_template, True),
    "group-members": (lambda f: [u.id for u in f.group_members("trust_level_4")], [1, 3, 8]),
    "the category": (lambda f: f.category(5).permission, 1),
    "an unknown category": (lambda f: f.category(999), None),
    "a topic by external id": (lambda f: f.topic_id(f"topic-{NAMES['run']}"), TOPIC),
    "external-id-after-approval": (lambda f: f.topic_id("3b7206cf3a66a4f2351e9e1197c181ea"), None),
    "the topic": (lambda f: state(f.topic(TOPIC)), (False, False, False, True, 0)),
    "posts after 3": (lambda f: [p.post_number for p in f.posts_after(TOPIC, 3)], [4, 5]),
    "posts far past the last": (lambda f: f.posts_after(TOPIC, 50), []),
    "an unknown topic": (lambda f: f.topic(999999), None),
    "that PM": (lambda f: f.topic(NAMES["other"]), None),
    "its posts": (lambda f: f.posts_after(NAMES["other"], 1), []),
    "the PM": (lambda f: members(f.topic(PM)), {"hostbot", "hana", "ann"}),
    "topic-deleted-game": (lambda f: f.topic(243), None),
    "topic-deleted-pm": (lambda f: f.topic(70), None),
    "topic-pm-converted-public": (lambda f: f.topic(68).is_pm, False),
    "topic-pm-deleted-user": (lambda f: members(f.topic(193)), {"hostbot", "hana"}),
    "topic-pm-silent-invite": (lambda f: "sam" in members(f.topic(56)), True),
    "topic-pm-with-group": (lambda f: f.topic(57).groups, ["friends"]),
    "topic-small-actions-by-moderator": (
        lambda f: state(f.topic(47)),
        (False, True, True, False, 3600),
    ),
    "topic-hidden-post-nonstaff": (lambda f: [p.raw for p in f.posts_after(47, 12)], [None]),
    "pm-list-sent": (lambda f: [pm.allowed_user_count for pm in f.sent_pms()], [3, 4, 4]),
    "its first version": (lambda f: "[vote]boris" in f.post(POST, 1).raw, True),
    "the deleted post": (lambda f: f.post(POST).removed_at is not None, True),
    "the recovered post": (lambda f: f.post(POST).removed_at, None),
    "an unknown post": (lambda f: f.post(99999999), None),
    "post-edited-by-tl4": (lambda f: (f.post(150).username, f.post(150).version), ("boris", 2)),
    "revision-edited-by-tl4": (
        lambda f: (f.revision(150).editor, f.revision(150).version, f.revision(150).changed_text),
        ("leader", 2, True),
    ),
    "post-hidden-by-flags": (lambda f: f.post(278).hidden, True),
    "post-moved": (lambda f: f.post(152).topic_id, 159),
    "feed-autoclosed-pm": (lambda f: feed(f, "user_id", "action_code"), [(-1, "closed.enabled")]),
    "feed-bot-post-edited-by-tl4": (lambda f: feed(f, "user_id", "version"), [(2, 2)]),
    "feed-edited-by-admin": (lambda f: feed(f, "username", "version"), [("dmitri", 2)]),
    "feed-deleted-by-author": (lambda f: feed(f, "user_deleted"), [(True,)]),
    "feed-recovered-by-author": (lambda f: feed(f, "user_deleted", "version"), [(False, 3)]),
    "feed-moderators-inbox": (lambda f: feed(f, "topic_id")[0], (130,)),
    "feed-whisper": (lambda f: feed(f, "post_type"), [(4,)]),
    "feed-small-actions-membership": (
        lambda f: feed(f, "action_code", "action_code_who")[-1],
        ("invited_group", "friends"),
    ),
}


@pytest.mark.parametrize("name", READINGS)
def test_what_is_read(replay, name):
    read, expected = READINGS[name]
    assert read(replay(name)) == expected


WRITES = {
    "a new topic": lambda f, p: f.start_topic(p["title"], p["raw"], p["external_id"], 5),
    "a new PM": lambda f, p: f.start_pm(p["title"], p["raw"], p["external_id"], ["ann", "hana"]),
    "the bot replies while it is closed": lambda f, p: f.reply(TOPIC, p["raw"]),
    "the board edited": lambda f, p: f.edit(NAMES["board"], p["post[raw]"]),
    "the topic closed": lambda f, p: f.set_closed(TOPIC, True),
    "the topic opened": lambda f, p: f.set_closed(TOPIC, False),
    "someone invited": lambda f, p: f.invite(PM, "boris"),
    "removed": lambda f, p: f.remove(PM, "boris"),
    "bot-leaves-pm": lambda f, p: f.remove(110, "hostbot"),
}


@pytest.mark.parametrize("name", WRITES)
def test_a_write_is_sent_as_it_was_recorded(http, replay, name):
    params = filled(RECORDED[name]["params"], NAMES)
    WRITES[name](replay(name), params)
    (call,) = http.calls
    assert dict(parse_qsl(call.request.body, keep_blank_values=True)) == params


FAILURES = {
    "a wrong key": (lambda f: f.account(), Refused),  # the feed is let through, so it is a right
    "the feed without a key": (lambda f: f.private_posts(None), AsVisitor),
    "its external id used twice": (lambda f: f.start_topic("Title", "Text", "id", 5), NoAnswer),
    "its first post": (lambda f: f.post(NAMES["theirs"]), Refused),
    "invited twice": (lambda f: f.invite(PM, "boris"), Refused),
    "removed twice": (lambda f: f.remove(PM, "boris"), Refused),
    "past the key's 60 requests a minute": (lambda f: f.category(5), NotNow),
    "a second reply at once": (lambda f: f.reply(PM, "Text"), TooOften),
    "limit-talk-basic": (lambda f: f.reply(210, "Text"), TooOften),
    "create-topic-queued": (lambda f: f.start_topic("Title", "Text", "id", 8), Queued),
    "edit-blocked-word-hostbot": (lambda f: f.edit(530, "Text"), Refused),
    "edit-first-post-title-t1": (lambda f: f.edit(283, "Text"), Refused),
    "read-only-bot-post": (lambda f: f.reply(44, "Text"), NotNow),
    "reply-to-deleted-topic": (lambda f: f.reply(243, "Text"), Refused),
    "upload-html": (lambda f: f.upload(b"<p>", "game.html"), Refused),
}


@pytest.mark.parametrize("name", FAILURES)
def test_how_each_failure_is_taken(replay, name):
    ask, kind = FAILURES[name]
    with pytest.raises(kind) as failure:
        ask(replay(name))
    assert failure.type is kind


def test_a_wrong_key_is_refused_everywhere(http, replay):
    http.get(f"{URL}/private-posts.json", status=403, json=RECORDED["a wrong key"]["body"])
    with pytest.raises(KeyRefused):
        replay("a wrong key").account()


def test_a_look_up_is_no_visit(http, replay):
    replay("user-without-a-visit").user("zoe")
    query = urlsplit(http.calls[0].request.url).query
    assert dict(parse_qsl(query)) == RECORDED["user-without-a-visit"]["params"]


@pytest.mark.parametrize(
    ("name", "rings"),
    [
        (
            "bus-reply-and-edit",
            [
                Ring(Change.CREATED, 111, 484),
                Ring(Change.REVISED, 111, 484),
                Ring(Change.CREATED, 111),
            ],
        ),
        ("bus-past-the-limit", [Ring(Change.UNKNOWN, 111), Ring(Change.UNKNOWN)]),
    ],
)
def test_the_bus(http, replay, name, rings):
    bell = replay("bus-places", name).doorbell(2)
    for _ in range(2):
        bell.listen([111])
        heard = bell.rings()
    assert heard == rings and bell.works
    asked = [dict(parse_qsl(call.request.body)) for call in http.calls]
    assert asked == [filled(RECORDED[one]["params"], {}) for one in ("bus-places", name)]
