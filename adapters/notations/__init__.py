"""Boards and move lists: our own notation, the general readers, and other programs' `formats`."""

from pasyans import Notation, hookimpl

from ...core.plugins.notations import CARDS, GENERAL_BOARD
from .boards import by_zone, reading
from .cards import moves
from .formats import NOTATIONS


@hookimpl
def pasyans_notations() -> list[Notation]:
    """Offer them in the order in which they are asked. A format knows its text by a mark."""
    cards = Notation(
        CARDS,
        read_move=moves.read_move,
        write_move=moves.write_move,
        split=moves.split,
        read_file=moves.read_solution,
        open_options="rules",
        write_board=by_zone.write_board,
    )
    return [cards, *NOTATIONS, Notation(GENERAL_BOARD, read_board=reading.read_board)]
