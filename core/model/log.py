# Python calls a built-in method sooner than one that is bound as its own are:
# cython: binding=False
"""A game's log, and the one fold that makes a position of it. Nothing here is ever changed.

Each event links to those before it, so it costs the same however long the game, and forks share
their past.
"""

from __future__ import annotations

import cython
from attrs import evolve

from ..errors import NothingToUndo
from ..messages import message
from .board import Place
from .effects import Effects
from .events import Dealt, Event, Moved, Redone, Undone
from .moves import Move
from .position import Position
from .unknown import Unknown


@cython.trashcan(True)  # a long game is a long chain of these, to be freed without recursion
@cython.cclass
class Moment:
    """Where a game stands: the position, its `cause`, and the moment `before` its move.

    A redo leads to `undone`, and an undo to `previous`. That is `before`, unless the game has
    `unknown` cards and one has just been told.
    """

    __slots__ = (
        *("_cause", "before", "move_count", "position", "previous", "undone", "unknown"),
        *("_effects", "_move", "_replaces", "_seq"),
    )
    # A move that was just played has these in place of its event, which most bots never read.
    _seq: int
    _move: Move
    _effects: Effects
    _replaces: int | None

    def __init__(
        self,
        position: Position,
        cause: Dealt | Moved,
        before: Moment | None,
        undone: Moment | None,
        unknown: Unknown | None = None,
        previous: Moment | None = None,
    ) -> None:
        self.position = position
        self._cause: Dealt | Moved | None = cause
        self.before = before
        self.undone = undone
        self.unknown = unknown
        self.previous = before if unknown is None else previous
        self.move_count: int = 0 if before is None else before.move_count + 1

    @property
    def cause(self) -> Dealt | Moved:
        if self._cause is None:
            status = self.position.status
            self._cause = Moved(self._seq, self._move, self._effects, status, self._replaces)
        return self._cause

    @property
    def untold(self) -> tuple[Place, ...]:
        return () if self.unknown is None else self.unknown.untold

    def line(self) -> list[Moment]:
        """The moments from the deal to this one."""
        moments = [self]
        while before := moments[-1].before:
            moments.append(before)
        return moments[::-1]

    def back_to(self, move_count: int) -> Moment:
        """The moment after that many of the moves that led here."""
        moment = self
        while moment.before is not None and moment.move_count > move_count:
            moment = moment.before
        return moment


@cython.trashcan(True)  # a long game is a long chain of these, to be freed without recursion
@cython.cclass
class Log:
    """The events up to the one numbered `seq`, and the moment `now` that they lead to."""

    __slots__ = ("_event", "earlier", "now", "seq")

    def __init__(self, now: Moment, seq: int, event: Event | None, earlier: Log | None) -> None:
        self.now = now
        self.seq = seq
        self._event = event  # None if it is the cause of `now`
        self.earlier = earlier  # None in the first link, which stands for all the moves up to `now`

    @property
    def event(self) -> Event:
        """The last event."""
        return self._event or self.now.cause

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves that `played` would take. There are none while a card is untold."""
        now = self.now
        return () if now.unknown and now.untold else now.position.legal_moves()

    def played(self, spelling: str, replaces: int | None) -> Log:
        """The log with one more move, by the rules. Raises `IllegalMove`."""
        start = self.now if replaces is None else self.origin(replaces)
        position, seq = start.position, self.seq + 1
        move = position.engine.admit(position, spelling)
        effects, position = position.engine.play(position, move)
        # Now, so that a rule which raises leaves the game as it was.
        position._ruling = position.engine.rule(position)
        # As `Log(Moment(...), ...)`, less the two `__init__`s, which are slow to call from C.
        log, now = Log.__new__(Log), Moment.__new__(Moment)
        now.position, now._cause = position, None
        now._seq, now._move, now._effects, now._replaces = seq, move, effects, replaces
        now.before, now.previous, now.undone, now.unknown = start, start, None, None
        now.move_count = start.move_count + 1
        log.now, log.seq, log._event, log.earlier = now, seq, None, self
        return log

    def then(self, event: Moved | Undone | Redone, outcome: Position | None = None) -> Log:
        """The log with one more event. No rule runs.

        A caller that has already applied a move's effects passes their `outcome`.
        """
        if isinstance(event, Moved):
            start = self.origin(event.replaces)
            if outcome is None:
                outcome = start.position.apply(event.effects)
            now = Moment(outcome, event, start, None)
        elif isinstance(event, Undone):
            back = self.now.previous
            if back is None:
                raise NothingToUndo(message("there is no move to undo"))
            now = Moment(
                back.position, back.cause, back.before, self.now, back.unknown, back.previous
            )
        elif self.now.undone is None:
            raise NothingToUndo(message("there is no move to redo"))
        else:
            now = self.now.undone
        return Log(now, self.seq + 1, event, self)

    def origin(self, replaces: int | None) -> Moment:
        """The moment from which the next move is played, if it replaces that event."""
        if replaces is None:
            return self.now
        if self.now.before is None or self.now.cause.seq != replaces:
            raise NothingToUndo(
                message(
                    "event {replaces} is not the last move, so it can't be replaced",
                    replaces=replaces,
                )
            )
        return self.now.before

    def steps(self, after: int = 0) -> list[tuple[Event, Moment]]:
        """Every event `after` the first so many, each with the moment that it led to."""
        link, later = self, []
        while link.earlier is not None and link.seq > after:
            later.append((link.event, link.now))
            link = link.earlier
        line = link.now.line()[after:] if link.seq > after else []
        first = [(_in_line(moment), moment) for moment in line]
        return first + later[::-1]


def log_from(dealt: Dealt) -> Log:
    return log_up_to(Moment(dealt.position, dealt, None, None))


def log_up_to(moment: Moment) -> Log:
    """A log of just the moves that were played and not undone by this moment."""
    now = Moment(moment.position, moment.cause, moment.before, None)
    return Log(now, now.move_count + 1, _in_line(now), None)


def _in_line(moment: Moment) -> Event:
    """A moment's cause, numbered as if no move before it had been taken back."""
    cause, seq = moment.cause, moment.move_count + 1
    if isinstance(cause, Dealt) or cause.seq == seq:
        return cause
    return evolve(cause, seq=seq, replaces=None)
