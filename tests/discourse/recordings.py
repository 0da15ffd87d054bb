"""What Discourse 3.5.0.beta9-dev answered, cut down to the fields that the adapter reads."""

import json
from pathlib import Path

_FOLDER = Path(__file__).parent / "recorded"
_EXCHANGES = json.loads((_FOLDER / "exchanges.json").read_bytes())

NAMES = _EXCHANGES["names"]  # the ids that stand in the steps' paths and values as `{name}`
STEPS = _EXCHANGES["steps"]  # one conversation, in order
SITUATIONS = json.loads((_FOLDER / "situations.json").read_bytes())
RECORDED = {one["name"]: one for one in [*STEPS, *SITUATIONS]}


def filled(params, names):
    return {key: str(value).format_map(names) for key, value in params.items()}
