import re
import socket
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import responses

from forum_host import sandbox
from forum_host.render.catalogue import all_messages
from forum_host.sandbox import refusals
from forum_host.sandbox.actions import quotes
from tests.rig import KEY, PLAYERS

CONFIG, GAME = Path("forum-host.yaml"), Path("correspondence-7.yaml")


@pytest.fixture
def set_up(cli):
    """Serves a sandbox under a subfolder, and does what `init` says to."""
    with ExitStack() as stack:

        def set_up(ahead=timedelta(0), release="3.5"):
            forum = sandbox.Forum(
                ["hana", *PLAYERS],
                KEY,
                release=release,
                rate_limits=False,
                now=lambda: datetime.now(UTC) + ahead,
            )
            url = stack.enter_context(sandbox.serve(forum, subfolder="forum"))
            cli("init", "--url", url, "--game", "correspondence")
            save_key()
            return forum

        yield set_up


def save_key():
    Path("forum-host.key").write_text(f"{KEY}\n")
    Path("forum-host.key").chmod(0o600)


def change(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def lines(result, level):
    return "\n".join(line for line in result.out.splitlines() if line.startswith(level))


@pytest.mark.parametrize("release", ["3.5", "2026"])
@pytest.mark.parametrize("moderator", [False, True])
def test_a_sound_setup_passes_and_nothing_is_written(cli, set_up, release, moderator):
    forum = set_up(release=release)
    forum.change_user("hostbot", moderator=moderator, trust_level=1 if moderator else 4)
    Path("other.yaml").write_text("services: []")
    before = set(Path().iterdir())
    result = cli("doctor")
    assert result.status == 0 and "Failures: 0. Warnings: 0." in result.out
    assert "feed" in lines(result, "ok") and str(GAME) in lines(result, "ok")
    assert KEY not in result.out and "Send this" not in result.out
    assert set(Path().iterdir()) == before and not forum.tables.posts
    assert cli("start", GAME).status == 0
    assert "only its owner can read forum-host.db" in cli("doctor").out


@pytest.mark.parametrize(
    ("path", "advice"), [("", "with any subfolder"), ("/forum/c/games/1", "/forum. Set forum.url")]
)
def test_a_wrong_path(cli, set_up, path, advice):
    set_up()
    change(CONFIG, '/forum"', f'{path}"')
    result = cli("doctor")
    assert result.status == 1 and advice in lines(result, "FAILED")
    assert "is in order" in result.out


@pytest.mark.parametrize(
    ("reply", "advice"),
    [
        (
            {"status": 301, "headers": {"Location": "https://new.test/talk/about.json"}},
            "redirects to https://new.test/talk. Set",
        ),
        ({"body": "<html>A blog</html>"}, "does not answer as Discourse"),
        ({"json": {"hello": 1}}, "does not answer as Discourse"),
    ],
)
@responses.activate
def test_another_site_never_gets_the_key(cli, reply, advice):
    responses.get("http://old.test/about.json", **reply)
    cli("init", "--url", "http://old.test")
    save_key()
    result = cli("doctor")
    assert result.status == 1 and advice in lines(result, "FAILED")
    assert "Use https" in lines(result, "warning")
    assert [call.request.headers.get("Api-Key") for call in responses.calls] == [None]


@responses.activate
def test_a_forum_for_members_only_whose_feed_is_refused(cli):
    url, account = "https://club.test", {"id": 1, "username": "hostbot", "moderator": True}
    responses.get(f"{url}/about.json", status=403)
    responses.get(f"{url}/about.json", json={"about": {"version": "2026.1.0"}})
    responses.get(f"{url}/u/hostbot.json", json={"user": account})
    responses.get(f"{url}/private-posts.json", status=403)
    responses.get(f"{url}/site/settings.json", status=404)
    cli("init", "--url", url, "--game", "correspondence")
    GAME.unlink()
    save_key()
    result = cli("doctor")
    assert "refuses visitors" in lines(result, "warning")
    assert "global scope" in lines(result, "FAILED") and "Failures: 1." in result.out
    assert "2026.1.0" in lines(result, "ok")


@responses.activate
def test_the_example_address_is_not_tried(cli):
    cli("init")
    assert "only an example" in lines(cli("doctor"), "FAILED")
    assert not responses.calls


def test_a_forum_that_is_down(cli):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        cli("init", "--url", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert "cannot be reached" in lines(cli("doctor"), "FAILED")


@pytest.mark.parametrize(("key", "problem"), [("", "no API key"), ("wrong", "refuses the API key")])
def test_names_are_checked_even_without_a_good_key(cli, set_up, key, problem):
    set_up()
    Path("forum-host.key").write_text(key)
    change(GAME, "boris", "borris")
    failures = lines(cli("doctor"), "FAILED")
    assert problem in failures and "no user borris" in failures


def test_an_admin_is_refused_and_its_feed_left_alone(cli, set_up):
    set_up().change_user("hostbot", admin=True)
    result = cli("doctor")
    assert result.status == 1 and "is an admin" in result.out
    assert "feed" not in lines(result, "ok")


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (4, {"mutes", "posted anew"}),
        (2, {"mutes", "posted anew", "stays open"}),
        (1, {"mutes", "posted anew", "stays open", "in a new one"}),
        (0, {"cannot start PMs"}),
    ],
)
def test_a_lesser_account(cli, set_up, level, expected):
    set_up().change_user("hostbot", moderator=False, trust_level=level)
    result = cli("doctor")
    every = {"mutes", "posted anew", "stays open", "in a new one", "cannot start PMs"}
    assert {words for words in every if words in result.out} == expected
    assert result.status == (level == 0)
    assert ("private again" in result.out) == (level > 0)


@pytest.mark.parametrize(
    ("version", "level"),
    [
        ("3.3.4", "FAILED"),
        ("3.4.0.beta3", "FAILED"),
        ("3.4.0.beta4-dev", "warning"),
        ("unknown", "warning"),
        ("3.4.0.beta4", "ok"),
        ("3.4.0", "ok"),
        ("3.5.0.beta1-dev", "ok"),
        ("2026.1.0-latest", "ok"),
    ],
)
def test_versions(cli, set_up, version, level):
    set_up().settings.version = version
    assert f"{level:<8} version" in cli("doctor").out


def test_warnings_do_not_fail(cli, set_up):
    set_up(ahead=timedelta(minutes=-10))
    for name in ("forum-host.key", "forum-host.db"):
        Path(name).touch()
        Path(name).chmod(0o644)
    change(CONFIG, "minute: 45", "minute: 100")
    result = cli("doctor")
    assert result.status == 0
    for words in ("seconds behind", "go= forum-host.key", "go= forum-host.db", "share 60"):
        assert words in lines(result, "warning")
    assert Path("forum-host.db").stat().st_mode & 0o777 == 0o644


def test_every_fault_of_every_game_file_is_named(cli, set_up):
    set_up().suspend("dina")
    Path("words/hosting").mkdir(parents=True)
    Path("words/hosting/board.md.j2").write_text("{% if %}")
    Path("worded.yaml").write_text(f"{GAME.read_text()}templates: words\n")
    Path("broken.yml").write_text("rules: [market")
    change(GAME, "category: 1", "category: 9")
    change(GAME, "ann, boris", "anne, hostbot")
    failures = lines(cli("doctor"), "FAILED")
    for words in ("no category 9", "no user anne", "hostbot is the daemon's", "dina is suspended"):
        assert words in failures
    assert "board.md.j2, line 1" in failures and "broken.yml" in failures
    assert "broken.yml" not in cli("doctor", GAME).out


def test_what_will_get_in_the_way_is_foreseen_without_a_profile_view(cli, set_up):
    forum = set_up()
    forum.change_user("hostbot", moderator=False, trust_level=4)
    forum.add_user("nina", new=True)
    forum.change_user("boris", trust_level=0)
    forum.change_user("dina", hides_profile=True)
    forum.add_group("gamers", {"hostbot", "hana", "nina", *PLAYERS} - {"otto"})
    forum.change_category(1, groups=["gamers"], topics_need_approval=True)
    change(GAME, "ann,", "nina,")
    result = cli("doctor")
    found = lines(result, "warning").splitlines()
    for words in ("nina looks new", "boris is at", "otto cannot see", "dina has", "New topics"):
        assert [words in line and "Ask the admin" in line for line in found].count(True) == 1
    assert result.status == 0
    assert len(requested(result)) == 5 and not any(".yaml" in one for one in requested(result))
    assert not any(user.profile_views for user in forum.tables.users.values())


def requested(result):
    return [line[2:] for line in result.out.splitlines() if line.startswith("- ")]


def test_the_request_to_the_admin_shrinks_as_it_is_met(cli, set_up):
    def asked():
        return [" ".join(line.split()[:3]) for line in requested(cli("doctor"))]

    forum = set_up()
    forum.change_user("hostbot", moderator=False, trust_level=1)
    Path("forum-host.key").unlink()
    change(CONFIG, "hostbot", "newbot")
    assert asked() == ["Make an account", "Set newbot to", "Send me a", "Tell me a"]
    change(CONFIG, "newbot", "hostbot")
    assert asked() == ["Set hostbot to", "Send me a"]
    save_key()
    change(GAME, "category: 1", "category: 9")
    assert asked() == ["Set hostbot to", "Let hostbot start"]
    change(GAME, "category: 9", "category: 1")
    forum.change_user("hostbot", trust_level=4)
    forum.change_user("boris", trust_level=0)
    Path("second.yaml").write_text(GAME.read_text())
    assert asked() == ["Raise boris to"]
    forum.change_user("hostbot", admin=True)
    assert asked() == ["Take the admin", "Set hostbot to", "Raise boris to"]


def test_every_warning_about_the_place_or_the_people_has_its_request():
    keys = all_messages()
    warnings = [key for key in keys if key.startswith("alerts.forum_warning.")]
    lacking = [key for key in warnings if f"doctor.ask.{key}" not in keys]
    assert lacking == ["alerts.forum_warning.no_moderator"]


@pytest.mark.parametrize("is_needed", [True, False])
def test_approval_by_group_is_foreseen(cli, set_up, is_needed):
    forum = set_up(release="2026")
    forum.change_user("hostbot", moderator=False, trust_level=4)
    forum.add_group("regulars", ["ann"])
    approval = {"topics_need_approval": is_needed, "replies_need_approval": is_needed}
    forum.change_category(1, **approval, except_groups=["regulars"])
    warnings = lines(cli("doctor"), "warning")
    assert "topics in Mafia" in warnings and "eplies in Mafia" in warnings


@pytest.mark.parametrize("release", ["3.5", "2026"])
def test_on_a_forum_that_translates_the_preference_is_named(cli, set_up, release):
    forum = set_up(release=release)
    forum.settings.content_localization_enabled = True
    assert "automatically_translate" in lines(cli("doctor"), "warning")
    if release == "2026":
        forum.change_user("hostbot", automatically_translate=False)
        assert "Warnings: 0." in cli("doctor").out


def test_a_title_that_would_stop_the_board_fails(cli, set_up):
    set_up()
    GAME.write_text(re.sub(r"(?m)^title: .*", "title: mafia 12", GAME.read_text()))
    assert "title" in lines(cli("doctor"), "FAILED")


@pytest.mark.parametrize(("mended", "level"), [(False, "warning"), (True, "ok")])
def test_the_live_trial_writes_only_to_the_host(cli, set_up, mended, level):
    forum = set_up()
    forum.settings.quotes_check_access = mended
    result = cli("doctor", "--live")
    assert result.status == 0 and "quote check" in lines(result, level)
    for subject in ("posting", "editing", "uploads"):
        assert f"ok       {subject}" in result.out
    topics = list(forum.tables.topics.values())
    assert all(topic.is_pm for topic in topics)
    assert {user.username for topic in topics for user in topic.members} == {"hostbot", "hana"}
    last = topics[0].posts[-1].raw
    assert ("upgrade" in last) != mended and "[quote" not in last


def test_the_quote_check_does_not_rest_on_the_names_of_classes(cli, set_up, monkeypatch):
    set_up()
    mark = quotes._mark
    monkeypatch.setattr(quotes, "_mark", lambda *quote: mark(*quote) and " --altered")
    assert "can test guesses" in lines(cli("doctor", "--live"), "warning")


@pytest.mark.parametrize("action", ["create_pm", "remove"])
def test_the_live_trial_points_to_a_granular_key(cli, set_up, monkeypatch, action):
    def out_of_scope(*arguments, **options):
        raise refusals.forbidden()

    monkeypatch.setattr(set_up(release="2026"), action, out_of_scope)
    assert "global scope" in cli("doctor", "--live").out


def test_the_live_trial_gives_the_forums_reasons(cli, set_up):
    forum = set_up()
    forum.block_words("mafia")
    forum.settings.upload_extensions = ("jpg",)
    warnings = lines(cli("doctor", "--live"), "warning")
    assert "the word 'mafia'" in warnings and "authorized: jpg" in warnings


def test_nothing_is_written_while_a_check_fails(cli, set_up):
    forum = set_up()
    change(GAME, "boris", "borris")
    assert cli("doctor", "--live").status == 1 and not forum.tables.posts


def test_without_a_config_it_points_to_init(cli):
    result = cli("doctor")
    assert result.status == 2 and "forum-host init" in result.err
