"""How long a move list may be. One that is far too long is refused without being read through."""

import re

from pasyans import UnreadableInput, message

from ....core.text import LARGEST_TEXT, words

MOST_MOVES = 1_000_000  # and lines
OPENING = 2**16  # the characters by which a long list's moves are estimated


def check_size(text: str) -> None:
    if len(text) > LARGEST_TEXT:
        raise UnreadableInput(
            message("the list is larger than {limit} MiB, the limit", limit=LARGEST_TEXT >> 20)
        )
    if max(text.count("\n"), text.count("\r")) > MOST_MOVES:
        raise UnreadableInput(
            message("the list has more than {limit:,} lines, the limit", limit=MOST_MOVES)
        )


def check_count(moves: float) -> None:
    if moves > MOST_MOVES:
        raise UnreadableInput(
            message("the list has more than {limit:,} moves, the limit", limit=MOST_MOVES)
        )


def check_estimate(text: str, moves_in_opening: int) -> None:
    """Raise if a list has too many moves, judging by the share of moves in its opening words."""
    opening_words, counted = max(_count_words(text[:OPENING]), 1), 0
    moves_a_word = 0.99 * moves_in_opening / opening_words  # a little low, as it is an estimate
    for piece in re.finditer(rf"(?s).{{1,{OPENING}}}[^\n]{{0,1000}}", text):
        counted += _count_words(piece[0])
        check_count(counted * moves_a_word)


def _count_words(text: str) -> int:
    return len(words(re.sub("#[^\r\n]*", "", text)))
