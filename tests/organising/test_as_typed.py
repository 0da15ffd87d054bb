"""A game file that comes by PM loses nothing that the organiser typed."""

import pytest

from forum_host.hosting.organising.parsing import read_request
from forum_host.hosting.organising.replies import begun
from forum_host.reading.cooking import cook
from tests.notices import notice

KEYS = "title: Spring Mafia, Game #III\nintro: Ask in #mafia-help"


@pytest.mark.parametrize("keys", [KEYS, KEYS.replace("#", "\\#"), f"```\n{KEYS}\n```"])
def test_a_hash_reaches_the_opening_post(rig, keys):
    answer = rig.desk("hana").ask(f"/new game classic\n{keys}")
    file = {"title": "Spring Mafia, Game #III", "intro": "Ask in #mafia-help"}
    assert notice("organising.preview", file=file) in answer


def test_a_file_of_aliases_is_refused(rig):
    keys = f"intro: &a {'word ' * 1600}\nhouse_rules: [{'*a,' * 3500}]"
    answer = rig.desk("hana").ask(f"/new game classic\n```\n{keys}\n```")
    assert "repeat too much" in answer.the("cannot_start_because.file")["problem"]


@pytest.mark.parametrize(
    ("raw", "intro"),
    [
        ("/new game\ntitle: T\n```\nintro: a\\*b\n```", "a\\*b"),
        ("/new game\n```\nintro: Hi\n```\ntitle: T", "Hi"),
        ("```\nintro: Hi\n```\n/new game\ntitle: T", "Hi"),
        ("```\n/new game\nintro: Hi\n```\ntitle: T", "Hi"),
        ("/new game\n```\ntitle: T\n```\nand\n```\nintro: Hi\n```", "Hi"),
        ("/new game\nNote: here it is\n```\ntitle: T\nintro: Hi\n```\nThanks!", "Hi"),
        ("> ```\n> intro: Old\n> ```\n\n/new game\ntitle: T\nintro: Hi", "Hi"),
        ("/new game\n[details=File]\n```\ntitle: T\nintro: Hi\n```\n[/details]", "Hi"),
        ("/new game\n\n    title: T\n    intro: Hi\n\nThanks!", "Hi"),
        ("/new game\nintro: |\n\n    Hi\ntitle: T", "\nHi\n"),
        ("/new game\nintro: |\n  Reply\n  /in to play\ntitle: T", "Reply\n/in to play\n"),
        ("/new game\ntitle: T\nintro: Hi\n/confirm game", "Hi"),
        ("/new game\ntitle: T\nintro: |\n&nbsp;&nbsp;Hana&#39;s &copy", "Hana's &copy"),
    ],
)
def test_every_key_of_the_message_counts(raw, intro):
    data = begun(read_request(raw, cook(raw), "hostbot"), 1).keys
    assert (data["title"], data["intro"]) == ("T", intro)
