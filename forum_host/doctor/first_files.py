"""The texts that `forum-host init` writes."""

import json
import re
from pathlib import Path

from forum_host.bundled_files import bundled
from forum_host.files import read_yaml
from forum_host.files.config import KEY_VARIABLE, ForumConfig
from forum_host.render.renderer import Renderer

KEY_FILE = "forum-host.key"
FIRST_GAME = "classic"
FIRST_CATEGORY = 1


def config_text(forum: ForumConfig, organisers: list[str], category: int) -> str:
    facts = {"username": forum.username, "key_file": KEY_FILE, "variable": KEY_VARIABLE}
    url = json.dumps(forum.url, ensure_ascii=False)
    by_pm = {"organisers": ", ".join(organisers), "category": str(category)}
    return Renderer().say("doctor.init.config", url=url, **facts, **by_pm) + "\n"


def ready_games() -> dict[str, Path]:
    """A ready file for each kind of game. Variants have longer names than the plain one."""
    found: dict[str, Path] = {}
    for path in sorted(bundled("games").glob("*.yaml"), key=lambda path: (len(path.name), path)):
        found.setdefault(path.stem.partition("-")[0], path)
    return dict(sorted(found.items()))


def example_host(ready: Path) -> str:
    return str(read_yaml(ready)["hosts"][0])


def game_text(ready: Path, host: str, category: int) -> str:
    """The text is edited and not dumped anew, so that its comments are kept."""
    example = example_host(ready)
    text = ready.read_text(encoding="utf-8")
    # A host cannot also play, so an example player of that name gets the example host's.
    text = re.sub(rf"(?i)(?<=[\[ ]){re.escape(host)}(?=[,\]])", example, text)
    text = re.sub(r"(?m)^category: \d+", f"category: {category}", text)
    return re.sub(r"(?m)^hosts: \[.*?\]", f"hosts: [{host}]", text)
