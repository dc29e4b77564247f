"""The games that one client has open."""

import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from pasyans import Game, NotAllowed, PasyansError

from ...core.errors import quoted
from ..library.folder import new_record, record_copy

MOST_GAMES = 10_000
SPARE_FILES = 64  # for imports, plugins and the standard streams
GameId = int | str


class NoSuchGame(PasyansError):
    """No open game has that id."""


class GameHasChanged(PasyansError):
    """The game is no longer in the state that the request was made on."""


class Games:
    """Open games, numbered from 1. With a `folder`, each is recorded there."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self._most = _most_open_records() if folder else MOST_GAMES
        # Kept as `use` gives them, since every request takes one.
        self._open: dict[GameId, nullcontext[tuple[GameId, Game]]] = {}
        self._last = 0

    def reserve(self, variant: str) -> Path | None:
        """Makes sure that there is room for one more game, and names its record."""
        if len(self._open) >= self._most:
            raise NotAllowed(f"{self._most:,} games are open, which is the limit; close some")
        return new_record(self.folder, variant) if self.folder else None

    def add(self, game: Game, original: Game | None = None) -> GameId:
        """Take in a game for which there is room. It may be made from an `original`."""
        if self.folder and not game.journal:
            record_copy(self.folder, game, original or game)
        return self.add_scratch(game)

    def add_scratch(self, game: Game) -> GameId:
        """Take in a game that nobody is playing in earnest. It gets no record."""
        self._last += 1
        self._open[self._last] = nullcontext((self._last, game))
        return self._last

    def use(self, game_id: GameId | None) -> AbstractContextManager[tuple[GameId, Game]]:
        """A game, by default the one opened last, for the length of one request."""
        if entry := self._open.get(self._last if game_id is None else game_id):
            return entry
        if game_id is not None:
            raise NoSuchGame(f"no open game has the id {quoted(game_id)}")
        if self._last:
            raise NoSuchGame("the game opened last is closed; name another, or start one with new")
        raise NoSuchGame("no game is open; start one with new")

    def id_of(self, record: str) -> GameId | None:
        """The id by which the library's game in this file can be used as it is, if it has one."""
        return None

    def close(self, game_id: GameId) -> None:
        with self._open.pop(game_id) as (_, game):
            game.close()

    def close_all(self) -> None:
        for game_id in list(self._open):
            self.close(game_id)


def _most_open_records() -> int:
    """Each holds a file open. Asks the system for enough, and stops short of what it gives."""
    if sys.platform == "win32":
        return 8192 - SPARE_FILES  # the C library's limit
    import resource

    wanted = MOST_GAMES + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:  # "unlimited" may be negative
        with suppress(OSError, ValueError):
            enough = hard if 0 <= hard < wanted else wanted
            resource.setrlimit(resource.RLIMIT_NOFILE, (enough, hard))
            soft = enough
    return max(soft - SPARE_FILES, 1) if 0 <= soft < wanted else MOST_GAMES
