"""The Classic demo's game file, with a ready set-up in place of its own cards."""

from difflib import get_close_matches
from pathlib import Path

import yaml

from forum_host.bundled_files import bundled
from forum_host.files.ready_setups import by_size, ready_setups, setup_called


class UnknownSetup(Exception):
    def __init__(self, typed: str) -> None:
        near = get_close_matches(typed.casefold(), ready_setups(), 1)
        hint = "".join(f" Did you mean {name}?" for name in near)
        lines = (
            f"\n  {seats:2} players: {', '.join(one.name for one in fitting)}"
            for seats, fitting in by_size().items()
        )
        super().__init__(f"there is no ready set-up {typed!r}.{hint} These exist:{''.join(lines)}")


def write_game_file(usual: Path, typed: str, folder: Path) -> Path:
    """Raises `UnknownSetup`."""
    if not (setup := setup_called(typed)):
        raise UnknownSetup(typed)
    keys = yaml.safe_load(usual.read_bytes())
    people = yaml.safe_load((bundled("games") / "market-24.yaml").read_bytes())["players"]
    keys = {key: value for key, value in keys.items() if key not in setup.settings} | {
        "name": "classic-demo",
        "title": f"Classic Mafia: {setup.name}",
        "players": people[: setup.seats],
        "setup": setup.name,
    }
    path = folder / usual.name
    path.write_text(yaml.safe_dump(keys), encoding="utf-8")
    return path
