"""A game in progress: the log of its events, and the only thing here that changes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from os import PathLike
from typing import Any

from attrs import evolve

from . import taps
from .errors import BadArgument, NotAllowed, quoted
from .events import Event, Moment, Moved, Redone, Undone, fold, origin
from .moves import Move
from .observers import refuse_observers
from .plugins import installed
from .position import Position, Status
from .reading import read_move
from .records.format import Header, event_line, header_line
from .records.journal import Journal
from .view import effects_seen, piles_seen


class Game:
    """A game with its whole history. Get one from `new_game` or `load`."""

    def __init__(self, header: Header, events: Sequence[Event], now: Moment) -> None:
        self.header = header
        self.checked = not now.position.referee.stands_in
        self.now = now
        self.journal: Journal | None = None
        self._events = list(events)
        self._tap: taps.Tap | None = None
        self._observers = installed().observers

    @property
    def position(self) -> Position:
        """The position now, face-down cards included."""
        return self.now.position

    @property
    def status(self) -> Status:
        """`won`, `lost`, `stuck` or `playing`."""
        return self.now.cause.status

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, undo and redo included."""
        return tuple(self._events)

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves that stand, from the first."""
        causes = [moment.cause for moment in self.now.past()]
        return tuple(cause.move for cause in reversed(causes) if isinstance(cause, Moved))

    @property
    def tapped(self) -> taps.Whereabouts | None:
        """Where the card last tapped lies, while tapping it again would try its next choice."""
        return self._tap.card if self._tap else None

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, always in the same order."""
        return self.now.position.legal_moves()

    def play(self, move: str, notation: str | None = None) -> None:
        """Plays a move as `legal_moves` spells it, or as `notation` does. Raises `IllegalMove`."""
        if notation is not None:
            move = read_move(self.playable(), move, notation)
        self._move(move, None)

    def tap(self, zone: str, count: int = 1, *, cycle: bool = True) -> None:
        """Sends the card `count` from the top of a zone where it belongs.

        Tapping it again where it now lies tries its next choice instead, unless `cycle` is false.
        """
        if cycle and self._tap and self._tap.card == (zone, count):
            choices, replaces = self._tap.choices, self.now.cause.seq
        else:
            choices, replaces = taps.choices(self.playable(), zone, count), None
        move = choices[0]
        event = self._move(move, replaces)
        if len(choices) > 1 and self._events[-1] is event:
            card = taps.follow((move.source, move.length), event.effects)
            self._tap = taps.Tap((*choices[1:], move), card)

    def undo(self) -> None:
        """Takes back the last move with all its consequences. Raises `NothingToUndo`."""
        self._append(Undone(len(self._events) + 1))

    def redo(self) -> None:
        """Brings back the move last undone. Raises `NothingToUndo` if there is none."""
        self._append(Redone(len(self._events) + 1))

    def state(self, at: int | None = None) -> dict[str, Any]:
        """What a player sees now, or saw after `at` of the moves that stand."""
        position, cause, move_count, before, _ = self.moment(at)
        last = cause if isinstance(cause, Moved) else None
        return {
            "variant": self.header.variant,
            "deal": self.header.deal,
            "puzzle": self.header.puzzle,
            "options": dict(self.header.options),
            "status": cause.status,
            "checked": self.checked,
            "move_count": move_count,
            "seq": len(self._events),
            "piles": piles_seen(position),
            "vars": position.vars,
            "moves": list(position.legal_moves()),
            "last_move": last and last.move,
            "effects": effects_seen(before.position, last.effects) if before and last else [],
            "can_undo": self.now.before is not None,
            "can_redo": self.now.undone is not None,
        }

    def moment(self, at: int | None) -> Moment:
        """Where the game stood after `at` of the moves that stand; by default, now."""
        if at is None:
            return self.now
        if type(at) is not int or not 0 <= at <= self.now.move_count:
            raise BadArgument(
                f"at must be from 0 to {self.now.move_count}, the number of moves that stand; "
                f"not {quoted(at)}"
            )
        return next(islice(self.now.past(), self.now.move_count - at, None))

    def fork(self, at: int | None = None) -> Game:
        """An independent game with the same past, or only its first `at` moves. It has no file."""
        if at is None:
            return Game(self.header, self._events, self.now)
        first, *later = reversed(list(self.moment(at).past()))
        now, events = first._replace(undone=None), [first.cause]
        for moment in later:
            assert isinstance(moment.cause, Moved)
            event = evolve(moment.cause, seq=len(events) + 1, replaces=None)
            now = fold(now, event, moment.position)
            events.append(event)
        return Game(self.header, events, now)

    def lines(self) -> Iterator[str]:
        """The game's record, line by line."""
        yield header_line(self.header)
        yield from map(event_line, self._events)

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the record to a new file. An existing file is never overwritten."""
        Journal.create(path, self.lines()).close()

    def record_to(self, path: str | PathLike[str]) -> None:
        """Writes the record to a new file, and adds each later event before it takes effect."""
        journal = Journal.create(path, self.lines())
        self.close()
        self.journal = journal

    def close(self) -> None:
        """Lets go of the file that the game is recorded in, if there is one."""
        if self.journal:
            self.journal.close()
            self.journal = None

    def announce(self, event: Event) -> None:
        """Tells the plugins of an event that has been stored."""
        for observer in self._observers:
            observer(self, event)

    def __copy__(self, *_: object) -> Game:
        return self.fork()

    __deepcopy__ = __copy__

    def playable(self) -> Position:
        """The position now, unless the rules for it are missing."""
        if not self.checked:
            raise NotAllowed(
                f"this game can be looked through but not played on: it needs revision "
                f"{self.header.revision} of {self.header.variant}, which is not installed; "
                "install its plugin, or load it with --plugin"
            )
        return self.now.position

    def _move(self, spelling: str, replaces: int | None) -> Moved:
        position = self.playable() if replaces is None else origin(self.now, replaces).position
        referee = position.referee
        move = referee.admit(position, spelling)
        effects, outcome = referee.play(position, move)
        event = Moved(len(self._events) + 1, move, effects, outcome.status, replaces)
        self._append(event, outcome)
        return event

    def _append(self, event: Moved | Undone | Redone, outcome: Position | None = None) -> None:
        # Whatever can fail comes first, so that an error changes nothing.
        if self._observers:
            refuse_observers(self)
        now = fold(self.now, event, outcome)
        if self.journal:
            self.journal.append(event_line(event))
        self.now, self._tap = now, None
        self._events.append(event)
        if self._observers:
            self.announce(event)
