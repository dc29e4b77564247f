"""Whole numbers as callers give them."""

from operator import index
from typing import SupportsIndex


def whole_number(value: object) -> int | None:
    """The value as a plain `int` if it is an integer of any kind, such as NumPy's, but no bool."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        return None
    try:
        return int(index(value))
    except TypeError:  # an array has the method too
        return None
