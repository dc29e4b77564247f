"""Finds the columns in lines of cards, which are either the columns or the table's rows."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import gcd

from pasyans import Card, Position, UnreadableInput, counted, message, setup_of

from ....core.errors import quoted
from ....core.messages import Message
from ....core.text import words
from .lines import Row, Slots, WrittenBoard, filled

Columns = list[list[Card]]
CLOSE, WIDE = 3, 5  # characters from one card to the next: with one space, and with room for a gap


def dealt_shapes(dealt: Position) -> tuple[list[int], list[int]]:
    """Count the cards of each column of the deal, and of each of its rows."""
    sizes = [dealt.count(name) for name in setup_of(dealt).of_kind("column")]
    return sizes, [sum(size > depth for size in sizes) for depth in range(max(sizes))]


def columns_of(written: WrittenBoard, body: list[Row], text: str, *, has_more: bool) -> Columns:
    """Raises where the lines could be either. `has_more` if some cards lie outside the columns."""
    dealt, dealt_rows = dealt_shapes(written.position)
    count, lines = len(dealt), [filled(line) for line in written.cards(body)]
    for row in body:
        if row.label and not re.fullmatch(r"(?:[^\W\d]+ ?)?[0-9]+|[a-z]", row.label):
            raise UnreadableInput(
                message(
                    "line {line} of the board has {label} for a zone",
                    line=row.number,
                    label=quoted(row.label),
                )
            )
    if len(body) == count and any(row.label is not None for row in body):
        return _in_order(body, lines)
    lengths = [len(line) for line in lines]
    as_columns = lines if len(lines) == count else _with_blanks(written, body, lines, text, count)
    placed = _placed(written, body, count)
    if placed and any(_has_inner_gap(row) for row in placed):
        return _transposed(placed, count)
    if sorted(lengths) == sorted(dealt) and lengths != dealt_rows:
        return lines  # the shape of the game's own deal settles it
    has_gaps = not placed and any(map(_is_unevenly_spaced, body))
    is_packed = dealt == sorted(dealt, reverse=True) and not has_gaps
    if lengths == dealt_rows != list(filter(None, dealt)) and is_packed:
        return _transposed(lines, count)
    if as_columns is not None:
        if _could_be_rows(written.position, lines, count, has_more):
            raise UnreadableInput(_columns_or_rows(lengths, count))
        return as_columns
    if placed or set(lengths) == {count}:
        return _transposed(placed or lines, count)
    raise UnreadableInput(
        message(
            "the board has {lines} of cards, which are neither the game's {count} "
            "columns nor rows of {count}; write a lone colon for an empty column and - "
            "for a gap in a row, or give the game and the options that the board is for",
            lines=_count_lines(lengths),
            count=count,
        )
    )


def _in_order(body: list[Row], lines: Columns) -> Columns:
    """Lines that are labelled with numbers must be in that order."""
    numbers = [
        int(found[0]) for row in body if (found := re.search("[0-9]{1,9}$", row.label or ""))
    ]
    if numbers != sorted(set(numbers)):
        raise UnreadableInput(message("the board's columns are not numbered in order"))
    return lines


def _with_blanks(
    written: WrittenBoard, body: list[Row], lines: Columns, text: str, count: int
) -> Columns | None:
    """The columns where an empty one is an empty line, as PySolFC has it, if that is clear."""
    by_number = {row.number: line for row, line in zip(body, lines, strict=True)}
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        if not words(line):
            by_number[number] = []
    spans = [range(first, first + count) for first in by_number]
    whole = [span for span in spans if all(row.number in span for row in body)]
    readings = [[by_number[n] for n in span] for span in whole if by_number.keys() >= set(span)]
    is_clear = all(reading == readings[0] for reading in readings)
    return readings[0] if readings and is_clear and all(r.label is None for r in body) else None


def _could_be_rows(position: Position, lines: Columns, count: int, has_more: bool) -> bool:
    """No row of a table is longer than the one above, or than it has columns."""
    lengths = [len(line) for line in lines]
    if not has_more and len(set(lengths[:-1])) == 1 and lengths[-1] <= lengths[0]:
        return True  # the deal of a game with so many columns
    if not lines or lengths != sorted(lengths, reverse=True) or lengths[0] > count:
        return False
    if lengths[0] == count:
        return True
    # The first row lacks cards, so the table would be far into its game.
    return len(lines) >= count - 1 and _are_built(position, lines)


def _are_built(position: Position, rows: Columns) -> bool:
    """Whether each card of the rows below those that are dealt could have been played there."""
    setup = setup_of(position)
    names = setup.of_kind("column")
    build, depth = setup.zones[names[0]].build, max(map(position.count, names))
    return bool(setup.actions and build) or all(
        build and any(build(under, card) for under in above)
        for above, row in pairwise(rows[max(depth - 1, 0) :])
        for card in row
    )


def _count_lines(lengths: list[int]) -> Message:
    return counted("{count} line", "{count} lines", len(lengths))


def _columns_or_rows(lengths: list[int], count: int) -> Message:
    doubt = message(
        "the board's {lines} could be its columns, or its rows; if they are columns, start each "
        "with a colon, and if they are rows, write - for each gap",
        lines=_count_lines(lengths),
    )
    if lengths[0] == count:
        return doubt
    return message(
        "{doubt}, or give the options for {count} columns", doubt=doubt, count=lengths[0]
    )


def _placed(written: WrittenBoard, body: list[Row], count: int) -> list[Slots] | None:
    """The lines as rows with each card in its column, if the text shows which that is."""
    for rows in (
        _by_marks(written, body),
        _by_fields(written, body),
        _by_alignment(written, body, count),
    ):
        if rows and _is_table(rows, count):
            return rows
    return None


def _by_marks(written: WrittenBoard, body: list[Row]) -> list[Slots]:
    rows = written.cards(body)
    return rows if not all(map(all, rows)) else []


def _by_fields(written: WrittenBoard, body: list[Row]) -> list[Slots]:
    """A spreadsheet's cells, of which some are empty."""
    fields = [re.split("[\t,;|]", row.rest.strip("|")) for row in body]
    if any(len(words(field)) > 1 for row in fields for field in row):
        return []
    rows = [[written.spell("".join(words(field))) for field in row] for row in fields]
    return rows if rows and len(rows[0]) > 1 and not all(map(all, rows)) else []


def _by_alignment(written: WrittenBoard, body: list[Row], count: int) -> list[Slots]:
    """Cards that stand under each other, by their first characters or by their last."""
    lines = [list(re.finditer(r"\S+", row.rest)) for row in body]
    cards = [card for line in lines for card in line]
    if not cards or any("\t" in row.rest for row in body):
        return []
    for edge in (0, 1):
        places = [card.span()[edge] for card in cards]
        left, step = min(places), gcd(*(place - min(places) for place in places))
        spans_all = max(places) - left == step * (count - 1)
        if step < CLOSE or not (spans_all or (step <= WIDE and cards[0].start() < step)):
            continue  # which columns are the empty ones is not to be seen
        rows: list[Slots] = [[None] * ((max(places) - left) // step + 1) for _ in lines]
        for row, line in zip(rows, lines, strict=True):
            for card in line:
                row[(card.span()[edge] - left) // step] = written.spell("".join(words(card[0])))
        # With one space between cards, the gaps may just have been closed up.
        shows_gaps = step > CLOSE or any(_has_inner_gap(row) or not row[0] for row in rows)
        if shows_gaps and list(map(filled, rows)) == list(map(filled, written.cards(body))):
            return rows
    return []


def _is_table(rows: Sequence[Slots], count: int) -> bool:
    """Whether every card is in one of the columns, and under another or in the first row."""
    taken = [{column for column, card in enumerate(row) if card} for row in rows]
    return all(row <= above for above, row in pairwise([set(range(count)), *taken]))


def _has_inner_gap(row: Slots) -> bool:
    """A column that is written on a line has no gap between its cards."""
    taken = [column for column, card in enumerate(row) if card]
    return bool(taken) and taken[-1] - taken[0] >= len(taken)


def _is_unevenly_spaced(row: Row) -> bool:
    """Whether one space between its cards is wider than another by a card."""
    spaces = [len(space) for space in re.findall(" +", row.rest.strip())]
    return bool(spaces) and max(spaces) - min(spaces) >= CLOSE


def _transposed(rows: Sequence[Sequence[Card | None]], count: int) -> Columns:
    return [filled(row[n] for row in rows if n < len(row)) for n in range(count)]
