"""What a search is made of: nodes, and the steps between them."""

import cython

from ...engine.referee import Referee
from ...model.deck import Pile
from ...model.moves import Move
from ...model.position import Position
from .pruning import Pruning


class Edge:
    """A move, as a space needs to know it. An action has -1 for its `source` and `target`."""

    def __init__(self, referee: Referee, pruning: Pruning, weighs_piles: bool, move: Move) -> None:
        self.move = move
        self.source = referee.index[move.source] if move.source else -1
        self.target = referee.index[move.target] if move.target else -1
        self.length = move.length
        self.is_deal = pruning.talon is not None and move == pruning.talon.deal
        self.goes_home = self.plain = False
        if not move.action:
            self.goes_home = bool(referee.is_home[self.target] and not referee.is_home[self.source])
            self.plain = weighs_piles and not referee.declared.zones[move.target].arrival
        self.to_column = self.target in pruning.columns
        self.regroups = self.to_column and self.source in pruning.columns
        self.borrows = self.to_column and self.source in pruning.lenders


@cython.no_gc
@cython.cclass
class Step:
    """A way on from a position: so many `deals`, and then the move of its `edge`.

    Most steps are never taken. So a plain move is only hashed and weighed, and is played when its
    turn comes. `change` is a hash of what it changes, and `outline` one of the piles' outlines
    after it. `parent` and the fields after it are the search's.
    """

    origin: Position | None  # where the move is played; None once the step has been taken
    edge: Edge | None  # None for the start
    deals: int
    duty: int
    rest: Pile | None  # with `heap`, the move's two piles after it, if nothing else happens
    heap: Pile | None
    is_forced: bool  # whether it is a safe move, and so the only one
    spares: int  # how many others from its origin were put off until it is taken
    key: int
    change: int
    outline: int
    weight: int
    stage: int
    cost: int  # of two steps with one key, only the cheaper is needed
    parent: int
    depth: int
    idle: int  # how many steps ago its line last came to a new stage, or its lowest weight in one
    setback: int  # by how much it weighs more than that


@cython.no_gc
@cython.cclass
class Node:
    """A position, hashed and weighed. Its `stage` falls as the stock and the redeals are spent."""

    position: Position
    key: int
    outline: int
    weight: int
    stage: int
    lateness: int
