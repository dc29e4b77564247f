"""Takes a move list apart: its notation, its heading, and each move's word with its line."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from ...core.errors import PluginError, UnreadableInput, log
from ...core.model.position import Position
from ...core.model.spelling import read_card
from ...core.plugins.notations import (
    LONGEST_BOARD,
    LONGEST_MOVE,
    blame,
    find_notation,
    is_move,
    notations_for,
)
from ...core.rules.notation import Notation
from ...core.rules.setup import setup_of
from ...core.text import is_prose, uncommented, words
from . import margins
from .titles import BOARD_MARK, deals_in, names_deal

MOST_MOVES = 1_000_000  # and lines
LONGEST_HEADING = 1000  # lines
SAMPLE = 20  # the words by which a file's notation, or a line, is judged

# A solution's length, or a date.
_REMARK = r"(?i)(?:solution: )?[0-9]+ (?:moves|ход)|moves: [0-9]+$|[0-9]+([-./])[0-9]+\1[0-9]{2}"


class Word(NamedTuple):
    line: int
    text: str


class MoveList(NamedTuple):
    notation: Notation
    words: list[Word]
    deals: list[int]  # that its heading names
    board: str  # that its heading shows, or empty


def read_list(lines: Sequence[str], position: Position, name: str | None) -> MoveList:
    """The list in the named notation, or else in the one that reads most of it."""
    game = setup_of(position).variant.name
    notation = _detected(lines, position) if name is None else find_notation(name, game)
    moves = _taken_apart(lines, position, notation, MOST_MOVES + 1)
    if len(moves.words) > MOST_MOVES:
        raise UnreadableInput(f"the list has more than {MOST_MOVES:,} moves, the limit")
    return moves


def _detected(lines: Sequence[str], position: Position) -> Notation:
    game = setup_of(position).variant.name
    start = [line[:LONGEST_MOVE] for line in islice(filter(str.strip, lines), 2 * LONGEST_HEADING)]
    shares: dict[Notation, float] = {}
    for notation in notations_for(game, "read_move"):
        try:
            sample = [word.text for word in _taken_apart(start, position, notation, SAMPLE).words]
            shares[notation] = _share(sample, position, notation)
        except PluginError as error:
            log.warning("%s", error)
        if 1 in shares.values():
            break
    if not shares:
        raise UnreadableInput(f"no notation that is installed reads the moves of {game}")
    return max(shares, key=shares.__getitem__)


def _taken_apart(
    lines: Sequence[str], position: Position, notation: Notation, most: int
) -> MoveList:
    bare = list(margins.bare(lines))
    found: list[Word] = []
    heading: list[str] = []
    board: list[str] = []
    marked = False
    for number, row in enumerate(_rows(bare, position, notation), 1):
        line = lines[number - 1]
        if found or (row and not _is_title(line, row, number, position, notation)):
            found += (Word(number, text) for text in row[: most - len(found)])
        elif line.lstrip().startswith(BOARD_MARK):
            board.append(line.lstrip().removeprefix(BOARD_MARK))
            marked = True
        elif bare[number - 1] and not row and not names_deal(line):
            board.append(line)
        elif number <= LONGEST_HEADING:
            heading.append(line)
        if len(found) == most:
            break
    shown = marked or any(map(read_card, words(" ".join(board)[:LONGEST_BOARD])))
    return MoveList(notation, found, deals_in(heading), "\n".join(board) if shown else "")


def _rows(bare: Sequence[str], position: Position, notation: Notation) -> Iterator[list[str]]:
    with blame(notation):
        rows = notation.split(position, bare) if notation.split else map(words, bare)
        for _, given in zip(bare, rows, strict=True):
            row = list(given)
            if isinstance(given, str) or not all(isinstance(word, str) for word in row):
                raise TypeError("split must give a list of words for each line")
            yield row


def _is_title(
    line: str, row: list[str], number: int, position: Position, notation: Notation
) -> bool:
    """Whether a line above the first move is prose, and not moves with a slip among them."""
    share = _share(row[:SAMPLE], position, notation)
    # These name no deal: `Move a card from stack 3 to freecell 1` and `1. deal 2. deal`.
    if (len(row) == 1 and " " in row[0]) or (len(row) > 1 and share == 1):
        return False
    if names_deal(line) or re.match(_REMARK, line.strip()):
        return True
    plain, actions = words(uncommented(line))[:SAMPLE], setup_of(position).actions
    if number > LONGEST_HEADING or not any(map(is_prose, plain)):
        return False
    if len(plain) == 1 and get_close_matches(plain[0][:60].lower(), actions, cutoff=0.75):
        return False
    return share < 1 / 3 or (share <= 1 / 2 and not is_move(position, row[0], notation))


def _share(sample: Sequence[str], position: Position, notation: Notation) -> float:
    """How many of these words are moves, from 0 to 1."""
    return sum(is_move(position, word, notation) for word in sample) / (len(sample) or 1)
