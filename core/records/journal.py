"""A record's file, open for appending."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from ..errors import RecordNotWritten


class Journal:
    """The one writer of a record."""

    def __init__(self, path: Path, mode: str) -> None:
        self.path = path
        try:
            self._file = path.open(mode, buffering=0)
        except OSError as error:
            raise RecordNotWritten(f"can't write {path}: {error.strerror}") from error

    @classmethod
    def create(cls, path: str | PathLike[str], lines: Iterable[str]) -> Journal:
        """Starts a new file with these lines."""
        journal = cls(Path(path), "xb")
        journal.append("".join(lines))
        return journal

    def append(self, line: str) -> None:
        self._file.write(line.encode())

    def close(self) -> None:
        self._file.close()
