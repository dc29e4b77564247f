"""How cards get their order. Records depend on these results, so they never change."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from .cards import Card, Cards

Shuffle = Callable[[list[Card]], list[Card]]
_other_shuffle: ContextVar[Shuffle | None] = ContextVar("other_shuffle", default=None)


def numbered(deck: Iterable[Card], number: int) -> list[Card]:
    """The deck in the order that Microsoft's generator and its successors give for this number."""
    keep = 0x7FFF if number < 2**32 else 0xFFFF
    add = 0 if number < 2**31 else 0x8000 if number < 2**32 else 1
    cards, state, modulus = list(deck), number, 2**32
    for left in range(len(cards), 0, -1):
        state = (214013 * state + 2531011) % modulus
        pick = ((state >> 16 & keep) + add) % left
        cards[pick], cards[left - 1] = cards[left - 1], cards[pick]
    cards.reverse()
    return cards


@contextmanager
def shuffling_with(shuffle: Shuffle) -> Iterator[None]:
    """Let a function decide the shuffles for a while, since they were made somewhere else."""
    token = _other_shuffle.set(shuffle)
    try:
        yield
    finally:
        _other_shuffle.reset(token)


def seeded(cards: Iterable[Card], seed: str) -> list[Card]:
    """A shuffle that depends only on the seed and on which cards there are.

    It sorts by a hash because `random.shuffle` may change between versions of Python.
    """
    ordered = sorted(cards, key=int)
    if shuffle := _other_shuffle.get():
        return shuffle(ordered)
    return [ordered[place] for place in _seeded_order(tuple(ordered), seed)]


@lru_cache(maxsize=256)  # a search shuffles the same cards in many positions
def _seeded_order(cards: Cards, seed: str) -> list[int]:
    from hashlib import sha256

    salt = seed.encode() + b"".join([c.to_bytes(c.bit_length() // 8 + 1) for c in cards])
    hashes = [sha256(b"%d:%b" % (place, salt)).digest() for place in range(len(cards))]
    return sorted(range(len(cards)), key=hashes.__getitem__)
