import pytest
from hypothesis import given
from hypothesis import strategies as st

from forum_host.files import FileError, read_text

TEXT = "title: Zoë’s café\nstake: 5 €\n"
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize(
    "text", [TEXT, "ann,7\n", "name,score\n小明,7\n", "name,score\nБорис 🙂,7\n"]
)
def test_unicode_with_or_without_a_mark(save, text, encoding, mark):
    assert read_text(save((mark + text).encode(encoding))) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "name", ["Zoë", "José", "Müller", "Øystein", "Åsa’s", "Françoise", "×", "½ €"]
)
@pytest.mark.parametrize("text", [TEXT, "{},7\n", "name;score\n{};7,5\nann;3\n"])
def test_a_few_accents_are_enough(save, text, name, encoding):
    assert read_text(save(text.format(name).encode(encoding))) == text.format(name)


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\u2028"])
def test_line_ends(save, end):
    assert read_text(save(TEXT.replace("\n", end))) == TEXT


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param(b"PK\x03\x04" + bytes(range(256)), "not plain text", id="workbook"),
        pytest.param(b"a" * 1_000_001, "over 1 MB", id="huge"),
    ],
)
def test_what_is_not_text_is_refused(save, content, message):
    with pytest.raises(FileError, match=f"saved.txt.*{message}"):
        read_text(save(content))


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(FileError, match="game: No such file"):
        read_text(tmp_path / "game")
    with pytest.raises(FileError, match="Is a directory"):
        read_text(tmp_path)


@given(st.binary(max_size=40))
def test_any_bytes_give_clean_text_or_a_message(save, data):
    try:
        assert not {"\r"} & set(read_text(save(data)))
    except FileError as error:
        assert "saved.txt" in str(error)
