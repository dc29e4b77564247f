"""The end of a game in which only moves home are left."""

from ..moves import Move
from ..position import Position


def ending(position: Position) -> tuple[Move, ...]:
    """Moves to the foundations that win from here, if no card is hidden and the first tried do."""
    if position.hides_cards:
        return ()
    homeward, moves, seen = position.referee.homeward, [], set()
    while position not in seen:
        seen.add(position)
        if move := next(filter(homeward.__getitem__, position.legal_moves()), None):
            moves.append(move)
            position = position.after(move)
    return tuple(moves) if position.status == "won" else ()
