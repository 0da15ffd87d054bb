"""Logging a bug without logging a secret."""

import logging
import traceback
from pathlib import Path


def log_fault(log: logging.Logger, error: BaseException, what: str) -> None:
    """An exception's message may quote a role or an order, so only its type and place are kept."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [
        f"{Path(frame.filename).name}:{frame.lineno}"
        for frame in frames
        if Path(frame.filename).suffix == ".py"
    ]
    log.error("%s: %s at %s", what, type(error).__name__, " > ".join(places))
