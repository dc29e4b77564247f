"""The one kind of cache. Each has an owner and goes with it, and no result depends on one."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

MOST_ENTRIES = 16_384  # in any one cache: a few MB


class Cache(dict[K, V]):
    """A function's results as a dict, so that a hit runs no Python. It empties itself when full."""

    __slots__ = ("_compute", "_size")

    def __init__(self, compute: Callable[[K], V], size: int = MOST_ENTRIES) -> None:
        self._compute = compute
        self._size = size

    def __missing__(self, key: K) -> V:
        if len(self) >= self._size:
            self.clear()
        value = self[key] = self._compute(key)
        return value
