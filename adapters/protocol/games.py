"""The games that one client has open."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...core.errors import NotAllowed, PasyansError, quoted
from ...core.game import Game
from ..storage import record_in

MOST_GAMES = 10_000
GameId = int | str


class NoSuchGame(PasyansError):
    """No open game has that id."""


class Games:
    """Open games, numbered from 1. With a `folder`, each is recorded there."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self._open: dict[GameId, Game] = {}
        self._last = 0

    def add(self, game: Game) -> GameId:
        if len(self._open) >= MOST_GAMES:
            raise NotAllowed(f"{MOST_GAMES} games are open, which is the limit; close some")
        if self.folder:
            record_in(self.folder, game)
        self._last += 1
        self._open[self._last] = game
        return self._last

    @contextmanager
    def use(self, game_id: GameId | None) -> Iterator[tuple[GameId, Game]]:
        """A game, by default the one opened last, for the length of one request."""
        if game_id is None and not self._last:
            raise NoSuchGame("no game is open; start one with new")
        game_id = self._last if game_id is None else game_id
        if game_id not in self._open:
            raise NoSuchGame(f"no open game has the id {quoted(game_id)}")
        yield game_id, self._open[game_id]

    def close(self, game_id: GameId) -> None:
        self._open.pop(game_id).close()

    def close_all(self) -> None:
        for game_id in list(self._open):
            self.close(game_id)
