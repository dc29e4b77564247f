# cython: overflowcheck=False, wraparound=False
"""The transposition table: which positions a search has found, by their keys."""

from array import array

from .keys import MASK

ABSENT = 0x7FFF_FFFF  # the value of a key that isn't there: more than any cost
_GOLDEN = 0x9E37_79B9_7F4A_7C15
_ODD = 0xD6E8_FEB8_6659_FD93


def mix(number: int) -> int:
    """64 bits that each depend on all of this number's."""
    number = ((number + 1) * _GOLDEN) & MASK
    number = ((number ^ (number >> 32)) * _ODD) & MASK
    number = ((number ^ (number >> 32)) * _ODD) & MASK
    return number ^ (number >> 32)


class TranspositionTable:
    """A number for each key, at 12 bytes a slot. It starts small, and grows."""

    def __init__(self) -> None:
        self._used = 0
        self._allocate(8)

    def get(self, key: int) -> int:
        return self._values[self._slot(key)]

    def improve(self, key: int, cost: int) -> bool:
        """Stores the cost if the key is new or had a higher one, and says whether it did."""
        slot = self._slot(key)
        if self._values[slot] <= cost:
            return False
        self._store(slot, key, cost)
        return True

    def count(self, key: int) -> int:
        """How often this key has been counted before."""
        slot = self._slot(key)
        times = 0 if self._values[slot] == ABSENT else self._values[slot]
        self._store(slot, key, times + 1)
        return times

    def counted(self, key: int) -> int:
        """The same, without counting it again."""
        value = self.get(key)
        return 0 if value == ABSENT else value

    def forget(self, key: int) -> None:
        """Takes a key out. Those that came after it in their search for a slot are put in anew."""
        slot = self._slot(key)
        while self._values[slot] != ABSENT:
            other, value = self._keys[slot], self._values[slot]
            self._values[slot], self._used = ABSENT, self._used - 1
            if other != key:
                self._store(self._slot(other), other, value)
            slot = (slot + 1) & self._last

    def _slot(self, key: int) -> int:
        """Where the key is, or else where it would go."""
        slot = key >> (64 - self._bits)
        while self._values[slot] != ABSENT and self._keys[slot] != key:
            slot = (slot + 1) & self._last
        return slot

    def _store(self, slot: int, key: int, value: int) -> None:
        if self._values[slot] == ABSENT:
            self._used += 1
        self._keys[slot] = key
        self._values[slot] = value
        if 3 * self._used > 2 * self._last:
            self._grow()

    def _grow(self) -> None:
        keys, values = self._keys, self._values
        self._allocate(self._bits + 1)
        for old in range(len(values)):
            if values[old] != ABSENT:
                slot = self._slot(keys[old])
                self._keys[slot] = keys[old]
                self._values[slot] = values[old]

    def _allocate(self, bits: int) -> None:
        self._keys = array("Q", [0]) * (1 << bits)
        self._values = array("i", [ABSENT]) * (1 << bits)
        self._bits = bits
        self._last = (1 << bits) - 1
