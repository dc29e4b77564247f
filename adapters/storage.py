"""Where recorded games are kept when the user names no file."""

import os
from datetime import datetime
from pathlib import Path

from ..core.errors import RecordNotWritten
from ..core.play.game import Game
from ..core.records.journal import why


def home() -> Path:
    """The user's data folder, or `PASYANS_HOME`."""
    from platformdirs import user_data_path

    return Path(os.environ.get("PASYANS_HOME") or user_data_path("pasyans", appauthor=False))


def new_record(folder: Path, variant: str) -> Path:
    """A name for a game's record in this folder, which is made if need be. Names sort by time."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise RecordNotWritten(f"can't make the folder {folder}: {why(error)}") from error
    # A request or a loaded record may name any variant, and a name must not steer the path.
    name = "".join(c for c in variant[:40] if c.isascii() and (c.isalnum() or c == "-"))
    return folder / f"{datetime.now():%Y%m%d-%H%M%S-%f}-{name}-{os.urandom(8).hex()}.jsonl"


def record_in(folder: Path, game: Game) -> Path:
    """Starts recording a game in a new file of this folder."""
    path = new_record(folder, game.header.variant)
    game.record_to(path)
    return path
