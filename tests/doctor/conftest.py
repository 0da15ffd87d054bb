import sys
from types import SimpleNamespace

import pytest

from forum_host.cli import main
from forum_host.files.config import KEY_VARIABLE


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs `forum-host` in an empty folder, with no key."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv(KEY_VARIABLE, raising=False)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["forum-host", *map(str, words)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run
