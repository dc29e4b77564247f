"""What happens in a game."""

from attrs import frozen

from .effects import Effects
from .moves import Move
from .position import Position, Status


@frozen
class Dealt:
    """The first event of a game: the `position` that it starts from."""

    seq: int
    position: Position
    status: Status


@frozen
class Moved:
    """A `move`, and its `effects` with every consequence.

    For a repeated tap, `replaces` is the `seq` of the move that it takes back.
    """

    seq: int
    move: Move
    effects: Effects
    status: Status
    replaces: int | None = None


@frozen
class Undone:
    """The last move that stood was taken back."""

    seq: int


@frozen
class Redone:
    """The move last taken back stands again, with the same effects."""

    seq: int


Event = Dealt | Moved | Undone | Redone
"""Any line of a game's log."""
