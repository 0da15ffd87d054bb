"""What a host typed is kept, or the host is told: YAML drops nothing in silence."""

import tracemalloc

import pytest

from forum_host.files import FileError, read_yaml
from forum_host.files.game_file import read_game_file

GAME = "name: g\ntitle: A game of Mafia for all\nrules: correspondence\ncategory: 1\nhosts: hana\n"


@pytest.mark.parametrize(
    "text",
    [
        "Game #III",
        "Game #3",
        "Game # 3",
        "Game # IV",
        "#1 Mafia",
        "#mafia-help is the place",
        "Ask in #mafia-help",
        "Ask in #mafia-help or #général, not in #news",
        "Games in C# and F#",
        "Just press #",
    ],
)
@pytest.mark.parametrize("comment", ["", "   # a comment"])
def test_free_text_keeps_its_hash(save, text, comment):
    lines = [
        f"Title: {text}",
        f"intro: {text}",
        f"House Rules:\n- {text}",
        f"role_names:\n  cop: {text}",
        f"terms:\n  kill: {text}",
        f"score_column: {text}",
        f"custom_roles:\n  - name: {text}{comment}\n    text: {text}",
        f"phases:\n  - - Ann: {text}",
    ]
    assert read_yaml(save("".join(f"{line}{comment}\n" for line in lines))) == {
        "Title": text,
        "intro": text,
        "House Rules": [text],
        "role_names": {"cop": text},
        "terms": {"kill": text},
        "score_column": text,
        "custom_roles": [{"name": text, "text": text}],
        "phases": [[{"Ann": text}]],
    }


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("role_names: {cop: Agent #1, goon: Wolf} #two", {"cop": "Agent #1", "goon": "Wolf"}),
        ("house_rules: [Ask in #help, Be kind]", ["Ask in #help", "Be kind"]),
        ("custom_roles:\n- {text: See #help, verb: x}", [{"text": "See #help", "verb": "x"}]),
        ("title: “Game #III”", "Game #III"),
        ("intro: Ask in\n  #mafia-help if stuck", "Ask in #mafia-help if stuck"),
        ("intro: |  #long\n  # Welcome\n  Ask in #help\n", "# Welcome\nAsk in #help\n"),
        (
            "house_rules:\n  1. Be kind,\n     always\n  2. No edits",
            "1. Be kind, always\n2. No edits",
        ),
        ("intro: Bring\n  - tea\n  - cake", "Bring\n- tea\n- cake"),
        ("intro: >\n  Bring\n  these:\n  - tea\n  - cake\n", "Bring these:\n- tea\n- cake\n"),
        ("intro: One long\n  sentence", "One long sentence"),
    ],
)
def test_free_text_in_other_layouts(save, text, value):
    assert list(read_yaml(save(text)).values()) == [value]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("phase: 24h # a day", "24h"),
        ("phase: 24h #a day", "24h"),
        ("name: spring #short", "spring"),
        ("database: games.db #the old one", "games.db"),
        ("players:\n- ann #replaced bea", ["ann"]),
        ("title: Spring Mafia # the topic's title", "Spring Mafia"),
        ("title: Spring Mafia    #change this", "Spring Mafia"),
        ("title: Spring Mafia  # 15 letters or more\n    # or it is refused", "Spring Mafia"),
        ('title: "Spring Mafia" #working', "Spring Mafia"),
        ("intro:   # none yet", None),
        ("phases:\n  - # Nobody posts", [None]),
        ("role_names: #none yet", None),
        ("house_rules: #ours\n  - Be kind\n  #- No edits\n#intro: x", ["Be kind"]),
        ("role_names:\n  cop: Seer\n  #goon: Wolf", {"cop": "Seer"}),
    ],
)
def test_a_comment_is_still_a_comment(save, text, value):
    assert list(read_yaml(save(text)).values()) == [value]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("intro: Use the # sign", '"# sign" could be'),
        ("title: Game # 3, the return", '"# 3, the return" could be'),
        ("title: Game  #III", '"#III" could be'),
        ("intro: Hello.  #mafia-help is open", '"#mafia-help is open" could be'),
        ("intro: # Welcome", '"# Welcome" could be'),
        ("intro: #help is\n  the place", '"#help is" could be'),
        ("category: 5 #6", 'what follows "5" would be dropped'),
        ("database: /srv/game #III/host.db", "what follows .* would be dropped"),
        ('database: "data\\new.db"', "a backslash"),
        ("title: ! Mafia", 'a value cannot begin with "!"'),
        ("title: 'Tis the season\nintro: It is the players'", "a quote is opened"),
    ],
)
def test_what_could_be_meant_either_way_is_asked(save, text, message):
    with pytest.raises(FileError, match=f"line 2: {message}"):
        read_yaml(save(f"a: b\n{text}"))


def test_a_heading_above_plain_text_is_asked_about(save):
    with pytest.raises(FileError, match=r'line 2: "# Welcome" could be.*"\|"'):
        read_yaml(save("intro:\n  # Welcome\n  Have fun"))


def test_a_role_cannot_get_two_names(save):
    with pytest.raises(FileError, match="role_names: goon is given twice"):
        read_game_file(save(f"{GAME}role_names: {{goon: Wolf, Goon: Spy}}"))


def test_a_merge_key_fills_in_what_is_not_given(save):
    text = "a: &a {x: 1, y: 1}\nb: &b {x: 2, z: 2}\nc: {y: 3, <<: [*a, *b]}"
    assert read_yaml(save(text))["c"] == {"x": "1", "y": "3", "z": "2"}


def test_many_cases_may_share_their_seats(save):
    seats = ", ".join(f"player{number}: townie" for number in range(13))
    cases = [f"- {{case: Case {number}, rules: classic, seats: *s}}" for number in range(500)]
    assert len(read_yaml(save("\n".join([f"- {{seats: &s {{{seats}}}}}", *cases])))) == 501


def _tower(bottom, wrap, floors):
    lines = (f"k{n + 1}: &k{n + 1} {wrap % ', '.join([f'*k{n}'] * 10)}" for n in range(floors))
    return "\n".join([f"k0: &k0 {bottom}", *lines])


@pytest.mark.parametrize(
    "text",
    [
        f"intro: &a {'@x' * 4000}\nhouse_rules: [{'*a,' * 3500}]",
        _tower("@" * 15_000, "[%s]", 4),
        _tower("x", "[%s]", 9),
        _tower("[]", "[%s]", 5),
        _tower("{a: b}", "{<<: [%s]}", 30),
    ],
    ids=["long text", "long and many", "many", "empty", "merged"],
)
def test_aliases_that_multiply_a_file_are_refused_before_they_do(save, text):
    path = save(GAME + text)
    tracemalloc.start()
    try:
        with pytest.raises(FileError, match=r"line \d+: aliases .* repeat too much"):
            read_game_file(path)
        assert tracemalloc.get_traced_memory()[1] < 5 * 10**6
    finally:
        tracemalloc.stop()
