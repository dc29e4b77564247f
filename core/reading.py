"""Finds the notation for a move or a board, and asks it."""

from .boards import Board
from .errors import BadArgument, UnreadableInput, unknown
from .plugins import installed
from .position import Position
from .referee import Referee


def read_move(position: Position, text: str, notation: str) -> str:
    """The spelling of the move that this text means here."""
    notations = installed().notations
    if notation not in notations or not (read := notations[notation].read_move):
        raise BadArgument(unknown("notation", notation, notations))
    return read(position, text)


def read_board(referee: Referee, text: str) -> Board:
    """The board that this text describes, in whichever notation it is."""
    for notation in installed().notations.values():
        if notation.read_board and (board := notation.read_board(referee, text)):
            return board
    raise UnreadableInput("no notation reads this board")
