"""`forum-host demo`, in an empty folder and mostly as its own process."""

import logging
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from forum_host.cli.app import app
from forum_host.demo.run import run_demo
from forum_host.files import FileError
from forum_host.render import charts

ORDER = re.compile(r"[/\[](kill|tiebreak|switch|pick|buy|sell|check|shoot)\b")
PATIENCE = 30_000  # milliseconds, for a busy machine


@contextmanager
def demo(folder, *arguments):
    """On leaving, the demo must exit with 0, with nothing logged and its database removed."""
    temporary = folder / "temporary"
    temporary.mkdir(exist_ok=True)
    with subprocess.Popen(
        [sys.executable, "-m", "forum_host", "demo", *arguments],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield process
            assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)
            assert not list(temporary.glob("forum-host-*"))
        finally:
            process.kill()


def play_through(folder, *arguments):
    with demo(folder, *arguments) as process:
        output, _ = process.communicate(timeout=300)
    return output, saved_page(folder, output)


def saved_page(folder, output):
    (page,) = folder.glob("*.html")
    assert str(page) in output
    return LexborHTMLParser(page.read_text(encoding="utf-8"))


def assert_won_with_no_order_shown(output, topic):
    winner = re.search(r"^(Town|Mafia) wins!$", output, re.MULTILINE)[0]
    assert winner in [heading.text().strip() for heading in topic.css("article.secret h1")]
    assert topic.css("#spoilers") and not topic.css('a[href*="127.0.0.1"]')
    assert "\x1b" not in output
    topic.strip_tags(["code", "script", "style"])  # the rules show each order's form as code
    for secret in topic.css("main > .secret, article.secret"):
        secret.decompose()
    assert not ORDER.search(topic.text())


def test_correspondence_plays_to_a_winner_and_a_seed_repeats(tmp_path):
    output, topic = play_through(tmp_path, "--seed", "7")
    assert "has a secret order in it" in output
    assert "Post not accepted" in output
    credited = {quote.attrs["data-username"] for quote in topic.css("aside.quote[data-post]")}
    assert credited and "hostbot" not in credited
    assert_won_with_no_order_shown(output, topic)

    again = play_through(tmp_path, "correspondence", "--seed", "7")[1]
    assert_won_with_no_order_shown(output, again)
    assert without_port(again.text()) == without_port(topic.text())


def without_port(text):
    return re.sub(r"127\.0\.0\.1:\d+", "", text)


def test_market_plays_to_a_winner_with_roles_and_a_chart_a_day(
    tmp_path, monkeypatch, capsys, caplog
):
    """In this process, so that one real chart can stand for each day's: they take seconds."""

    def draw_once(spec):
        picture = draw(spec)
        monkeypatch.setattr(charts, "draw", lambda spec: picture)
        return picture

    draw = charts.draw
    monkeypatch.setattr(charts, "draw", draw_once)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    caplog.set_level(logging.WARNING, "forum_host")
    assert not app(["demo", "market", "--seed", "10"], standalone_mode=False)
    output, errors = capsys.readouterr()
    assert not (errors or caplog.records or list(tmp_path.glob("forum-host-*")))
    topic = saved_page(tmp_path, output)
    days = re.findall(r"^Day \d+$", output, re.MULTILINE)
    assert len(topic.css('img[src^="data:image/png"]')) == len(days) > 1
    assert len({post.attrs["data-seat"] for post in topic.css("article")}) > 12
    assert len({badge.text() for badge in topic.css(".badge")}) > 10  # roles were drafted
    assert_won_with_no_order_shown(output, topic)


def test_classic_plays_a_ready_setup_and_lists_them_for_a_wrong_name(tmp_path):
    output, topic = play_through(tmp_path, "classic", "--setup", "vanilla-3", "--seed", "1")
    assert output.startswith("Classic Mafia: vanilla-3")
    assert_won_with_no_order_shown(output, topic)
    with pytest.raises(FileError, match=r"(?s)Did you mean matrix6\?.* 3 players: vanilla-3"):
        run_demo("classic", 1, setup="matrix", play=False, port=0)


@pytest.fixture
def game():
    return "correspondence"


@pytest.fixture
def forum(page, tmp_path, game):
    """The browser at the address that `--play` prints. The demo runs until Ctrl-C."""
    page.set_default_timeout(PATIENCE)
    with demo(tmp_path, game, "--play", "--seed", "7") as process:
        line = next(line for line in process.stdout if "http://" in line)
        page.goto(re.search(r"http://\S+", line)[0])
        yield page
        process.send_signal(signal.SIGINT)


def reply(page, text):
    page.wait_for_load_state()
    page.get_by_label("Your text").fill(text)
    page.get_by_role("button", name="Reply").click()


def wait_for(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text, timeout=PATIENCE)


def test_a_person_takes_a_seat(forum):
    forum.get_by_role("button", name="Play as").click()
    me = forum.get_by_label("You are").input_value()
    wait_for(forum, "#banner", "End Day 1, Phase 1")
    forum.get_by_role("link", name="Your posts").click()
    forum.wait_for_load_state()
    reply(forum, "A person wrote this one. [vote]otto[/vote]")
    wait_for(forum, "#posts", "Post accepted")
    forum.get_by_role("button", name="End Day 1, Phase 1").click()
    wait_for(forum, "#posts", "Vote count · Day 1, Phase 1")
    wait_for(forum, f'#posts aside[data-username="{me}"]', "A person wrote this one.")


@pytest.mark.parametrize("game", ["classic"])
def test_a_talkative_newcomer_plays_a_classic_day_on_a_phone(forum):
    forum.set_viewport_size({"width": 320, "height": 640})
    forum.context.grant_permissions(["clipboard-read", "clipboard-write"])
    banner, box = forum.locator("#banner"), forum.get_by_label("Your text")
    forum.get_by_role("button", name="Play as").click()
    wait_for(forum, "#banner", "End Day 1")
    expect(forum.locator(".post")).to_have_count(1)  # the role, and no prod
    box.fill("A question for the hosts")
    banner.get_by_role("link", name="Vote count").click()
    expect(forum.locator("#post-1")).to_be_in_viewport()
    expect(box).to_have_value("")
    forum.locator("#post-2").get_by_role("button", name="Copy Quote").click()
    expect(forum.get_by_role("button", name="Copied")).to_be_visible()
    assert forum.evaluate("navigator.clipboard.readText()").startswith('[quote="hostbot, post:2,')
    banner.get_by_role("link", name="Your role").click()
    expect(box).to_have_value("A question for the hosts")

    banner.get_by_role("link", name="Game topic").click()
    for text in ("Hello, all.", "I am new here.", "Who is the cop?", "[vote]ann[/vote]"):
        with forum.expect_navigation(url=re.compile("#post-")):
            reply(forum, text)
    expect(forum.locator(".post:target .vote")).to_be_visible()
    expect(box).to_have_value("")
    assert forum.evaluate("document.documentElement.scrollWidth") <= 320

    forum.get_by_role("button", name="End Day 1").click()
    wait_for(forum, ".post:target", "Day 1 ends")
    expect(forum.locator(".post:target h2").first).to_be_in_viewport()


def test_a_person_hosts_and_the_forum_stays_up_after_the_end(forum, tmp_path):
    forum.get_by_role("button", name="Host as hana").click()
    wait_for(forum, "#banner", "Day 1, Phase 1 has closed")
    forum.get_by_role("link", name="Read the draft").click()
    wait_for(forum, ".post:target", "Day 1, Phase 1")
    reply(forum, forum.locator("code", has_text="/approve").last.inner_text())
    wait_for(forum, "#posts", "Approved.")
    wait_for(forum, "#banner", re.compile("Day (1, Phase 2|2, Phase 1) has closed"))

    reply(forum, "/export please")
    wait_for(forum, "a.attachment", ".html")
    reply(forum, "/end the game town")
    wait_for(forum, "#posts", "its result is not published yet")
    reply(forum, forum.locator("code", has_text="/confirm").last.inner_text())
    wait_for(forum, "#banner", "The game is over. Town wins!")
    forum.get_by_role("link", name="Read the ending").click()
    expect(forum.get_by_role("heading", name="Town wins!")).to_be_in_viewport()
    assert "Town wins!" in (tmp_path / "demo-correspondence.html").read_text(encoding="utf-8")
    assert forum.reload().ok
