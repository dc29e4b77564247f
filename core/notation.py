"""A notation: one way in which people or programs write boards and moves."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from attrs import frozen

if TYPE_CHECKING:
    from .boards import Board
    from .position import Position
    from .referee import Referee


@frozen
class Notation:
    """A way to write boards and moves, for the `games` named, or else for all."""

    name: str
    games: tuple[str, ...] = ()
    read_move: Callable[[Position, str], str] | None = None
    read_board: Callable[[Referee, str], Board | None] | None = None
