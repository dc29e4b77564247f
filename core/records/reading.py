"""A record's lines as JSON values, within the limits. A half-written last line is left out."""

from collections.abc import Iterable, Iterator
from itertools import islice

from ..errors import NotAllowed, UnreadableInput
from ..messages import joined, message
from .format import LARGEST_RECORD, LONGEST_LINE, mebibytes
from .json_lines import NotJson, blank, parse

TOO_LARGE = message("the record is larger than {limit}, the limit", limit=mebibytes(LARGEST_RECORD))
_NO_RECORD = message("if this is a move list, `pasyans replay --record` makes a record of it")


class Reader:
    """One pass over one record."""

    def __init__(self) -> None:
        self.line = 0  # the number of the line in hand
        self.torn = False  # whether the last line was half-written

    def values(self, lines: Iterable[bytes | None]) -> Iterator[object]:
        size, lines = 0, iter(lines)
        for line in lines:
            self.line += 1
            if line is None or len(line) > LONGEST_LINE:
                raise NotAllowed(
                    message("it is longer than {limit}, the limit", limit=mebibytes(LONGEST_LINE))
                )
            if (size := size + len(line)) > LARGEST_RECORD:
                raise NotAllowed(TOO_LARGE)
            if blank(line):
                continue
            try:
                yield parse(line)
            except NotJson as error:
                # After a whole value, more text is damage: dropping it would lose an event.
                last = not line.endswith((b"\n", b"\r")) and not list(islice(lines, 1))
                if error.surplus or not last:
                    why = message("it is not JSON: {why}", why=str(error))
                    advice = [_NO_RECORD] if size == len(line) and b"{" not in line else []
                    raise UnreadableInput(joined("; ", [why, *advice])) from None
                self.torn = True
