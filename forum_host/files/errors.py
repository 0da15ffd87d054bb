"""How a bad file is reported."""

from pathlib import Path

LONGEST_QUOTE = 60


class FileError(Exception):
    """One plain message with the file, the key or line, and the fix."""


class LineError(FileError):
    def __init__(self, path: Path, line: int, problem: str) -> None:
        super().__init__(f"{path}, line {line}: {problem}")
        self.line, self.problem = line, problem


class UnknownKey(FileError):
    def __init__(self, message: str, key: str) -> None:
        super().__init__(message)
        self.key = key


def quoted(value: str) -> str:
    """A piece of the file, short and on one line, for use in a message."""
    shown = " ".join(value.split())
    return f'"{shown}"' if len(shown) <= LONGEST_QUOTE else f'"{shown[:LONGEST_QUOTE]}…"'
