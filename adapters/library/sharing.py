"""How the table and the console share a record: whoever is playing it is its one writer."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from time import monotonic

from pasyans import Game, RecordNotWritten, load, message

from ...core.records.journal import Journal, RecordIsBusy
from ...core.replay.load import take_up


class SharedRecord:
    """The table's writer of a record. It takes the lock with its first event, until `close`."""

    def __init__(self, folder: Path, path: Path) -> None:
        self.path = path
        self.written = monotonic()
        self._marker = _marker(folder, path)
        self._stamp = _stamp(path)
        self._journal: Journal | None = None

    def has_changed(self) -> bool:
        """Tell whether someone else has written the record since we last read or wrote it."""
        return not self._journal and _stamp(self.path) not in (None, self._stamp)

    def append(self, line: str) -> None:
        if not self._journal:
            _, journal = take_up(self.path, self._check)
            self._journal = journal
            with suppress(OSError):  # then the console's refusal is only less exact
                self._marker.touch()
        self._journal.append(line)
        self.written = monotonic()

    def close(self) -> None:
        if self._journal:
            self._stamp = _stamp(self.path) if self._journal.is_as_left() else None
            with suppress(OSError):
                self._marker.unlink()
            self._journal.close()
            self._journal = None

    def _check(self, _: Game) -> None:
        if self.has_changed():
            cause = message("another program has changed it")
            raise RecordNotWritten(
                message("can't write {path}: {cause}", path=self.path, cause=cause)
            )


def resume(folder: Path, path: Path) -> Game:
    """Open a record to play on. If the table is playing it, say so."""
    try:
        return load(path, resume=True)
    except RecordIsBusy:
        if not _marker(folder, path).exists():
            raise
        raise RecordIsBusy(
            message(
                "{path} is being played at the table; stop pasyans web, or wait until a minute "
                "after the last move there",
                path=path,
            )
        ) from None


def _marker(folder: Path, path: Path) -> Path:
    """Name the file that is there while the table has this record's lock."""
    digest = sha256(os.fsencode(os.path.realpath(path))).hexdigest()
    return folder / f"at-table-{digest[:16]}"


def _stamp(path: Path) -> tuple[int, ...] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None
