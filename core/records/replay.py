"""Makes a game of a record, checking each line against the rules where they are installed."""

import gc
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from os import PathLike
from pathlib import Path

from attrs import evolve

from ..boards import Board, pack, set_up
from ..cards import FACE_DOWN
from ..errors import (
    BadArgument,
    FailedReplay,
    IllegalMove,
    NotAllowed,
    NothingToUndo,
    PluginError,
    UnreadableInput,
    log,
    quoted,
)
from ..events import Dealt, Event, Moment, Moved, fold, origin
from ..game import Game
from ..miscounts import miscount
from ..plugins import installed
from ..position import Position, Status
from ..referee import Referee, referee_for
from ..starts import from_deal, from_puzzle
from ..text import sniff
from ..variant import Variant
from .format import FORMAT, LARGEST_RECORD, LONGEST_LINE, Header, effect_json, mebibytes
from .journal import Journal, why
from .parsing import deal_of, event_of, header_of
from .standin import stand_in, within_limit
from .strict import CHUNK, NotJson, as_utf8, blank, parse, split

_TOO_LARGE = f"the record is larger than {mebibytes(LARGEST_RECORD)}, the limit"
_NO_RECORD = "; if this is a move list, `pasyans replay --record` makes a record of it"
_RECORD = re.compile(rf'\A[\s\ufeff]*\{{\s*("|\Z)|"{FORMAT}"|"event":\s*"dealt"')


def load(path: str | PathLike[str], *, resume: bool = False) -> Game:
    """The game in a record's file, undo history and all. Raises `UnreadableInput`.

    With `resume`, the game is the file's one writer until it is closed, and adds each new event.
    An illegal move in the record raises `FailedReplay`.
    """
    path = Path(path)
    try:
        if path.stat().st_size > LARGEST_RECORD:
            raise UnreadableInput(_TOO_LARGE)
        if resume:
            return _resume(path)
        with path.open("rb") as file:
            return read_stream(iter(partial(file.read, CHUNK), b""))
    except (OSError, ValueError) as error:
        raise UnreadableInput(f"can't read {path}: {why(error)}") from error


def read_stream(chunks: Iterable[bytes]) -> Game:
    """The game in a record's bytes, in UTF-8 or UTF-16."""
    return _Replay(None).run(_Lines(chunks))


def read_record(lines: Iterable[str], variant: Variant | None = None) -> Game:
    """The game in a record's lines, with their ends. `variant` stands in for the installed one."""
    return _Replay(variant).run(line.encode(errors="surrogatepass") for line in lines)


def is_record(start_of_text: str) -> bool:
    """Whether a text that starts so is meant as a record, be it a damaged one."""
    return bool(_RECORD.search(start_of_text[:CHUNK]))


def _resume(path: Path) -> Game:
    journal = Journal.open(path)  # locked first, so that nobody adds to what we have read
    try:
        lines, replay = _Lines(journal.chunks()), _Replay(None)
        game = replay.run(lines)
        game.playable()
        journal.go_on_from(lines.size - replay.torn * lines.last_size, lines.codec)
    except BaseException:
        journal.close()
        raise
    game.journal = journal
    return game


class _Lines:
    """A file's lines as UTF-8, and where they lie in it, so that a writer can go on."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        chunks = iter(chunks)
        first = next(chunks, b"")
        self.codec, mark = sniff(first)
        self.size, self.last_size = mark, 0
        self._lines = split(as_utf8(chain([first[mark:]], chunks), self.codec), LONGEST_LINE)

    def __iter__(self) -> Iterator[bytes | None]:
        for line in self._lines:
            own = line or b""
            if self.codec != "utf-8":
                own = own.decode().encode(self.codec)
            self.size, self.last_size = self.size + len(own), len(own)
            yield line


class _Replay:
    """One reading of one record."""

    def __init__(self, variant: Variant | None) -> None:
        self._variant = variant
        self._line = 0  # the number of the line in hand
        self.torn = False  # whether the last line was half-written

    def run(self, lines: Iterable[bytes | None]) -> Game:
        try:
            with _uncollected():
                game = self._game(self._values(iter(lines)))
        except (UnreadableInput, BadArgument, NotAllowed, NothingToUndo) as error:
            raise UnreadableInput(f"line {self._line}: {error}") from None
        except PluginError as error:
            raise PluginError(f"line {self._line}: {error}") from error
        if not game:
            cut = f"is cut off in line {self._line}" if self.torn else "ends too soon"
            raise UnreadableInput(f"the record {cut}: not even the deal is there")
        if self.torn:
            log.warning("line %d of the record is half-written, and is left out", self._line)
        return game

    def _values(self, lines: Iterator[bytes | None]) -> Iterator[object]:
        size = 0
        for line in lines:
            self._line += 1
            if line is None or len(line) > LONGEST_LINE:
                raise NotAllowed(f"it is longer than {mebibytes(LONGEST_LINE)}, the limit")
            if (size := size + len(line)) > LARGEST_RECORD:
                raise NotAllowed(_TOO_LARGE)
            if blank(line):
                continue
            try:
                yield parse(line)
            except NotJson as error:
                # After a whole value, more text is damage: dropping it would lose an event.
                last = not line.endswith((b"\n", b"\r")) and not list(islice(lines, 1))
                if error.surplus or not last:
                    advice = _NO_RECORD if size == len(line) and b"{" not in line else ""
                    raise UnreadableInput(f"it is not JSON: {error}{advice}") from None
                self.torn = True

    def _game(self, values: Iterator[object]) -> Game | None:
        header = next(map(header_of, values), None)
        if not header:
            return None
        variant = self._variant or installed().variants.get(header.variant)
        checked = variant is not None and variant.revision == header.revision
        referee = referee_for(variant, header.options) if variant and checked else None
        deal = next(map(deal_of, values), None)
        if not deal:
            return None
        board, seed, status = deal
        if referee:
            header = evolve(header, options=referee.options)
            start = _checked_start(referee, header, board, seed)
            _check_status(status, start)
        else:
            start = stand_in(header, board, seed, variant)
        dealt = Dealt(1, start, status)
        now, outcome = Moment(start, dealt), None
        events: list[Event] = [dealt]
        for value in values:
            event = event_of(value, len(events) + 1)
            if isinstance(event, Moved):
                position = origin(now, event.replaces).position
                try:
                    event, outcome = (_checked if checked else _unchecked)(position, event)
                except IllegalMove as error:
                    message = f"line {self._line}: {event.move} is illegal: {error}"
                    raise FailedReplay(message, Game(header, events, now), self._line) from None
            now = fold(now, event, outcome)
            events.append(event)
        if not checked:
            _warn_unchecked(header, variant)
        return Game(header, events, now)


@contextmanager
def _uncollected() -> Iterator[None]:
    """A history has no cycles, and looking for them again and again would outgrow its length."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def _checked_start(referee: Referee, header: Header, board: Board, seed: int) -> Position:
    """The recorded deal, if it is the one that the header names, or else a board of this game."""
    if board.piles.keys() != referee.index.keys():
        odd = min(board.piles.keys() ^ referee.index.keys())
        fault = "lacks the zone" if odd in referee.index else "has the unknown zone"
        raise UnreadableInput(f"the deal {fault} {quoted(odd)}")
    piles = tuple(pack(zone, board.piles[zone]) for zone in referee.index)
    if header.deal is not None:
        start, name = from_deal(referee, header.deal), f"deal {header.deal}"
    elif header.puzzle is not None:
        start, name = from_puzzle(referee, header.puzzle), f"the puzzle {header.puzzle}"
    else:
        # Naming the doubled and the missing cards would give away those that lie face down.
        if max(b"".join(piles), default=0) >= FACE_DOWN and miscount(piles, referee.rules.deck):
            raise UnreadableInput("the deal has a card doubled or missing")
        set_up(referee, board)
        start, name = referee.start(piles, board.vars, seed), "this board"
    for what, recorded, right in (
        ("cards are", piles, start.packed),
        ("variables are", board.vars, start.vars),
        ("seed is", seed, start.seed),
    ):
        if recorded != right:
            raise UnreadableInput(f"the {what} not as in {name} of {header.variant}")
    return start


def _checked(position: Position, event: Moved) -> tuple[Moved, Position]:
    """The event as the rules make it, if the record agrees, and its outcome."""
    referee = position.referee
    effects, outcome = referee.play(position, referee.admit(position, event.move))
    if list(map(effect_json, effects)) != list(map(effect_json, event.effects)):
        raise UnreadableInput(f"these are not the effects that {event.move} has here")
    _check_status(event.status, outcome)
    return Moved(event.seq, event.move, effects, event.status, event.replaces), outcome


def _check_status(recorded: Status, position: Position) -> None:
    if recorded != position.status:
        raise UnreadableInput(f"the status here is {position.status}, not {recorded}")


def _unchecked(position: Position, event: Moved) -> tuple[Moved, Position]:
    try:
        outcome = position.apply(event.effects)
    except (ValueError, PluginError) as error:  # an unknown zone, which is no plugin's fault here
        raise UnreadableInput(f"an effect can't happen: {error}") from None
    within_limit("variables", len(outcome.variables))
    return event, outcome


def _warn_unchecked(header: Header, variant: Variant | None) -> None:
    name, revision = quoted(header.variant), quoted(header.revision)
    cause = (
        f"the record is of revision {revision} of {name}, and {variant.revision} is installed"
        if variant
        else f"the game {name} is not installed"
    )
    log.warning("%s, so the moves are replayed from their effects, unchecked", cause)
