"""Remembers which record the console played last, wherever that record lies."""

import os
from contextlib import suppress
from pathlib import Path

from ...core.errors import BadArgument, log
from ..storage import home


def _note() -> Path:
    return home() / "last-game"


def remember(record: Path) -> bool:
    """Makes this the last game. If that can't be done, it warns and returns false."""
    if is_last(record):
        return True
    draft = _note().with_suffix(f".{os.getpid()}")
    try:
        home().mkdir(parents=True, exist_ok=True)
        draft.write_bytes(os.fsencode(record.absolute()))
        draft.replace(_note())
    except OSError as error:
        log.warning("can't write %s (%s), so --resume needs the file", _note(), error.strerror)
        return False
    return True


def is_last(record: Path) -> bool:
    with suppress(BadArgument):
        return recall() == record.absolute()
    return False


def recall() -> Path:
    try:
        return Path(os.fsdecode(_note().read_bytes()))
    except OSError as error:
        raise BadArgument("there is no last game to resume; start one with pasyans play") from error
