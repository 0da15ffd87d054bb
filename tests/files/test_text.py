import pytest
from hypothesis import given
from hypothesis import strategies as st

from forum_host.files import FileError, read_text
from forum_host.files.text import LARGEST_FILE

TEXT = "title: Zoë’s café\nstake: 5 €\n"
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", [TEXT, "a", "小明,7\n", "Борис 🙂,7\n"])
def test_unicode_with_or_without_a_mark(save, text, encoding, mark):
    assert read_text(save((mark + text).encode(encoding))) == text


def test_windows_1252(save):
    assert read_text(save(TEXT.encode("cp1252"))) == TEXT


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\u2028"])
def test_line_ends(save, end):
    assert read_text(save(TEXT.replace("\n", end))) == TEXT


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\x03\x04", "a workbook"),
        (b"{\\rtf1 name: x}", "rich text"),
        (b"\x89PNG\r\n\x1a\n", "not text"),
        (b"one\ntwo \x1b[31m", "line 2: there is a byte"),
        (TEXT.encode("utf-16")[:-1], "damaged"),
        ("name\nБорис".encode("cp1251"), "line 2: .* unknown or mixed encoding"),
        ("Zoë\n".encode() + "Zoë".encode("cp1252"), "line 2: .* unknown or mixed encoding"),
        pytest.param(b"a" * (LARGEST_FILE + 1), "over 1 MB", id="huge"),
    ],
)
def test_what_is_not_text_is_refused(save, content, message):
    with pytest.raises(FileError, match=f"saved.txt.*{message}"):
        read_text(save(content))


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(FileError, match="game: there is no such file"):
        read_text(tmp_path / "game")
    with pytest.raises(FileError, match="this is a folder"):
        read_text(tmp_path)


@given(st.binary(max_size=40))
def test_any_bytes_give_clean_text_or_a_message(save, data):
    try:
        assert not {"\r", "\0"} & set(read_text(save(data)))
    except FileError as error:
        assert "saved.txt" in str(error)
