"""Takes a move list apart: its notation, its heading, and each move's word with its line."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from ...core.errors import PluginError, UnreadableInput, log
from ...core.notation import Notation
from ...core.position import Position
from ...core.reading import blame, find_notation, is_move, notations_for
from ...core.text import is_prose, read_card, uncommented, words
from .titles import BOARD_MARK, deals_in, names_deal

MOST_MOVES = 1_000_000
LONGEST_HEADING = 1000  # lines
SAMPLE = 100  # the words by which a file's notation, or a line, is judged

_NUMBERING = r"(?<![^\s,;\"])\(?([0-9]{1,7})(?:[.:]\s+|\)\s*|(\.))(?=\S)"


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
    game, bare = position.referee.variant.name, list(_bare(lines))
    if name is not None:
        return _taken_apart(lines, bare, position, find_notation(name, game))
    tried: list[tuple[float, MoveList]] = []
    for notation in notations_for(game, "read_move"):
        try:
            found = _taken_apart(lines, bare, position, notation)
            sample = [word.text for word in found.words[:SAMPLE]]
            tried.append((_share(sample, position, notation), found))
        except PluginError as error:
            log.warning("%s", error)
        if tried and tried[-1][0] == 1:
            break
    if not tried:
        raise UnreadableInput(f"no notation that is installed reads the moves of {game}")
    return max(tried, key=lambda attempt: attempt[0])[1]


def _bare(lines: Sequence[str]) -> Iterator[str]:
    """Each line without its comment, its bullet and its moves' numbers. A ruling is blank."""
    last = 0

    def unnumbered(found: re.Match[str]) -> str:
        nonlocal last
        # With no space after the dot, it may be a scanned series such as 48.7.
        if found[2] and int(found[1]) != last + 1:
            return found[0]
        last = int(found[1])
        return ""

    for line in lines:
        line = re.sub(r"^[-*•]\s+", "", uncommented(line).strip())
        ruling = line != ":" and not re.search(r"\w", line.replace("_", ""))
        yield "" if ruling else re.sub(_NUMBERING, unnumbered, line)


def _taken_apart(
    lines: Sequence[str], bare: Sequence[str], position: Position, notation: Notation
) -> MoveList:
    found: list[Word] = []
    heading: list[str] = []
    board: list[str] = []
    for number, row in enumerate(_rows(bare, position, notation), 1):
        line = lines[number - 1]
        if found or (row and not _is_title(line, row, number, position, notation)):
            found += (Word(number, text) for text in islice(row, MOST_MOVES + 1))
        elif line.lstrip().startswith(BOARD_MARK):
            board.append(line.lstrip().removeprefix(BOARD_MARK))
        elif bare[number - 1] and not row and not names_deal(line):
            board.append(line)
        elif number <= LONGEST_HEADING:
            heading.append(line)
        if len(found) > MOST_MOVES:
            raise UnreadableInput(f"the list has more than {MOST_MOVES:,} moves, the limit")
    shown = any(read_card(word) for line in board[:SAMPLE] for word in words(line)[:SAMPLE])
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
    if names_deal(line):
        return True
    plain, actions = words(uncommented(line))[:SAMPLE], position.referee.actions
    if number > LONGEST_HEADING or not any(map(is_prose, plain)):
        return False
    if len(plain) == 1 and get_close_matches(plain[0][:60].lower(), actions, cutoff=0.75):
        return False
    share = _share(row[:SAMPLE], position, notation)
    return share < 1 / 3 or (share <= 1 / 2 and not is_move(position, row[0], notation))


def _share(sample: Sequence[str], position: Position, notation: Notation) -> float:
    """How many of these words are moves, from 0 to 1."""
    return sum(is_move(position, word, notation) for word in sample) / (len(sample) or 1)
