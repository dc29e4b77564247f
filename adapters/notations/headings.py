"""Tells a title from moves. A line that any notation of the game could read is never a title."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches

from ...core.errors import PluginError, UnreadableInput, quoted
from ...core.messages import message
from ...core.model.position import Position
from ...core.plugins.notations import LONGEST_MOVE, blame, is_move, notations_for
from ...core.rules.notation import Notation
from ...core.rules.setup import Setup, setup_of
from ...core.text import is_prose, uncommented, words
from . import margins
from .prose import sounds_like_play
from .titles import is_ours, mention_in

SAMPLE = 20  # the words by which a line, or a file's notation, is judged

# A solution's length, a date or a time.
_REMARK = (
    r"(?i)[0-9]+ (?:moves?\b|ход\w*|ms\b)|moves: [0-9]+$|[0-9]+([-./])[0-9]+\1[0-9]{2,4}"
    r"|\b[0-9]{1,2}(?::[0-9]{2}){1,2}\b"
)
_MOVE_WITH_A_SLIP = r"(?i)[0-9][a-z]|(?=.*[0-9])(?=.*[a-z])\w+-\w+(?::[0-9]+)?"
_HEADERS = ("solution", "solved", "moves", "move", "title", "решение", "ходы", "ход")


def rows_in(bare: Sequence[str], position: Position, notation: Notation) -> Iterator[list[str]]:
    """The words of each line."""
    with blame(notation):
        rows = notation.split(position, bare) if notation.split else map(words, bare)
        for _, given in zip(bare, rows, strict=True):
            row = list(given)
            if isinstance(given, str) or not all(isinstance(word, str) for word in row):
                raise TypeError("split must give a list of words for each line")
            yield row


def is_title(line: str, position: Position) -> bool:
    """Whether a line above the first move is prose or names a deal, and has nothing like a move."""
    if len(uncommented(line).strip()) > LONGEST_MOVE:
        return False
    line = " ".join(line[:LONGEST_MOVE].split())
    for row in _verdicts(line, position):
        # These name no deal: `Move a card from stack 3 to freecell 1` and `1. deal 2. deal`.
        if all(row.values()) and (len(words(_bare(line))) > 1 or not mention_in(line)):
            return bool(re.fullmatch(_REMARK, line))
    mention = mention_in(line)
    rest = f"{mention.before} {mention.after}" if mention and not mention.in_passing else line
    rest = re.sub(_REMARK, " ", uncommented(rest))
    is_worded = rest != uncommented(line) or any(map(is_prose, words(rest)))
    return is_worded and not _could_be_moves(rest, position)


def moves_after_title(number: int, line: str, position: Position) -> str | None:
    """The rest of a line such as `#617 83 53`, if that is moves and not the title's own words."""
    mention = mention_in(line)
    if is_ours(line):
        after = re.sub(r"^\W*#[0-9]*|(?<![^\s,;#])[^\s=,;]++ ?= ?[^\s,;]+", " ", line)
    elif mention and not mention.in_passing and not _could_be_moves(mention.before, position):
        after = mention.after
    else:
        return None
    after = re.sub(r"^[\s.:,;'\u2019\"-]+", "", uncommented(after))
    sample = re.sub(_REMARK, " ", after[:LONGEST_MOVE])
    for row in _verdicts(sample, position):
        signed = [moves and _is_signed(word) for word, moves in row.items()]
        if all(row.values()) or signed[0] or signed[-2:] == [True, True]:
            return after
    if found := re.match(r"[0-9]{3,}\b|[0-9]+\W*$", sample):
        raise UnreadableInput(
            message(
                "line {number} has {value} after the deal's number; write that number with "
                "nothing between its digits",
                number=number,
                value=quoted(found[0].strip()),
            )
        )
    return None


def _could_be_moves(text: str, position: Position) -> bool:
    if not (found := words(_bare(text))):
        return False
    if sounds_like_play(text) or re.fullmatch(_MOVE_WITH_A_SLIP, found[0]):
        return True
    if len(found) == 1 and _could_be_an_action(found[0], setup_of(position)):
        return True
    for row in _verdicts(text, position):
        signed = [word for word, moves in row.items() if moves and _is_signed(word)]
        # One number among words, as in `Attempt 12`, is no more a move than `as` is the ace.
        if len(signed) > 1 or not all(map(str.isdecimal, signed)):
            return True
        first = next(iter(row))
        if row[first] and (first in signed or len(first) > 2):
            return True
    return False


def _could_be_an_action(word: str, setup: Setup) -> bool:
    """A word alone is how an action is written, be it by a name that we don't know."""
    if not setup.actions or word.lower().strip(".:!") in (*_HEADERS, setup.variant.name):
        return False
    is_near = get_close_matches(word.lower(), setup.actions, cutoff=0.75)
    return bool(is_near) or (word.isalpha() and word.islower())


def _is_signed(word: str) -> bool:
    """Whether a move looks like one, and not like a word of prose."""
    return not word.isalpha() or word.isupper()


def _verdicts(text: str, position: Position) -> Iterator[dict[str, bool]]:
    """For each notation that finds words in this text, whether each of the first is a move."""
    for notation in notations_for(setup_of(position).variant.name, "read_move"):
        with suppress(PluginError):  # it is reported when the list's notation is chosen
            if row := next(rows_in([_bare(text)], position, notation))[:SAMPLE]:
                yield {word: is_move(position, word, notation) for word in row}


def _bare(text: str) -> str:
    return next(margins.bare([text]))
