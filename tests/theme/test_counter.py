"""The theme's plain modules, run in Chromium beside the daemon's own reader."""

import base64
import json
import re
from pathlib import Path

import pytest
import yaml

from forum_host.reading.cooking import cook
from forum_host.reading.counting import count_characters
from forum_host.reading.reader import read_message
from tests.emails import emailed

ROOT = Path(__file__).parents[2]
THEME = ROOT / "theme"
SCRIPTS = THEME / "javascripts/discourse"
CASES = json.loads((ROOT / "tests/cases/cooked-posts.json").read_text(encoding="utf-8"))
VERBS = ["kill", "tiebreak", "switch", "withdraw", "status", "help"]

# Each message, with the text that counts.
MESSAGES = {
    "": "",
    "/status please": "",
    "Hello all\n/kill Ann": "Hello all",
    "**/KILL Ann, Bea** -- just in case\n\nHello all": "Hello all",
    "One\n\n/tiebreak Ann\n\nTwo words": "One Two words",
    "One [kill]Ann[/kill] two [vote]Bea[/vote]": "One two Bea",
    "Hello all\n\\[switch\\]Ann\\[/switch\\] -- why not": "Hello all",
    "Hello all\n/kill\n1. Ann\n2. Bea\n\nGood night.": "Hello all Good night.",
    "Hello all\n\n/kill:\n\n- Ann\n\n- Bea": "Hello all",
    "Hello all\n/kill Ann\nBea\n\nOtto": "Hello all Otto",
    "/kill 1. Ann\n2. Bea\n\nHello all": "Hello all",
    "/kill Ann\n\n1. First point\n2. Second point": "First point Second point",
    "- Hello all\n- /withdraw post": "Hello all",
    "For the host.\n[post]Hello all[/post]\n/kill Ann": "Hello all",
    "[POST]\nHello all\n/help please\n[/post]": "Hello all",
    "Type `/kill Ann` or `[post]x[/post]`": "Type /kill Ann or [post]x[/post]",
    "> /kill Ann\n\nWho wrote that?": "/kill Ann Who wrote that?",
    "~~/kill Ann~~": "/kill Ann",
    "/killer instinct, and/kill": "/killer instinct, and/kill",
    "Sorry. [unvote]": "Sorry.",
    emailed("Hello all", "An old receipt"): "Hello all",
}


@pytest.fixture
def call(page):
    """Call a function of a module in `lib/` once for each list of arguments."""

    def call(module, function, calls):
        source = base64.b64encode((SCRIPTS / "lib" / module).read_bytes()).decode()
        return page.evaluate(
            """async ([url, name, calls]) => {
                const module = await import(url);
                return calls.map((values) => module[name](...values));
            }""",
            [f"data:text/javascript;base64,{source}", function, calls],
        )

    return call


@pytest.mark.parametrize("function", ["countCharacters", "countPost"])
def test_the_daemons_cases(call, function):
    counts = call("count-characters.js", function, [[case["cooked"]] for case in CASES])
    names = [case["name"] for case in CASES]
    assert dict(zip(names, counts, strict=True)) == {case["name"]: case["count"] for case in CASES}


def test_orders_and_wrappers_are_left_out_as_the_daemon_leaves_them_out(call):
    counts = call("count-characters.js", "countPost", [[cook(raw)] for raw in MESSAGES])
    posts = {raw: read_message(raw, cook(raw), VERBS).post for raw in MESSAGES}
    expected = {raw: len(text) for raw, text in MESSAGES.items()}
    assert dict(zip(MESSAGES, counts, strict=True)) == expected
    assert {raw: post.count if post else 0 for raw, post in posts.items()} == expected


def test_the_plain_count_takes_orders_for_text(call):
    cooked = [cook(raw) for raw in MESSAGES]
    counts = call("count-characters.js", "countCharacters", [[html] for html in cooked])
    assert counts == [count_characters(html) for html in cooked]


def test_counting_runs_no_script(call, page):
    html = "<img src='data:,' onerror='window.ran = true'><script>window.ran = true</script>Hi"
    assert call("count-characters.js", "countPost", [[html]]) == [2]
    assert page.evaluate("new Promise((done) => setTimeout(() => done(window.ran), 50))") is None


def test_the_count_shows_only_in_pms_with_the_host_account(call):
    members = [{"username": "ann"}, {"username": "HostBot"}]
    situations = [
        (["hostbot", "hana,HostBot", None], True),
        (["@hostbot", None, members], True),
        (["hostbot", "hostbot2", members], False),
        (["hostbot", "", members[:1]], False),
        (["hostbot", None, None], False),
    ]
    shown = call("recipients.js", "goesToHost", [arguments for arguments, _ in situations])
    assert shown == [expected for _, expected in situations]


def test_only_a_posting_pm_has_a_limit_and_the_bots_other_pms_have_no_count(call):
    ids = [["9f3c2a-limit-3000"], ["9f3c2a"], [None]]
    assert call("recipients.js", "limitOf", ids) == [3000, None, None]
    assert call("recipients.js", "takesPosts", ids) == [True, False, True]


def test_the_component_uses_the_settings_and_words_that_the_theme_has():
    component = (SCRIPTS / "components/post-counter.gjs").read_text(encoding="utf-8")
    settings = yaml.safe_load((THEME / "settings.yml").read_bytes())
    words = yaml.safe_load((THEME / "locales/en.yml").read_bytes())["en"]
    assert set(re.findall(r"settings\.(\w+)", component)) == set(settings)
    assert set(words["theme_metadata"]["settings"]) == set(settings)
    assert set(re.findall(r"post_counter\.(\w+)", component)) == set(words["post_counter"])
