"""The end of a game in which only moves home are left."""

from ..model.moves import Move
from ..model.position import Position


def ending(position: Position) -> tuple[Move, ...]:
    """Moves to the foundations that win from here, if no card is hidden and the first tried do."""
    if position.hides_cards:
        return ()
    moves, seen = [], set()
    while position not in seen:
        seen.add(position)
        if move := next(filter(position.goes_home, position.legal_moves()), None):
            moves.append(move)
            position = position.after(move)
    return tuple(moves) if position.status == "won" else ()
