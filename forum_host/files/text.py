"""A file's bytes as text, whichever editor saved it."""

import codecs
import json
import re
import unicodedata
from pathlib import Path
from typing import Any

from forum_host.files.errors import FileError

_LINE_END = re.compile("\r{1,2}\n|[\r\x85\u2028\u2029]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\x1a\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


def _as_windows(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as_windows", _as_windows)


def read_text(path: Path, megabytes: int = 1) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with `\\n` for line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * 10**6 + 1)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}. Check the name and the folder.") from None
    if len(data) > megabytes * 10**6:
        raise FileError(f"{path}: this is over {megabytes} MB. Check that it is the right file.")
    text = data.decode(json.detect_encoding(data), "as_windows")
    if "\0" in text:
        advice = 'Save it as UTF-8 (a sheet as "CSV UTF-8").'
        raise FileError(f"{path}: this is not plain text. {advice}")
    return _LINE_END.sub("\n", text)


def without_paste_marks(text: str) -> str:
    """Undo what pasting brings along: odd spaces, loose accents, hidden marks, a code fence."""
    if _FENCE.match(text.lstrip()):
        text = _FENCE.sub("", text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))
