"""What a space leaves out. The proofs and a strategy's promises fill it in."""

from collections.abc import Callable, Collection
from typing import Self

from attrs import evolve, frozen

from ...model.moves import Move
from ...model.position import Position
from ...rules.zones import Condition, Test
from .hashing import Part
from .safety import Safety
from .talon import Talon

Roles = tuple[int, ...]  # for each zone, the first of those that it may swap its pile with
EACH_ITSELF = bytes(range(256))
NO_LAP = 1 << 30  # more cards than any column has


@frozen
class Pruning:
    """Which positions count as one, and which moves need not be tried.

    - `roles`, `parts`, `ignore`: what goes into a key, of each zone and of the variables.
    - `late_roles`: those that take the place of the `roles` once the stock is empty, if any do.
    - `classes`: for each card's code, that of the card which stands for it in the `parts`.
    - `safety`, `futile`, `hopeless`, `bound`: as in `Strategy`.
    - `relaxed(start)`: a dearer `hopeless`, for the positions that follow from that start.
    - `talon`: deals are made only on the way to playing the waste's top card.
    - `from_waste`: all the moves of that card, if the zones' tables alone say which are legal.
    - `columns`: zones whose runs can be regrouped at will. So a run is split only for the next
      move to take the card that this uncovers out of the columns. That holds of a column
      shorter than a `lap`.
    - `lenders`: zones whose cards can be had at any time. So one goes to a column only for the
      next move to build on it.
    - `has_early_keys`: a plain move may be keyed by the piles that it makes, and played later.
    - `settles`: no move leaves consequences waiting, so such a key may stand for a position too.
    - `only_shifts`: a plain move that uncovers no face-down card needn't be played by the rules.
      Variables that the rules work out, such as a score, are then left as they were.
    - `is_hasty`: its `safety` is only a hope, so a search that runs out proves nothing.
    """

    roles: Roles
    parts: tuple[Part, ...]
    ignore: frozenset[str] = frozenset()
    late_roles: Roles = ()
    classes: bytes = EACH_ITSELF
    safety: Safety | None = None
    futile: Condition | None = None
    hopeless: Test | None = None
    bound: Callable[[Position], int] | None = None
    relaxed: Callable[[Position], Test] | None = None
    talon: Talon | None = None
    from_waste: tuple[Move, ...] = ()
    columns: frozenset[int] = frozenset()
    lap: int = NO_LAP
    lenders: frozenset[int] = frozenset()
    has_early_keys: bool = False
    settles: bool = False
    only_shifts: bool = False
    is_hasty: bool = False

    def with_part(self, part: Part, places: Collection[int]) -> Self:
        """Copy it with another part for these zones."""
        parts = [part if place in places else old for place, old in enumerate(self.parts)]
        return evolve(self, parts=tuple(parts))
