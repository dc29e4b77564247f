"""A FreeCell bot that branches on immutable positions: python examples/bot.py 617"""

import sys
from heapq import heappop, heappush

import pasyans


def trouble(position: pasyans.Position) -> int:
    """Cards that are not home, cards that lie on a lower one, and places that are taken."""
    burying = sum(
        any(under.rank < card.rank for under in column[:depth])
        for column in position.piles("t")
        for depth, card in enumerate(column)
    )
    return position.count("t c") + burying - 2 * len(position.empty("t c"))


def search(start: pasyans.Position) -> tuple[str, ...]:
    """`after` makes a new position, so nothing is copied or undone."""
    queue: list[tuple[int, tuple[str, ...], pasyans.Position]] = [(0, (), start)]
    seen = set()
    while queue and len(seen) < 200_000:
        _, path, position = heappop(queue)
        if position.status == "won":
            return path
        for move in position.legal_moves():
            after = position.after(move)
            # A position is hashable itself, but the order of columns and of cells doesn't matter.
            key = frozenset(after.piles("t")), frozenset(after.piles("c"))
            if key not in seen:
                seen.add(key)
                heappush(queue, (2 * trouble(after) + len(path), (*path, move), after))
    return ()


if __name__ == "__main__":
    game = pasyans.new_game("freecell", deal=int(sys.argv[1]) if sys.argv[1:] else 617)
    for move in search(game.position):
        game.play(move)
    print(f"{game.status} after {len(game.history)} moves")
    sys.exit(game.status != "won")
