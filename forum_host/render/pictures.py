"""Draws a draft's charts while the hosts read it, so that publishing need not wait for them."""

import json
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

Spec = dict[str, Any]

_KEPT = 20


class Pictures:
    def __init__(self, draw: Callable[[Spec], bytes]) -> None:
        self._draw = draw
        self._worker = ThreadPoolExecutor(max_workers=1)  # it only waits for another process
        self._pictures: dict[str, Future[bytes]] = {}

    def prepare(self, spec: Spec) -> Future[bytes]:
        key = json.dumps(spec, sort_keys=True)
        if key not in self._pictures:
            self._pictures[key] = self._worker.submit(self._draw, spec)
            if len(self._pictures) > _KEPT:
                del self._pictures[next(iter(self._pictures))]
        return self._pictures[key]

    def picture(self, spec: Spec) -> bytes:
        """Raises `ChartError`."""
        return self.prepare(spec).result()
