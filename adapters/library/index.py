"""The summaries of records, kept in SQLite so that each record is read only once.

A row is believed only while its checksum fits both the row and the file as it is now. So no lock
is held from reading to writing, and whatever happens to the index costs only time.
"""

import os
import sqlite3
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from zlib import crc32

import msgspec
from attrs import frozen

from pasyans import UnreadableInput, message

from ...core.messages import Message
from ...core.records.journal import why
from ...core.records.json_lines import encode
from .summary import Summary, Win, summary_of

INDEX = "index.sqlite"
VERSION = 4  # raise it when a summary changes, and every row is stale
ROWS_AT_ONCE = 500  # so that a long first run that is cut off keeps most of its work
WAIT_SECONDS = 1.0

_TABLE = "CREATE TABLE IF NOT EXISTS records (file BLOB PRIMARY KEY, checksum INT, summary BLOB)"
_decode = msgspec.json.Decoder(Summary).decode
Row = tuple[bytes, int, bytes]


@frozen(eq=False)
class Record:
    """A `file`, its `summary`, and the events that it had when the console took it up elsewhere."""

    file: str
    summary: Summary
    taken_up: int

    @property
    def game(self) -> str:
        """The id of its game's first record."""
        return self.summary.source.game if self.summary.source else self.summary.id

    @property
    def received(self) -> int:
        """How many of its events were not played in it, or not by this player."""
        return max(self.taken_up, self.summary.source.copied if self.summary.source else 0)

    @property
    def own_wins(self) -> list[Win]:
        return [win for win in self.summary.wins if win.seq > self.received]

    @property
    def came_won(self) -> bool:
        """Whether the player had seen a win of this game before playing here."""
        summary = self.summary
        return bool(summary.source and summary.source.won) or self.own_wins != summary.wins

    @property
    def was_played(self) -> bool:
        summary = self.summary
        return summary.last_moved > self.received and bool(summary.move_count or summary.wins)


def records(folder: Path, files: Mapping[str, int]) -> tuple[list[Record], list[Message]]:
    """Read these files by way of the folder's index, and say why any of them can't be read."""
    index, found, troubles, fresh = folder / INDEX, [], [], list[Row]()
    rows = _read(index)
    for file, taken_up in files.items():
        try:
            key, status = os.fsencode(file), os.stat(file)  # noqa: PTH116 - a Path doubles the time
            if not stat.S_ISREG(status.st_mode):
                continue
            checksum, summary = rows.pop(key, (None, b""))
            if checksum != _checksum(status, summary):
                summary = encode(summary_of(file))
                fresh.append((key, _checksum(status, summary), summary))
            found.append(Record(file, _decode(summary), taken_up))
        except FileNotFoundError:
            continue
        except (UnreadableInput, OSError, ValueError) as error:
            reason = error.reason if isinstance(error, UnreadableInput) else why(error)
            troubles.append(message("{file} is skipped: {reason}", file=file, reason=reason))
        if len(fresh) == ROWS_AT_ONCE:
            _write(index, fresh, [])
            fresh.clear()
    if fresh or rows:
        _write(index, fresh, gone=rows)
    return found, troubles


def _checksum(status: os.stat_result, summary: bytes) -> int:
    stamp = VERSION, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return crc32(summary, crc32(b"%d %d %d %d" % stamp))


def _read(index: Path) -> dict[bytes, tuple[int | None, bytes]]:
    query = "SELECT CAST(file AS BLOB), checksum, CAST(summary AS BLOB) FROM records"
    with _dispensable(index), closing(_connect(index)) as database:
        return {file: (checksum, text or b"") for file, checksum, text in database.execute(query)}
    return {}


def _write(index: Path, fresh: list[Row], gone: Iterable[bytes]) -> None:
    with _dispensable(index), closing(_connect(index)) as database, database:
        database.execute(_TABLE)
        database.executemany("REPLACE INTO records VALUES (?, ?, ?)", fresh)
        database.executemany("DELETE FROM records WHERE file = ?", [(file,) for file in gone])


def _connect(index: Path) -> sqlite3.Connection:
    return sqlite3.connect(index, timeout=WAIT_SECONDS)


@contextmanager
def _dispensable(index: Path) -> Iterator[None]:
    """Does without an index that is busy or can't be written, and throws a damaged one away."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite may quote the damage
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
            with suppress(OSError):
                index.unlink()
