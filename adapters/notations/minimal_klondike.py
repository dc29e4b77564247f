"""The notation `minimal-klondike`: two letters a move, after an `@` for each draw."""

import re
from collections.abc import Iterator, Sequence

from ...core.model.position import Position
from ...core.text import words
from .klondike_table import Table, home_of, table_of
from .terms import transfer

_SUITS = dict(zip("BCDE", "CDSH", strict=True))
_COLUMNS = "FGHIJKL"


def read_move(position: Position, word: str) -> list[list[str]] | None:
    """Neither a count nor turning the waste over is written."""
    found, table = re.fullmatch("(@*)(?:([A-L])([B-L]))?", word.upper()), table_of(position)
    if not (word and found and table):
        return None
    moves: list[str] = []
    for _ in found[1]:
        draws = [table.draw] * (1 if position.count(table.stock) else 2)
        for draw in draws:
            position = position.after(draw)
        moves += draws
    if found[2]:
        source, target = (_zone(position, table, letter) for letter in found.group(2, 3))
        moves.append(transfer(position, (source,), (target,)))
    return [moves]


def split(position: Position, lines: Sequence[str]) -> Iterator[list[str]]:
    return ([word.rstrip(".") or word for word in words(line)] for line in lines)


def _zone(position: Position, table: Table, letter: str) -> str:
    if letter in _SUITS:
        return home_of(position, _SUITS[letter])
    return table.waste if letter == "A" else table.columns[_COLUMNS.index(letter)]
