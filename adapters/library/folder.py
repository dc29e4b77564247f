"""The records in a data folder, and those that the console has played outside it."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from attrs import evolve

from pasyans import Dealt, Game, Moved, RecordNotWritten, Told, message

from ...core.records.format import Source, new_id
from ...core.records.journal import why
from ...core.replay.upgrade import record_id
from . import notes, upgrade

SUFFIX = ".jsonl"


def new_record(folder: Path, variant: str) -> Path:
    """Name a new record in this folder, which is made if need be. Names sort by time."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise RecordNotWritten(
            message("can't make the folder {folder}: {why}", folder=folder, why=why(error))
        ) from error
    # A request or a loaded record may name any variant, and a name must not steer the path.
    name = "".join(c for c in variant[:40] if c.isascii() and (c.isalnum() or c == "-"))
    return folder / f"{datetime.now():%Y%m%d-%H%M%S-%f}-{name}-{os.urandom(8).hex()}{SUFFIX}"


def record_copy(folder: Path, game: Game, original: Game) -> Path:
    """Record a game that was opened, or made from another, with a header that says so."""
    earlier = original.header.source
    statuses = [
        event.status for event in original.events if isinstance(event, Dealt | Moved | Told)
    ]
    source = Source(
        record=record_id(original),
        game=notes.game_id(original),
        seq=original.log.seq,
        copied=game.log.seq,
        won="won" in statuses or bool(earlier and earlier.won),
    )
    game.header = evolve(game.header, created=original.header.created, id=new_id(), source=source)
    path = new_record(folder, game.header.variant)
    game.record_to(path)
    return path


def record_files(folder: Path) -> dict[str, int]:
    """Find each record's file, and how many events it had when the console first took it up."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 - a Path for each would double a listing's time
    except FileNotFoundError:
        return {}
    prefix = f"{folder.absolute()}{os.sep}"
    return files_elsewhere(folder) | {prefix + n: 0 for n in names if n.endswith(SUFFIX)}


def files_elsewhere(folder: Path) -> dict[str, int]:
    """Do the same for just the records outside the folder."""
    last = upgrade.last_game(folder)
    file = last and _outside(folder, last)
    return ({file: 0} if file else {}) | dict(notes.ELSEWHERE.read(folder))


def note_record(folder: Path, record: Path, received: int) -> None:
    """Keep track of a record that the console has made, or has taken up after so many events."""
    is_new = not received  # though an earlier record may have had its name
    if (file := _outside(folder, record)) and (is_new or file not in files_elsewhere(folder)):
        notes.ELSEWHERE.add(folder, (file, received))


def _outside(folder: Path, record: Path) -> str | None:
    """Give the record's one true name, unless the folder's own listing finds it."""
    with suppress(ValueError):  # no file has such a name
        file = Path(os.path.realpath(record))
        if file.suffix != SUFFIX or str(file.parent) != os.path.realpath(folder):
            return str(file)
    return None
