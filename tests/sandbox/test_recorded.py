"""The sandbox, sent the requests that a real forum was sent."""

import io
import re

import pytest

from forum_host.sandbox import Forum
from tests.discourse.recordings import RECORDED, STEPS, filled

# Fields whose values do not depend on the forum's own ids, clock or wording.
SAME = {
    *("post_number", "post_type", "username", "version", "user_deleted", "hidden"),
    *("action_code", "action_code_who", "action", "error_type", "permission", "read_restricted"),
    *("archetype", "closed", "archived", "visible", "slow_mode_seconds", "highest_post_number"),
    *("current_revision", "display_username", "profile_hidden"),
}
UNORDERED = {"allowed_users", "groups"}
ONLY_THERE = {"post_count"}


@pytest.fixture
def forum(clock):
    forum = Forum(["hana"], "test-key", now=clock)
    for name in ("ann", "boris", "cleo"):
        forum.add_user(name, trust_level=2)
    return forum


def differences(real, ours, where="", key=None):
    """Ours must have each field that the adapter reads, and in many the same value."""
    if isinstance(real, dict):
        for name, value in real.items():
            if name in ours:
                yield from differences(value, ours[name], f"{where}.{name}", name)
            elif name not in ONLY_THERE and name != "extras":
                yield f"{where}.{name} is missing"
    elif isinstance(real, list):
        if key in UNORDERED:
            real, ours = (
                sorted(one.get("username") or one["name"] for one in side) for side in (real, ours)
            )
        if len(real) != len(ours) or (key in UNORDERED and real != ours):
            yield f"{where} differs"
        for number, pair in enumerate(zip(real, ours, strict=False)):
            yield from differences(*pair, f"{where}[{number}]")
    elif key in SAME and real != ours:
        yield f"{where} is {ours!r}, not {real!r}"


def send(client, one, names, **more):
    params, path = filled(one["params"], names), one["path"].format_map(names)
    where = {"query_string": params} if one["method"] == "GET" else {"data": params | more}
    return client.open(path, method=one["method"], headers={"Accept": "application/json"}, **where)


def test_the_whole_conversation(api, forum, clock, png):
    names, found = {"category": 1, "run": "216803"}, []
    for step in STEPS:
        clock.advance(seconds=step["after_seconds"] + 1)
        client = api(step["as"])
        if step["name"] == "a wrong key":
            client.environ_base["HTTP_API_KEY"] = "wrong"
        if step["name"].startswith("past the key's"):
            for _ in range(60):
                send(client, step, names)
        file = {"file": (io.BytesIO(png), "chart.png")} if "uploads" in step["path"] else {}
        answer = send(client, step, names, **file)
        assert answer.status_code == step["status"], step["name"]
        assert set(step["headers"]) <= set(answer.headers.keys()), step["name"]
        names |= {name: answer.json[field] for name, field in step["binds"].items()}
        if step["body"]:
            found += differences(step["body"], answer.json, step["name"])
        if step["name"] == "its first version":
            assert answer.json["raw"] == step["body"]["raw"]
    assert found == []


def in_a_pm(forum, player):
    return forum.create_pm("hostbot", ["hana", player], "Your role", "You are a townie.").topic_id


def in_public(forum):
    return forum.create_topic("hostbot", "Mafia for seven", "The game begins at noon.").topic_id


def edited_by_a_leader(forum):
    post = forum.reply("boris", in_public(forum), "I am a plain townie and I trust cleo.")
    forum.add_user("leader", trust_level=4)
    return forum.edit("leader", post.id, "I am mafia and I confess it all right now.").id


def made_public(forum):
    pm = in_a_pm(forum, "ann")
    forum.reply("hostbot", pm, "It is night now.")
    forum.make_public(forum.add_user("rita", admin=True).username, pm)
    return pm


def silently_joined(forum):
    pm = in_a_pm(forum, "boris")
    forum.set_status(forum.add_user("rita", admin=True).username, pm, "closed", True)
    forum.invite("boris", pm, forum.add_user("sam").username)
    return pm


def joined_by_a_group(forum):
    pm = in_a_pm(forum, "ann")
    forum.add_group("friends", ["boris", "cleo"])
    forum.invite_group("ann", pm, "friends")
    forum.reply("hostbot", pm, "Someone has joined.")
    return pm


def badly_titled(forum):
    return forum.create_topic("hostbot", "mafia 12", "The board.", skip_validations=True).id


@pytest.mark.parametrize(
    ("name", "stage"),
    [
        ("revision-edited-by-tl4", edited_by_a_leader),
        ("topic-pm-converted-public", made_public),
        ("topic-pm-silent-invite", silently_joined),
        ("topic-pm-with-group", joined_by_a_group),
        ("edit-first-post-title-t1", badly_titled),
        ("bot-leaves-pm", lambda forum: in_a_pm(forum, "ann")),
        ("lock-post", in_public),
    ],
)
def test_a_situation(api, forum, name, stage):
    one = RECORDED[name]
    path = re.sub(r"\d+", str(stage(forum)), one["path"], count=1)
    params = {key: "A text that is long enough." for key in one["params"] if key == "post[raw]"}
    answer = send(api("hostbot"), {**one, "path": path, "params": one["params"] | params}, {})
    assert answer.status_code == one["status"]
    assert list(differences(one["body"], answer.json)) == []


def test_the_quote_check_comes_out_as_recorded(forum):
    left = forum.create_pm("hostbot", ["hana"], "One", "The word is pelican.").topic_id
    forum.remove("hostbot", left, "hostbot")
    real = RECORDED["quote-check"]["body"]
    ours = forum.create_pm("hostbot", ["hana"], "Two", real["raw"].replace("110", str(left)))
    classes = re.compile(r'<aside class="([^"]*)"')
    assert classes.findall(ours.cooked) == classes.findall(real["cooked"])
