"""What the library knows besides the records: small files in the data folder, of JSON lines."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from attrs import frozen

from pasyans import Game, message

from ...core.messages import Message, log
from ...core.model.values import Value
from ...core.records.journal import why
from ...core.replay.upgrade import record_id
from .summary import spelt_line

T = TypeVar("T")
_MISSED = message("can't write {path} ({why}), so the library will miss this")


@frozen
class Notes(Generic[T]):
    """A file with a note of one `kind` on each line. A damaged line costs only itself."""

    name: str
    kind: type[T]
    unwritten: Message = _MISSED  # the warning if a note can't be written

    def read(self, folder: Path) -> list[T]:
        found = []
        with suppress(OSError):
            for line in (folder / self.name).read_bytes().splitlines():
                with suppress(ValueError):  # json, since a file's name need not be Unicode
                    found.append(msgspec.convert(json.loads(line), self.kind))
        return found

    def add(self, folder: Path, note: T) -> bool:
        """Add a note. If that can't be done, warn and return false."""
        # A line end comes first, so that no line joins one that a power cut has torn.
        return self._write(folder, f"\n{json.dumps(note)}", self.name, "a")

    def replace(self, folder: Path, note: T) -> bool:
        """Do the same, but in place of all earlier notes."""
        return self._write(folder, json.dumps(note), f"{self.name}.{os.getpid()}", "w")

    def _write(self, folder: Path, text: str, draft: str, mode: str) -> bool:
        path = folder / self.name
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with (folder / draft).open(mode, encoding="ascii") as file:
                file.write(text)
            if draft != self.name:
                (folder / draft).replace(path)
        except OSError as error:
            log.warning(message(self.unwritten.template, path=path, why=why(error)))
            return False
        return True


# A record outside the folder, and how many events it had when the console took it up.
ELSEWHERE = Notes("elsewhere", tuple[str, int])
# The file and the id of the record that the console played last.
LAST_PLAYED = Notes(
    "last-played",
    tuple[str, str],
    message("can't write {path} ({why}), so --resume needs the file"),
)
# A game's id, the seconds on its clock, and whether it stood won.
CLOCKS = Notes("clocks", tuple[str, int, bool])
# A game's id, its options, and a line of play after which no win is left.
DEAD_ENDS = Notes("dead-ends", tuple[str, dict[str, Value], str])


def game_id(game: Game) -> str:
    """Give the id that all records of one game share: that of its first."""
    return game.header.source.game if game.header.source else record_id(game)


def note_last_played(folder: Path, game: Game, record: Path) -> bool:
    """Make this the game for `play --resume`. If that can't be done, warn and return false."""
    note = str(record.absolute()), record_id(game)
    return LAST_PLAYED.read(folder) == [note] or LAST_PLAYED.replace(folder, note)


def note_clock(folder: Path, game: Game, seconds: int) -> None:
    """Store the time played so far. The first reading that finds the game won is its time."""
    CLOCKS.add(folder, (game_id(game), seconds, game.status == "won"))


def clocks(folder: Path) -> tuple[dict[str, int], dict[str, int]]:
    """Give the seconds by game: as last stored, and as they were at the win."""
    readings = CLOCKS.read(folder)
    at_wins = {game: seconds for game, seconds, won in reversed(readings) if won}
    return {game: seconds for game, seconds, _ in readings}, at_wins


def clock_of(folder: Path, game: Game) -> int:
    latest, _ = clocks(folder)
    return latest.get(game_id(game), 0)


def note_lost(folder: Path, game: Game) -> None:
    """List the game as lost for as long as the moves that led here are not undone."""
    if not is_noted_lost(folder, game):
        DEAD_ENDS.add(folder, (game_id(game), dict(game.header.options), spelt_line(game.history)))


def is_noted_lost(folder: Path, game: Game) -> bool:
    this = game_id(game), dict(game.header.options)
    lines = [note[2] for note in DEAD_ENDS.read(folder) if note[:2] == this]
    return bool(lines) and spelt_line(game.history).startswith(tuple(lines))
