"""The cache that the hot paths use."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A function's results as a dict, so that a hit runs no Python. It empties itself when full."""

    __slots__ = ("_compute", "_size")

    def __init__(self, compute: Callable[[K], V], size: int = 2048) -> None:
        self._compute = compute
        self._size = size

    def __missing__(self, key: K) -> V:
        if len(self) >= self._size:
            self.clear()
        value = self[key] = self._compute(key)
        return value
