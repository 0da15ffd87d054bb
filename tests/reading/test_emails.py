"""Replies by e-mail. The block is made by hand, after Discourse's source."""

import pytest

from forum_host import count_characters, read_votes
from forum_host.reading.commands import find_commands
from forum_host.reading.cooking import cook
from forum_host.reading.emails import is_only_history, without_history
from forum_host.reading.message import Order, ProblemKind
from forum_host.reading.reader import read_message
from forum_host.reading.signups import Wish, wish_in
from tests.emails import emailed

OWN = "Otto is lying. [vote]Otto[/vote]"
ORDERS = "`/kill Ann`\n\n/kill Bea\n\n[vote]Cal[/vote]\n\n/approve ab12"
PICTURE = "![map|60x40](upload://map.png)"
HISTORIES = [
    ORDERS,
    f"<details>\n<summary>Why</summary>\n\nx\n\n</details>\n\n{ORDERS}",
    f"[details=Why]\nx\n[/details]\n\n{ORDERS}",
    f"{emailed('An older reply', 'and its history')}\n{ORDERS}",
    f"</details>\n\n{ORDERS}",
    f"</details>\n\n{ORDERS}\n\n<details>",
    f"<details>\n\n{ORDERS}",
    f"{ORDERS}\n\n```",
    f"{ORDERS}\n\n<!-- never closed",
    f"[post]An old post[/post] {'long ' * 20_000}",
]


def read(raw):
    return read_message(raw, cook(raw), ["kill"], max_characters=3000)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("history", HISTORIES, ids=range(len(HISTORIES)))
def test_a_message_reads_as_if_it_had_no_history(history, line_end):
    raw = emailed(OWN, history).replace("\n", line_end)
    assert without_history(raw, cook(raw)) == (OWN, cook(OWN))
    assert read(raw) == read(OWN)
    assert find_commands(raw, ["approve"], "hostbot") == []


@pytest.mark.parametrize("history", HISTORIES[:-1], ids=range(len(HISTORIES) - 1))
@pytest.mark.parametrize("attached", [PICTURE, f'[details="Attachments"]\n{PICTURE}\n[/details]'])
def test_attachments_are_kept(history, attached):
    assert read(f"{emailed(OWN, history)}\n\n{attached}\n\n") == read(f"{OWN}\n\n{attached}")


@pytest.mark.parametrize("title", ["Gekürzten Inhalt anzeigen", "Afficher l'historique", "显示"])
def test_the_forums_language_makes_no_difference(title):
    assert read(emailed(OWN, ORDERS, title)) == read(OWN)


def test_the_writers_own_order_counts():
    message = read(emailed("/kill Dov", ORDERS))
    assert (message.orders, message.post) == ((Order("kill", "Dov"),), None)


def test_free_text_of_a_host_ends_before_the_history():
    [command] = find_commands(emailed("/announce Hello\nall", ORDERS), ["announce"], "hostbot")
    assert (command.words, command.below) == ("Hello", "all")


@pytest.mark.parametrize("history", HISTORIES[:4], ids=range(4))
def test_those_who_have_only_the_html_pass_over_it(history):
    cooked = cook(emailed(OWN, history))
    assert '<details class="elided">' in cooked
    assert read_votes(cooked) == ["Otto"]
    assert count_characters(cooked) == count_characters(cook(OWN))


def test_a_sign_up_is_only_the_writers_own():
    assert wish_in(cook(emailed("Have fun, all of you", "/in")), "hostbot") is None
    assert wish_in(cook(emailed("/in", "/out")), "hostbot") is Wish.IN


def test_nothing_but_history_is_still_known_after_the_cut():
    raw = emailed("", ORDERS)
    texts = without_history(raw, cook(raw))
    assert "kill" not in "".join(texts)
    assert without_history(*texts) == texts
    assert is_only_history(texts[0])
    assert [problem.kind for problem in read(texts[0]).problems] == [ProblemKind.ONLY_HISTORY]


def test_words_between_two_quoted_emails_are_kept():
    quote = f"[quote]\n{emailed('Hello', ORDERS)}[/quote]"
    raw = f"{quote}\n\n{OWN}\n\n{quote}"
    assert read_votes(without_history(raw, cook(raw))[1]) == ["Otto"]


def test_other_posts_keep_the_forums_html():
    raw = "<details class='not-elided'>\n\nx\n\n</details>\n\n`<details class='elided'></details>`"
    assert without_history(raw, "the forum's") == (raw, "the forum's")


@pytest.mark.parametrize(
    "raw",
    [
        emailed(OWN, "SMUGGLED"),
        emailed(OWN, "<details>") + "\nSMUGGLED",
        emailed(OWN, "<table><tr><td>") + "\nSMUGGLED",
        emailed(OWN, "<!--") + "\nSMUGGLED -->",
        emailed(f"{OWN}\n\n```", "```") + "\nSMUGGLED",
        f"{OWN}\n\n<details class='elided'>\n\nSMUGGLED",
        f"{OWN} <details class='elided'>SMUGGLED</details>",
        f"{OWN}\n\n> <details class='elided'>\n> SMUGGLED\n> </details>",
        f"{OWN}\n\n<details class='&#101;lided'>\n\nSMUGGLED\n\n</details>",
        f"[post]{emailed(OWN, 'x')}\nSMUGGLED[/post]",
    ],
)
def test_a_block_typed_by_hand_publishes_nothing_uncounted(raw):
    post = read(raw).post
    assert post.problems or (
        "<" not in post.text and post.count == count_characters(cook(post.text))
    )
