"""A file's bytes as text, whichever editor saved it."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from forum_host.files.errors import FileError, line_error

LARGEST_FILE = 1_000_000  # bytes

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_FORMATS = {
    b"PK\x03\x04": "a workbook, a document or an archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"{\\rtf": "rich text",
    b"%PDF-": "a PDF",
}
_SAVE_AS_TEXT = 'Save it as plain text in UTF-8 (a sheet as "CSV UTF-8").'

_LINE_END = re.compile("\r{1,2}\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_UTF8_CHARACTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")
# Western words have an accent here and there. Cyrillic or Japanese ones are all high bytes.
_FOREIGN_WORD = re.compile(rb"[\x80-\x9f\xa1-\xff]{4}")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


def read_text(path: Path) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with `\\n` for line ends."""
    data = _read_bytes(path)
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise FileError(f"{path}: this is {kind}. {_SAVE_AS_TEXT}")
    # Some DOS tools still end a file with Ctrl-Z.
    text = _LINE_END.sub("\n", _decode(data, path)).lstrip("\ufeff").removesuffix("\x1a")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise line_error(path, line, f"there is a byte here that is not text. {_SAVE_AS_TEXT}")
    return text


def without_paste_marks(text: str) -> str:
    """Undo what pasting brings along: odd spaces, loose accents, hidden marks, a code fence."""
    if _FENCE.match(text.lstrip()):
        text = _FENCE.sub("", text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise FileError(f"{path}: this is a folder. Name a file in it.")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise FileError(f"{path}: there is no such file. Check the name and the folder.") from None
    except OSError as error:
        raise FileError(
            f"{path}: cannot be read ({error.strerror}). Check the name and the permissions."
        ) from None
    if len(data) > LARGEST_FILE:
        raise FileError(
            f"{path}: this is over {LARGEST_FILE // 1_000_000} MB. Check that it is the right file."
        )
    return data


def _decode(data: bytes, path: Path) -> str:
    try:
        if encoding := _wide_encoding(data):
            return data.decode(encoding)
        return _decode_narrow(data, path)
    except UnicodeDecodeError:
        raise FileError(f"{path}: this is not text, or it is damaged. {_SAVE_AS_TEXT}") from None


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, the zero bytes of ASCII letters and line ends give the width and order away.
    if data.count(0) * 8 <= len(data):
        return None
    for encoding in ("utf-32-le", "utf-32-be"):
        # Read as UTF-32, two letters of UTF-16 make a number beyond Unicode.
        with suppress(UnicodeDecodeError):
            data.decode(encoding)
            return encoding
    return "utf-16-le" if data[1::2].count(0) > data[0::2].count(0) else "utf-16-be"


def _decode_narrow(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = len(data[: error.start + 1].splitlines())
    # Nearly any bytes pass for Windows-1252, so first look for signs that they are something else.
    if b"\0" not in data and (_UTF8_CHARACTER.search(data) or _FOREIGN_WORD.search(data)):
        raise line_error(
            path, line, f"the letters here are in an unknown or mixed encoding. {_SAVE_AS_TEXT}"
        )
    return data.decode("cp1252")
