"""Splits a move list into titles and words, once for each notation that could have written it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice

from attrs import frozen

from pasyans import Notation, PluginError, Position, UnreadableInput, message, setup_of

from ....core.messages import log
from ....core.plugins.notations import LONGEST_MOVE, blame, find_notation, is_move, notations_for
from ....core.text import is_prose, uncommented, words
from ..titles import Line
from . import limits, markup
from .files import LONGEST_LEAD, NUMERIC_TITLE, ListFile

SAMPLE = 20  # the first words, by which a list's notation is judged

_TELLS_OF_A_MOVE = r"(?i)\W*(?:draw(?! [0-9])|flip|turn|move|play)\b"


@frozen
class MoveList:
    """A list as one notation has it. `share` of its first words are moves, from 0 to 1."""

    notation: Notation
    words: list[Line]
    titles: list[Line]
    share: float


def read_lists(file: ListFile, start: Position, name: str | None) -> list[MoveList]:
    """Split the list in the named notation, or else in each that it may be in, the best first."""
    game = setup_of(start).variant.name
    if name is not None:
        return [_whole(file, start, find_notation(name, game))]
    later = (line for line in islice(file.lines, LONGEST_LEAD, None) if uncommented(line).strip())
    first_lines = list(map(_cut, [*file.lines[:LONGEST_LEAD], *islice(later, LONGEST_LEAD)]))
    samples = []
    for notation in sorted(notations_for(game, "read_move"), key=lambda n: n is not file.notation):
        try:
            samples.append(_split(file, first_lines, start, notation, 2 * SAMPLE))
        except PluginError as error:
            log.warning("%s", error)
    if not samples:
        raise UnreadableInput(
            message("no notation that is installed reads the moves of {game}", game=game)
        )
    samples.sort(key=lambda moves: (-moves.share, not moves.words, not moves.notation.games))
    likely = [moves for moves in samples[1:] if moves.share > 1 / 2]
    # The others fail within their sample, so the rest of a long list needn't be split for them.
    return [
        _whole(file, start, moves.notation) if moves.share == 1 else moves
        for moves in (samples[0], *likely)
    ]


def _whole(file: ListFile, start: Position, notation: Notation) -> MoveList:
    moves = _split(file, file.lines, start, notation, limits.MOST_MOVES + 1)
    limits.check_count(len(moves.words))
    return moves


def _cut(line: str) -> str:
    """Keep the start of a long line, in whole words."""
    if len(line) < LONGEST_MOVE:
        return line
    return re.sub(r"[\s,;][^\s,;]{0,50}$", "", line[:LONGEST_MOVE])


def _split(
    file: ListFile, lines: Sequence[str], start: Position, notation: Notation, most: int
) -> MoveList:
    reads = cache(partial(is_move, start, notation=notation))
    played, titles = list(lines), []
    for number, line in enumerate(lines[:LONGEST_LEAD], 1):
        heading = file.headings.get(number)
        text = heading.rest if heading else line
        [row] = _rows([_cut(text)], start, notation, reads)
        any_case = number <= max(file.headings, default=0)
        if row and not _is_title(uncommented(text), row, start, reads, any_case=any_case):
            played[number - 1] = text
            break
        played[number - 1] = ""
        titles += [(number, uncommented(text))] if row else []
    rows = enumerate(_rows(played, start, notation, reads), 1)
    found = list(islice(((number, word) for number, row in rows for word in row), most))
    sample = [reads(word) for _, word in found[:SAMPLE]]
    return MoveList(notation, found, titles, sum(sample) / len(sample) if sample else 0)


def _rows(
    lines: Sequence[str], start: Position, notation: Notation, reads: Callable[[str], bool]
) -> Iterator[list[str]]:
    """Yield the words of each line."""
    bare = list(markup.stripped(lines, reads))
    with blame(notation):
        rows = notation.split(start, bare) if notation.split else map(words, bare)
        for _, given in zip(bare, rows, strict=True):
            row = list(given)
            if isinstance(given, str) or not all(isinstance(word, str) for word in row):
                raise TypeError("split must give a list of words for each line")
            yield row


def _is_title(
    text: str, row: list[str], start: Position, reads: Callable[[str], bool], *, any_case: bool
) -> bool:
    """Tell whether a line above the first move is prose with no move in it.

    Under the heading, it starts with a capital or with `by`.
    """
    if re.match(NUMERIC_TITLE, text):
        return True
    if not any(map(is_prose, words(text))) and (not any_case or re.search("[0-9@=]", text)):
        return False
    first = re.sub(r"^\W*", "", text)
    if re.match(_TELLS_OF_A_MOVE, text) or not (
        any_case or re.match(r"by\b", first) or first[:1].isupper()
    ):
        return False
    if reads(row[0]) or row[0].lower() in setup_of(start).actions:
        return False
    # Further on, a bare number or an ordinary word may be a move by chance: `Attempt 12`.
    signed = (word for word in row[:SAMPLE] if not word.isalpha() and not word.isdecimal())
    return not any(map(reads, signed)) and not re.search(r"(?i)\b[a-z]+[0-9]+-[a-z]", text)
