"""Files as people save them: each is read as meant, or refused with one plain message."""

from forum_host.files.errors import FileError
from forum_host.files.sheet import read_scores
from forum_host.files.text import read_text
from forum_host.files.validation import normal_key, validate
from forum_host.files.yaml_files import parse_yaml, read_yaml

__all__ = [
    "FileError",
    "normal_key",
    "parse_yaml",
    "read_scores",
    "read_text",
    "read_yaml",
    "validate",
]
