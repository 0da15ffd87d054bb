import json
import re
import signal
from collections import Counter
from datetime import timedelta
from functools import partial

from forum_host.cli.app import open_bot
from forum_host.hosting.commands import Request
from forum_host.hosting.commands.terminal import give
from forum_host.hosting.game.references import unmarked
from forum_host.sandbox.rates import Recent
from tests.rig import CASE, KEY, PLAYERS


def kill_after_each_first_send(site, monkeypatch, marks):
    """Kill the daemon once the forum has a post with one of these marks, before it can reply."""

    def write(real, username, *args, **options):
        post = real(username, *args, **options)
        mark = next((mark for mark in marks if mark in post.raw), None)
        if username == "hostbot" and mark:
            marks.remove(mark)
            site.daemons[-1].kill()
            site.daemons[-1].wait()
        return post

    for method in ("reply", "create_pm", "create_topic"):
        monkeypatch.setattr(site.forum, method, partial(write, getattr(site.forum, method)))


def test_a_daemon_killed_between_a_send_and_its_reply_posts_everything_once(site, monkeypatch):
    # The forum would hide a double by replaying its answer to an identical request.
    site.forum.recent_answers = Recent(site.forum.tables.now, seconds=0)
    marks = ["How to play", "you are the Mafia Goon", "Post accepted", "## Draft"]
    marks += [" cyril · Day 1, Phase 1\n<!--", "# Town wins!\n<!--"]
    kill_after_each_first_send(site, monkeypatch, marks)
    site.write_game(phase="1h")
    site.run("start", "game.yaml")
    site.start_daemon()

    def once(key):
        def look():
            if site.daemons[-1].poll() is not None:
                site.start_daemon()
            status = site.status()
            return status[key] and status

        return site.wait_for(look)

    status = once("phase")
    players = status["players"]
    (godfather,) = (name for name in PLAYERS if players[name]["role"] == "godfather")
    townie = next(name for name in PLAYERS if players[name]["side"] == "town")
    for name in PLAYERS:
        text = f"Words of {name}. {CASE}\n\n/kill {townie}\n\n[vote]{godfather}[/vote]"
        site.forum.reply(name, players[name]["posting_pm"], text)
    bot = open_bot(site.folder / "forum-host.yaml", needs_key=False)
    soon = bot.forum.now() + timedelta(seconds=3)
    assert give(
        bot.games, bot.forum, "letters", Request("deadline", f"{soon:%F %T}", "me", "command line")
    ).done
    bot.store.db.close()
    assert "Approved" in site.run("approve", "letters", once("draft")["draft"])
    assert once("winner")["winner"] == "town"

    assert not marks
    assert len(site.daemons) == 7
    posts = [post for post in site.forum.tables.posts.values() if post.author is site.forum.bot]
    texts = Counter((post.topic.title, unmarked(post.raw)) for post in posts if post.raw)
    assert max(texts.values()) == 1
    assert len(site.forum.tables.topics) == 2 + 2 * len(PLAYERS)
    topic = "\n".join(post.raw for post in site.forum.posts(None, status["topic_id"]))
    assert [topic.count(f"Words of {name}.") for name in PLAYERS] == [1] * len(PLAYERS)
    assert "/kill" not in topic
    log = (site.folder / "daemon.log").read_text()
    assert not re.search(f"godfather|goon|kill|Words|ERROR|{KEY}", log)


def test_one_daemon_a_database_and_a_clean_stop(site):
    site.write_game()
    site.run("start", "game.yaml")
    assert "not running" in site.run("health", exits=1)
    daemon = site.start_daemon()
    site.wait_for(lambda: site.status()["phase"])
    assert json.loads(site.run("status", "letters", "--json", "--spoilers")) == site.status()
    assert site.run("health") == "ok\n"
    assert "already running" in site.run("run", exits=2)
    assert "already running" in site.run("restore", exits=2)
    assert "deadline is now" in site.run("extend", "letters", "1h")
    daemon.send_signal(signal.SIGTERM)
    assert daemon.wait(timeout=30) == 0

    deadline = site.status()["deadline"]
    assert "Restored" in site.run("restore")
    assert site.status()["paused"]
    assert site.status()["deadline"] == deadline  # a command makes a backup of its own


def test_an_admin_account_is_refused(site):
    site.forum.change_user("hostbot", admin=True)
    site.write_game()
    for words in (["start", "game.yaml"], ["run"]):
        assert "is an admin" in site.run(*words, exits=2)
    assert not site.forum.tables.posts
