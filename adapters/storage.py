"""Where recorded games are kept when the user names no file."""

import os
from datetime import datetime
from pathlib import Path
from secrets import token_hex

from ..core.errors import RecordNotWritten
from ..core.game import Game


def home() -> Path:
    """The user's data folder, or `PASYANS_HOME`."""
    from platformdirs import user_data_path

    return Path(os.environ.get("PASYANS_HOME") or user_data_path("pasyans", appauthor=False))


def record_in(folder: Path, game: Game) -> Path:
    """Starts recording a game in a new file of this folder. The names sort by time."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RecordNotWritten(f"can't make the folder {folder}: {error.strerror}") from error
    # A loaded record may name any variant, and a name must not steer the path.
    name = "".join(c for c in game.header.variant[:40] if c.isascii() and (c.isalnum() or c == "-"))
    path = folder / f"{datetime.now():%Y%m%d-%H%M%S-%f}-{name}-{token_hex(4)}.jsonl"
    game.record_to(path)
    return path
