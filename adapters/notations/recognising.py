"""Tells what a text is: a record, a board with no moves, or of some game at all."""

import re
from contextlib import suppress

from pasyans import PasyansError, Setup, UnreadableInput, read_card

from ...core.dealing.first_position import from_deal
from ...core.dealing.new_game import find_setup
from ...core.model.cards import HIDDEN
from ...core.records.format import FORMAT
from ...core.replay.load import is_record
from ...core.text import is_prose, words
from .boards.by_zone import is_json
from .lists.files import ListFile
from .lists.splitting import MoveList, read_lists
from .lists.starts import NOTHING, Given, Start

LOOKED_AT = 2**16  # characters
MANY_CARDS = 40  # different ones, which make a text a board sooner than a list
BEST_KNOWN = ("freecell", "klondike")  # most programs' files are for one of these games


def holds_record(start_of_text: str) -> bool:
    """Tell whether a text that starts so is a record, be it a damaged one, and no other JSON."""
    start = start_of_text[:4096]
    has_mark = FORMAT in start or re.search('"(?:format|version|event)"', start)
    is_cut_short = ":" not in start
    return is_record(start_of_text) and bool(has_mark or is_cut_short)


def only_a_board(
    text: str, setup: Setup, file: ListFile, moves: MoveList, given: Given
) -> Start | None:
    """Return the position, if the text is a board with no moves. Raises if it is a faulty one."""
    is_given = given != NOTHING or bool(file.board)
    is_one_line = len({number for number, _ in moves.words}) == 1  # as a deck, or as many taps
    if file.is_whole_game or (moves.share == 1 and (is_given or (file.headings and is_one_line))):
        return None
    try:
        return Given(board=text).starts(setup)[0]
    except UnreadableInput:
        if is_json(text) or (_count_cards(text) > MANY_CARDS and not (is_given or file.headings)):
            raise
        return None


def is_of_some_game(text: str, file: ListFile) -> bool:
    """Tell whether a text is a board or moves of some game, and not prose or noise."""
    has_zones = re.search("[a-z][0-9]+-[a-z]", text[:LOOKED_AT])
    if file.notation or has_zones or _count_cards(text) > MANY_CARDS / 4:
        return True
    for setup in map(find_setup, BEST_KNOWN):
        with suppress(PasyansError):
            if read_lists(file, from_deal(setup, 1), None)[0].share > 1 / 2:
                return True
            return bool(Given(board=text).starts(setup))
    return False


def _count_cards(text: str) -> int:
    """Count the different cards, and the unknown ones, in the lines that are no sentences."""
    lines = [words(line.rpartition(":")[2]) for line in text[:LOOKED_AT].splitlines()]
    found = [word for line in lines if not any(map(is_prose, line)) for word in line]
    return len({read_card(word.strip("<>")) for word in found} - {None}) + found.count(HIDDEN)
