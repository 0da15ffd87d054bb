import pytest
from hypothesis import given
from hypothesis import strategies as st

from forum_host.files import FileError, read_yaml


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("deadline: 17:00", {"deadline": "17:00"}),
        ("[off, 007, 1e3, null, ~, 2027-01-04]", ["off", "007", "1e3", "null", "~", "2027-01-04"]),
        ("a:\nb: ''\nc: null", {"a": None, "b": "", "c": "null"}),
        ("# nothing yet\n", None),
        ("---\na: b\n---\n", {"a": "b"}),
        ("a: [@ann, @bea]\nb:\n- @cal", {"a": ["@ann", "@bea"], "b": ["@cal"]}),
        ("a: &hosts [hana]\nb: *hosts", {"a": ["hana"], "b": ["hana"]}),
        ("a: 24h  # a day\nb: 'Mafia #7'", {"a": "24h", "b": "Mafia #7"}),
        ("a: “17:00 UTC”\nb: [‘ann’, ‘bea’]", {"a": "17:00 UTC", "b": ["ann", "bea"]}),
        ("a: “Tea” or “Coffee”\nb: Zoë’s", {"a": "“Tea” or “Coffee”", "b": "Zoë’s"}),
        ("a:\n\xa0\xa0b:\xa0c\u200b", {"a": {"b": "c"}}),
        ("a: Zoe\u0308", {"a": "Zoë"}),
        ("```yaml\na: b\n```\n", {"a": "b"}),
    ],
)
def test_values_stay_as_they_were_meant(save, text, data):
    assert read_yaml(save(text)) == data


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", 'line 3: "a" is given twice'),
        ("a:\n\tb: c", "line 2: there is a tab"),
        ("a: 1\nb: [x, y\nc: 2", "line 2: a bracket is not closed"),
        ('a: 1\nb: "x\nc: 2', "line 2: a quote is opened"),
        ("a: 1\nb:2\nc: 3", "line 2: .*space after the colon"),
        ("a:1\nb: 2", "line 2: .*the one above lacks a space"),
        ("a: 1\ntitle: Mafia: the return", "line 2: .*straight quotes"),
        ("a:\n    b: 1\n  c: 2", "line 3: .*Line it up"),
        ('a: "C:\\Users"', "line 1: a backslash"),
        ("name: mafia #7", 'line 1: what follows "mafia" would be dropped'),
        ("title: &co forever", 'line 1: the word after "&" would be dropped'),
        ("title: *new", "line 1: .*straight quotes"),
        ("a: !!python/name:len", "line 1: .*straight quotes"),
        ("a: [“x, y”]", "line 1: .*curly quote"),
        ("a:\n  – ann\n  – bea", "line 2: .*does not make a list"),
        ("a: 1\n---\na: 2", "line 2: a second document"),
        ("a: {{name}}", "line 1: a key is missing"),
        ("a: 1\nb: \uffff", "line 2: .*unprintable"),
        ("a: &loop [*loop]", "line 1"),
    ],
)
def test_a_mistake_is_named_with_its_line(save, text, message):
    with pytest.raises(FileError, match=f"saved.txt, {message}"):
        read_yaml(save(text))


@pytest.mark.parametrize(
    ("text", "message"),
    [("[" * 100_000, "nested over 20 deep"), ('a: "\\UFFFFFFFF"', "a backslash is special")],
    ids=["deep", "escape"],
)
def test_what_the_parser_chokes_on_gets_a_message(save, text, message):
    with pytest.raises(FileError, match=message):
        read_yaml(save(text))


def test_aliases_cannot_multiply_a_file(save):
    lines = [f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 10)}]" for n in range(9)]
    with pytest.raises(FileError, match="repeat too much"):
        read_yaml(save("\n".join(["k0: &k0 x", *lines])))


def test_aliases_cannot_deepen_a_file(save):
    lines = [f"k{n + 1}: &k{n + 1} [*k{n}]" for n in range(30)]
    with pytest.raises(FileError, match="nested over 20 deep"):
        read_yaml(save("\n".join(["k0: &k0 x", *lines])))


@given(st.text("ab:-?[]{},&*!|>'\"%@#\\“” \t\n", max_size=30), st.sampled_from(["", "intro: "]))
def test_any_text_gives_data_or_a_message(save, text, key):
    try:
        assert isinstance(read_yaml(save(key + text)), dict | list | str | None)
    except FileError as error:
        assert "saved.txt" in str(error)
