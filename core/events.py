"""What happens in a game, and the one fold that makes a position of it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from attrs import frozen

from .effects import Effects
from .errors import NothingToUndo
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


class Moment(NamedTuple):
    """Where a game stands. It links to its past and its future, so each event costs the same."""

    position: Position
    cause: Dealt | Moved
    move_count: int = 0
    before: Moment | None = None
    undone: Moment | None = None

    def past(self) -> Iterator[Moment]:
        """This moment and those before it, back to the deal."""
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.before


def origin(now: Moment, replaces: int | None) -> Moment:
    """The moment from which a move is played."""
    if replaces is None:
        return now
    if not now.before or now.cause.seq != replaces:
        raise NothingToUndo(f"event {replaces} is not the last move, so it can't be replaced")
    return now.before


def fold(now: Moment, event: Moved | Undone | Redone, outcome: Position | None = None) -> Moment:
    """The moment after an event. It runs no rule.

    A caller that has already applied a move's effects passes their `outcome`.
    """
    if isinstance(event, Moved):
        start = now if event.replaces is None else origin(now, event.replaces)
        position = outcome or start.position.apply(event.effects)
        return Moment(position, event, start.move_count + 1, start)
    if isinstance(event, Undone):
        if not now.before:
            raise NothingToUndo("there is no move to undo")
        return now.before._replace(undone=now)
    if not now.undone:
        raise NothingToUndo("there is no move to redo")
    return now.undone
