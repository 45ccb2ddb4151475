"""A small in-process cache, for snapshots."""

import threading
from collections import OrderedDict
from typing import TypeVar

T = TypeVar("T")


class Copies(OrderedDict[str, T]):
    """A cache by code, which drops the entry stored longest ago. Any thread may use it."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most
        self._lock = threading.Lock()

    def keep(self, code: str, copy: T) -> None:
        with self._lock:
            self[code] = copy
            self.move_to_end(code)
            if len(self) > self._most:
                self.popitem(last=False)
