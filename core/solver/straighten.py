"""Takes the detours out of a win, so that a person can follow it."""

from ..model.moves import Move
from ..model.position import Position


def straighten(start: Position, moves: list[Move]) -> tuple[Move, ...]:
    """The same win, checked by the rules, with as few moves as can be found cheaply.

    Where cards go from A to B and later from B to C, it tries A to C, at either time.
    """
    line, first = [start], 0
    for move in moves:
        line.append(line[-1].after(move))
    sources = {move.source for move in moves if move.source}
    while first < len(moves):
        for last, shorter in _shortcuts(moves, first) if moves[first].target in sources else ():
            between = positions_along(line[first], shorter)
            if between and between[-1] == line[last + 1]:
                moves[first : last + 1], line[first : last + 2] = shorter, between
                first = max(first - 4, -1)
                break
        first += 1
    return tuple(moves)


def _shortcuts(moves: list[Move], first: int) -> list[tuple[int, list[Move]]]:
    there, above = moves[first], 0
    zone = there.target
    for last in range(first + 1, len(moves)):
        move = moves[last]
        if move.target == zone:
            above += move.length
        elif move.source == zone and move.length <= above:
            above -= move.length
        elif move.source == zone:
            if above or move.length != there.length:
                break
            between = moves[first + 1 : last]
            if move.target == there.source:
                return [(last, between)]
            direct = Move.between(there.source, move.target, move.length)
            return [(last, [direct, *between]), (last, [*between, direct])]
    return []


def positions_along(start: Position, moves: list[Move]) -> list[Position] | None:
    """List the start and the position after each move; or give None, if one is illegal."""
    line = [start]
    for move in moves:
        position = line[-1]
        if move not in position.legal_moves():
            return None
        line.append(position.after(move))
    return line
