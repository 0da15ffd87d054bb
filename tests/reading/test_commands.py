import pytest

from forum_host.reading.commands import CommandLine, find_commands


def find(raw):
    return find_commands(raw, {"approve", "flavour", "prod", "vote"}, "hostbot")


@pytest.mark.parametrize(
    "raw",
    [
        "/approve ab12",
        "/Approve: ab12",
        "**/approve ab12**",
        "**/approve** ab12",
        "`/approve ab12`.",
        "Looks good. `/approve ab12`.",
        "- /approve ab12",
        "##approve ab12",
        "@hostbot approve ab12",
        r"\[approve\]ab12\[/approve\]",
        "<!--\n/pause\n-->\n/approve ab12",
    ],
)
def test_a_command(raw):
    assert find(raw) == [CommandLine("approve", "ab12")]


@pytest.mark.parametrize(
    "raw",
    [
        "> /approve ab12",
        "> Well?\n/approve ab12",
        '[quote="hostbot, post:14, topic:46"]\n/approve ab12\n\n[/quote]\n\nyes',
        "```\n/approve ab12\n```",
        "<pre>\n/approve ab12\n</pre>",
        "    /approve ab12",
        "~~/approve ab12~~",
        "`/approve ab12` is what you would send",
    ],
)
def test_quotes_and_code_command_nothing(raw):
    assert [(one.verb, one.is_own) for one in find(raw)] == [("approve", False)]


def test_a_commands_text_ends_at_the_next_command_line():
    raw = "/flavour It was **dark**.\n\n[vote]Ann[/vote]\n/me sighs\n\n/prod ann\n/sploilers"
    assert find(raw) == [
        CommandLine("flavour", "It was **dark**.", "\n[vote]Ann[/vote]\n/me sighs"),
        CommandLine("prod", "ann"),
        CommandLine("sploilers", ""),
    ]
