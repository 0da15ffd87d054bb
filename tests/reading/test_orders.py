import pytest

from forum_host.reading.cooking import cook
from forum_host.reading.limits import MAX_NESTING, MAX_ORDERS, MAX_RAW_CHARACTERS
from forum_host.reading.message import Message, Order, Problem
from forum_host.reading.orders import split_list
from forum_host.reading.reader import read_message

VERBS = {"kill", "tiebreak", "switch", "status", "help", "buy", "pick", "check"}


def read(raw, **options):
    return read_message(raw, cook(raw), VERBS, **options)


@pytest.mark.parametrize(
    ("words", "items"),
    [
        ("1. Ann 2. Bo", ["Ann", "Bo"]),
        ("1) Ann, 2) Bo.", ["Ann", "Bo"]),
        ("1.Ann\n2.Bo", ["Ann", "Bo"]),
        ("1 Ann\n2 Bo", ["Ann", "Bo"]),
        ("#2 Bo #1 Ann", ["Ann", "Bo"]),
        ("1. Ann\n1. Bo", ["Ann", "Bo"]),
        ("- Ann\n* Bo", ["Ann", "Bo"]),
        ("Ann; Bo > Cy -> Di → Ed", ["Ann", "Bo", "Cy", "Di", "Ed"]),
        ("Ann, Bo, and then Cy", ["Ann", "Bo", "Cy"]),
        ("Ann and\nBo", ["Ann", "Bo"]),
        ("1. 007 2. 1e3 3. 42", ["007", "1e3", "42"]),
        ("007, 1.5, 42.", ["007", "1.5", "42"]),
        ("night owl, Sandy, Athena", ["night owl", "Sandy", "Athena"]),
        (" , ", []),
    ],
)
def test_split_list(words, items):
    assert split_list(words) == items


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        ("/kill Ann", "Ann"),
        ("  /KILL: Ann  ", "Ann"),
        ("/kill", ""),
        ("**/kill** @Ann", "@Ann"),
        ("/nk ann", "ann"),
        ("/night kill Ann", "Ann"),
        ("##Kill Ann", "Ann"),
        ("!kill Ann", "Ann"),
        ("@HostBot, kill Ann", "Ann"),
        ("**Kill: Ann, Bo**", "Ann, Bo"),
        ("[b]Night kill: nobody[/b]", "nobody"),
        ("`/kill Ann`", "Ann"),
        ("`[kill]Ann[/kill]`", "Ann"),
        ("## /kill otto.com", "otto.com"),
        ("- /kill Ann", "Ann"),
        ("/kill Ann -- not [kill]Bo[/kill]", "Ann"),
        ("/kill Ann — again", "Ann"),
        ("/kill ~~Bo~~ `_Ann_` :skull:", "_Ann_"),
        ("/kill $1,000 10$ -5 1e9 007", "$1,000 10$ -5 1e9 007"),
        ("[Kill] Ann [/KILL] -- again", "Ann"),
        ("[kill]Ann -- again[/kill]", "Ann"),
        (r"\[kill\]\_owl\[/kill\]", "_owl"),
        ("[**kill**]Ann[/kill]", "Ann"),
        ("[kill]\n1. Ann\n\n2. Bo\n[/kill]", "1. Ann\n2. Bo"),
        ("/kill\n1. Ann\n2. Bo", "1. Ann\n2. Bo"),
        ("/kill\n\n* Ann -- loud\n* Bo", "Ann\nBo"),
        ("/kill\nAnn\nBo", "Ann\nBo"),
        ("/kill\n1. Ann\n   - too loud\n2. Bo", "1. Ann\n2. Bo"),
        ("/kill\n\nAnn\n\nBo", "Ann\nBo"),
        ("/kill Ann,\nBo.", "Ann,\nBo."),
        ("/kill 1. Ann\n2. Bo", "1. Ann\n2. Bo"),
        ("/kill 1. Ann\n\n2\\. Bo", "1. Ann\n2. Bo"),
        ("/kill 1. Ann\r\n\r\n2. Bo", "1. Ann\n2. Bo"),
    ],
)
def test_one_order_and_nothing_else(raw, words):
    assert read(raw) == Message(orders=(Order("kill", words),))


@pytest.mark.parametrize(
    "after",
    [
        "I trust Bo today.",
        "Good luck all",
        "Thanks",
        "Agreed.",
        "1. Bo is odd",
        "[v]Bo[/v]",
        "\nBo",
    ],
)
def test_an_order_leaves_the_next_line_alone(after):
    message = read(f"/kill Ann\n{after}")
    assert message.orders == (Order("kill", "Ann"),)
    assert message.post.text == after.strip()


def test_orders_keep_their_order():
    message = read("[switch]roles[/switch]\n/tiebreak\n- Bo\n- /kill Ann [status]please[/status]")
    assert [(order.verb, order.words) for order in message.orders] == [
        ("switch", "roles"),
        ("tiebreak", "Bo"),
        ("kill", "Ann"),
        ("status", "please"),
    ]


@pytest.mark.parametrize(
    "raw",
    [
        "kill Ann",
        "Kill: Ann, Bo -- is that right?",
        "tiebreak\n1. Ann\n2. Bo",
        "buy 20 shares of yes on Ann max 80",
        "pick jack of all trades",
        "help please",
        "switch roles\n/kill Ann",
    ],
)
def test_the_slash_is_optional_in_a_message_of_orders(raw):
    message = read(raw, slash_optional=True)
    assert message.post is None
    assert message.orders[0].verb == raw.split()[0].lower().rstrip(":")


@pytest.mark.parametrize(
    "raw",
    [
        "kill orders are due when?",
        "kill orders are due when",
        "kill Ann?",
        "help me understand this",
        "check back later",
        "kill Ann\n\nOr should I wait until tomorrow.",
        "killing Ann",
        "> kill Ann",
        "Help! Nothing works",
    ],
)
def test_chatter_is_no_order(raw):
    message = read(raw, slash_optional=True)
    assert (message.orders, message.post.text) == ((), raw)


def test_the_slash_is_needed_elsewhere():
    assert read("kill Ann").orders == ()


@pytest.mark.parametrize(
    ("raw", "unknown", "problems"),
    [
        ("/kil Ann", ("kil",), ["mistyped_order"]),
        ("/tie ann, bo", ("tie",), ["mistyped_order"]),
        ("/killann", ("killann",), ["mistyped_order"]),
        ("/murder Ann", ("murder",), []),
        ("/vote Ann", ("vote",), []),
        ("/unvote", ("unvote",), []),
        ("/me shrugs", ("me",), []),
        ("Great plan.\n/s", ("s",), []),
        ("/usr/bin/kill and /help/faq", (), []),
    ],
)
def test_unknown_verbs(raw, unknown, problems):
    message = read(raw)
    assert (message.orders, message.unknown_verbs) == ((), unknown)
    assert [problem.kind for problem in message.post.problems] == problems


@pytest.mark.parametrize(
    "raw", ["[kill]Ann", "Ann[/kill]", "[kill]Ann[/switch]", "[kill]Ann[kill]"]
)
def test_a_broken_tag_refuses_the_post_but_not_other_orders(raw):
    message = read(f"{raw}\n\n/status please")
    assert message.orders == (Order("status", "please"),)
    assert [problem.kind for problem in message.problems] == ["broken_tag"]
    assert message.post.problems == message.problems


@pytest.mark.parametrize(
    ("make", "limit", "kind"),
    [
        (lambda n: "a" * n, MAX_RAW_CHARACTERS, "too_long"),
        (lambda n: "[quote]\n" * n + "a\n" + "[/quote]\n" * n, MAX_NESTING, "too_deep"),
        (lambda n: "- " * n + "a", MAX_NESTING, "too_deep"),
        (lambda n: "/kill Ann\n" * n, MAX_ORDERS, "too_many_orders"),
        (lambda n: "[kill]Ann[/kill]" * n, MAX_ORDERS, "too_many_orders"),
    ],
)
def test_limits(make, limit, kind):
    assert read(make(limit)).problems == ()
    assert read(make(limit + 1)) == Message(problems=(Problem(kind, f"{limit:,}"),))


def test_a_link_is_no_broken_tag():
    message = read("See [help](https://example.com/help) and [status of things](/t/1).")
    assert (message.problems, message.post.problems) == ((), ())


@pytest.mark.parametrize("line", ["## Ignite", "**Ignite!**"])
def test_a_heading_that_is_an_order_with_no_words_is_asked_about_amid_other_text(line):
    raw = f"It is time, I think.\n\n{line}\n\nGood night, all.\n\n## Thoughts\n\nstatus"
    message = read_message(raw, cook(raw), {"ignite", "status"})
    assert (*message.orders, *message.near_orders) == (Order("ignite", ""),)
