"""A game in progress: the log of its events, and the only thing here that changes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from os import PathLike
from random import Random
from typing import TYPE_CHECKING, Any, cast

from attrs import evolve, frozen

from ..errors import BadArgument, IllegalMove, NotAllowed, quoted
from ..messages import Message, message
from ..model.board import Place
from ..model.cards import Card
from ..model.events import Event, Moved, Redone, Undone
from ..model.log import Log, Moment, log_up_to
from ..model.moves import Move
from ..model.position import Position, Status
from ..model.spelling import read_card
from ..model.values import whole_number
from ..records.format import Header, event_line, header_line
from ..records.journal import Journal, Recorder
from ..rules.setup import Setup, setup_of
from . import view
from .observers import refuse_observers
from .tapping import taps
from .unknown import telling

if TYPE_CHECKING:  # most games never need them, and the start is quicker without
    from .knowing.knowledge import Knowledge
    from .knowing.memory import Memory


@frozen
class Services:
    """What plugins do for a game: observe its events, read its moves, and write its rules."""

    observers: Sequence[Callable[[Game, Event], None]]
    read_move: Callable[[Position, str, str], Move]
    rules_to_carry: Callable[[Setup], str | None]


class Game:
    """A game with its whole history. Get one from `new_game` or `load`."""

    def __init__(self, header: Header, log: Log, services: Services) -> None:
        self.header = header
        self.log = log
        self.checked = setup_of(log.now.position).checked
        self.journal: Recorder | None = None
        self._services = services
        self._played = telling.played if log.now.unknown else Log.played
        self._observers = services.observers
        self._hand = taps.EMPTY_HAND
        self._memory: Memory | None = None

    # Reading the log

    @property
    def now(self) -> Moment:
        return self.log.now

    @property
    def position(self) -> Position:
        """The position now, face-down cards included."""
        return self.log.now.position

    @property
    def setup(self) -> Setup:
        """All that is declared about this game."""
        return setup_of(self.position)

    @property
    def status(self) -> Status:
        """`won`, `lost`, `stuck` or `playing`."""
        return self.log.now.cause.status

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, undo and redo included."""
        return tuple([event for event, _ in self.log.steps()])

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves played and not undone, from the first."""
        causes = [moment.cause for moment in self.log.now.line()]
        return tuple([cause.move for cause in causes if isinstance(cause, Moved)])

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, always in the same order."""
        return self.log.legal_moves()

    @property
    def untold(self) -> tuple[Place, ...]:
        """The unknown cards that have turned up, each as its zone and its index from the bottom."""
        return self.log.now.untold

    def moment(self, at: int | None) -> Moment:
        """Where the game stood after the first `at` moves of its `history`; by default, now."""
        now = self.log.now
        if at is None:
            return now
        move_count = whole_number(at)
        if move_count is None or not 0 <= move_count <= now.move_count:
            raise BadArgument(
                message(
                    "at must be from 0 to {move_count}, the number of moves played; not {at}",
                    move_count=now.move_count,
                    at=quoted(at),
                )
            )
        return now.back_to(move_count)

    def playable(self) -> Position:
        """The position now, unless the rules for it are missing or a card is untold."""
        self.check_rules()
        telling.check_told(self.log.now)
        return self.log.now.position

    def check_rules(self) -> None:
        """Raise `NotAllowed` if the game was replayed without its rules."""
        if not self.checked:
            raise NotAllowed(
                message(
                    "this game can be looked through but not played on: it needs revision "
                    "{revision} of {variant}, which is not installed; install its plugin, or "
                    "load it with --plugin",
                    revision=self.header.revision,
                    variant=self.header.variant,
                )
            )

    def state(self, at: int | None = None) -> dict[str, Any]:
        """What a player sees now, or saw after the first `at` moves of the `history`."""
        picked = self._hand.picked if at is None else ()
        return view.state(self.header, self.log, self.moment(at), picked)

    def knowledge(self) -> Knowledge:
        """All that the player may know by now, and no more: what a fair bot is given."""
        return self.memory().knowledge()

    def sample(self, rng: Random) -> Position:
        """A position that agrees with all that the player has seen. `rng` draws the rest."""
        return self.knowledge().sample(rng)

    def memory(self) -> Memory:
        """What the player has seen. It is worked out only when asked for, so play costs no more."""
        from .knowing.memory import Memory

        log = self.log
        if log.now.unknown:  # a told card changes its move, so the moves are read afresh
            telling.check_told(log.now)
            plans = self._memory.plans if self._memory else {}
            self._memory = Memory(log := log_up_to(log.now))
            self._memory.plans = plans
        self._memory = self._memory or Memory(log)
        self._memory.catch_up(log)
        return self._memory

    def fork(self, at: int | None = None) -> Game:
        """An independent game with the same past, or only its first `at` moves. It has no file."""
        up_to = telling.log_up_to if self.now.unknown else log_up_to
        log = self.log if at is None else up_to(self.moment(at))
        return Game(self.header, log, self._services)

    def __copy__(self) -> Game:
        return self.fork()

    def __deepcopy__(self, _: object) -> Game:
        return self.fork()

    # Adding to it

    def play(self, move: str, notation: str | None = None) -> None:
        """Plays a move as `legal_moves` spells it, or as `notation` does. Raises `IllegalMove`."""
        if notation is not None:
            move = self._services.read_move(self.playable(), move, notation)
        elif not self.checked:
            self.check_rules()
        log = self._played(self.log, move, None)
        if self._observers or self.journal is not None:
            self._advance(log)
        else:  # the same, less a call that a bot would feel
            self.log, self._hand = log, taps.EMPTY_HAND

    def tap(self, zone: str, count: int = 1, *, cycle: bool = True) -> None:
        """Sends the card `count` from the top of a zone where it belongs, or picks it.

        Tapping it again where it now lies tries its next choice instead, unless `cycle` is false.
        """
        hand, replaces = self._hand, None
        if cycle and taps.is_repeated(self.setup, hand, zone, count):
            replaces = self.log.now.cause.seq
        else:
            hand = taps.take(self.playable(), zone, count, hand.picked)
        if hand.choices:
            self._advance(self._played(self.log, hand.choices[0], replaces))
            effects = cast(Moved, self.log.event).effects
            hand = taps.EMPTY_HAND if self.untold else taps.after(self.setup, hand, effects)
        self._hand = hand

    def put_back(self) -> None:
        """Put back whatever a tap has picked."""
        self._hand = taps.EMPTY_HAND

    @property
    def tapped(self) -> taps.Whereabouts | None:
        """Where the card last tapped lies, while tapping it again would try its next choice."""
        return self._hand.card

    def tell(self, card: Card | str) -> None:
        """Name the first of the `untold` cards. Raises `BadArgument` if it can't be that one."""
        found = read_card(card.strip(), self.setup.unusual_cards) if isinstance(card, str) else card
        if not isinstance(found, Card):
            raise BadArgument(message("{text} is no card; write one like TD", text=quoted(card)))
        self._advance(telling.told(self.log, found.front))

    def undo(self) -> None:
        """Take back the last move with its consequences, or told card. Raises `NothingToUndo`."""
        self._advance(self.log.then(Undone(self.log.seq + 1)))

    def redo(self) -> None:
        """Brings back the move last undone. Raises `NothingToUndo` if there is none."""
        self._advance(self.log.then(Redone(self.log.seq + 1)))

    def announce(self, event: Event) -> None:
        """Tells the plugins of an event that has been stored."""
        for observer in self._observers:
            observer(self, event)

    def _advance(self, log: Log) -> None:
        """Takes on a log that has one more event."""
        # Whatever can fail comes first, so that an error changes nothing.
        if self._observers:
            refuse_observers(self)
        if self.journal is not None:
            self.journal.append(event_line(log.event))
        self.log, self._hand = log, taps.EMPTY_HAND
        if self._observers:
            self.announce(log.event)

    # Its file

    def lines(self) -> Iterator[str]:
        """The game's record, line by line."""
        header = self.header
        if header.id and header.rules is None:  # a record from before ids is saved as it was
            header = evolve(header, rules=self._services.rules_to_carry(self.setup))
        yield header_line(header)
        yield from map(event_line, self.events)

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


class FailedReplay(IllegalMove):
    """A file has an illegal move. `game` is the game up to it, and `line` is where it stands."""

    def __init__(self, message: str | Message, game: Game, line: int) -> None:
        super().__init__(message)
        self.game = game
        self.line = line

    def __reduce__(self) -> tuple[object, ...]:
        return FailedReplay, (self.reason, self.game, self.line)
