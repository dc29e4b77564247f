"""Rids a move list of what people write around the moves: comments, bullets, labels, numbers."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from ....core.text import uncommented, words

_LEAD = r"(?i)^(?:[-*•>]+\s+)?(?:(?:moves?|solution|ходы|решение) ?:)?"
# A number, its mark, and a move such as `83.` that would pass for another number.
_NUMBERED = r"(?<![^\s,;\"])\(?([0-9]{1,7})(\)|[.:][\s,;]+|\.)([0-9]{2}\.|)"
_FIRST_COLUMN = r"^([0-9]{1,7})()()(?=[\s,;]+\w)"  # of a spreadsheet


def stripped(lines: Sequence[str], is_move: Callable[[str], bool]) -> Iterator[str]:
    """Yield each line with only what may be moves. Signs that are no move are a ruling."""
    lead = re.compile(_LEAD)
    lines = [code and lead.sub("", code, 1) for code in map(str.strip, map(uncommented, lines))]
    last = _before_first(lines)

    def unnumbered(found: re.Match[str]) -> str:
        """A number may be a move, as in `83. 53.`, or a scanned series, as in `48.7`."""
        nonlocal last
        number, mark = int(found[1]), found[2]
        apart = len(mark) > 1 and (last or len(found[1]) != 2)
        if not (number in (0, 1, last + 1) or mark == ")" or apart):
            return found[0]
        last = number
        return found[3]

    for line in lines:
        if not line or not (re.search(r"[^\W_]", line) or any(map(is_move, words(line)[:1]))):
            yield ""
        else:
            line = re.sub(_FIRST_COLUMN, unnumbered, line)
            yield re.sub(_NUMBERED, unnumbered, line).strip()


def _before_first(lines: Sequence[str]) -> int:
    """The number of the move before the first, in a list that counts on from mid-game; or 0."""
    numbers = (
        int(found[1]) for line in filter(None, lines) for found in re.finditer(_NUMBERED, line)
    )
    first = list(islice(numbers, 3))
    return max(first[0] - 1, 0) if first[1:] and first[-1] - first[0] == len(first) - 1 else 0
