"""The deals that `--deals` names."""

import re

from pasyans import BadArgument

from ...core.errors import quoted
from ...core.model.deal_numbers import LAST_DEAL
from ...core.text import plain


def ranges(text: str) -> list[range]:
    """`1-100,617` as ranges, in rising order, with no deal twice."""
    found: list[range] = []
    for first, last in sorted(map(_ends, plain(text).split(","))):
        found.append(range(max(first, found[-1].stop if found else 1), last + 1))
        if not found[-1]:
            found.pop()
    return found


def _ends(part: str) -> tuple[int, int]:
    if found := re.fullmatch(" *([0-9]{1,20})(?: *- *([0-9]{1,20}))? *", part):
        first, last = int(found[1]), int(found[2] or found[1])
        if 1 <= first <= last <= LAST_DEAL:
            return first, last
    raise BadArgument(
        f"write deals as 1-1000 or 1,5,20-30, rising, from 1 to {LAST_DEAL}; not {quoted(part)}"
    )
