"""The games of all the tabs. Each lives in its record, which is locked only while it is played."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from threading import Lock, RLock
from time import monotonic

from attrs import Factory, define

from pasyans import Game, NotAllowed, load

from ...core.errors import quoted
from ..library.folder import SUFFIX, files_elsewhere, record_copy
from ..library.sharing import SharedRecord
from ..protocol.games import MOST_GAMES, GameId, Games, NoSuchGame

IDLE_SECONDS = 60.0
MOST_IN_MEMORY = 100  # each may hold a file open


@define
class _LoadedGame:
    """A game in memory, for one request at a time. It is never released while it has users."""

    game: Game | None = None
    record: SharedRecord | None = None
    users: int = 0
    used: float = Factory(monotonic)
    lock: Lock = Factory(Lock)


class RecordedGames(Games):
    """Games for many threads. An id is the name of a record, which is random and lasts."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._records = folder
        self._loaded: dict[GameId, _LoadedGame] = {}
        self._closed: deque[GameId] = deque(maxlen=MOST_GAMES)
        self._newest: GameId | None = None
        self._guard = RLock()  # of the fields above; never held while a game is played or read

    def add(self, game: Game, original: Game | None = None) -> GameId:
        if game.journal:
            path = game.journal.path
        else:
            path = record_copy(self._records, game, original or game)
        record = SharedRecord(self._records, path)
        game.close()
        game.journal = record
        with self._guard:
            self._loaded[path.stem], self._newest = _LoadedGame(game, record), path.stem
            self.release_idle()
        return path.stem

    def add_scratch(self, game: Game) -> GameId:
        raise NotAllowed("the table keeps every game, so it has no samples; use pasyans pipe")

    @contextmanager
    def use(self, game_id: GameId | None) -> Iterator[tuple[GameId, Game]]:
        game_id = self._newest if game_id is None else game_id
        if game_id is None:
            raise NoSuchGame("no game is open; start one with new")
        with self._guard:
            loaded = self._loaded.setdefault(game_id, _LoadedGame())
            loaded.users += 1
        try:
            with loaded.lock:
                if not loaded.game or not loaded.record or loaded.record.has_changed():
                    loaded.game, loaded.record = (
                        None,
                        SharedRecord(self._records, self._file(game_id)),
                    )
                    loaded.game = load(loaded.record.path)
                    loaded.game.journal = loaded.record
                yield game_id, loaded.game
        finally:
            with self._guard:
                loaded.users, loaded.used = loaded.users - 1, monotonic()
                self.release_idle()

    def id_of(self, record: str) -> GameId:
        """Names repeat outside the folder, so a record there goes by a digest of its path."""
        path = Path(record)
        if path.suffix == SUFFIX and path.parent == self._records.absolute():
            return path.stem
        return sha256(bytes(path)).hexdigest()

    def close(self, game_id: GameId) -> None:
        """Close a game that the caller is using. Its record stays."""
        with self._guard:
            loaded = self._loaded[game_id]
            if loaded.game:
                loaded.game.close()
            loaded.game = None
            self._closed.append(game_id)

    def close_all(self) -> None:
        self.release_idle(idle=0)

    def release_idle(self, idle: float = IDLE_SECONDS) -> None:
        """Let go of the records and games that have lain idle, and of the oldest if too many."""
        with self._guard:
            for game_id, loaded in sorted(self._loaded.items(), key=lambda item: item[1].used):
                if loaded.users:
                    continue
                stale = monotonic() - loaded.used >= idle or len(self._loaded) > MOST_IN_MEMORY
                if stale or not loaded.game:
                    del self._loaded[game_id]
                if loaded.record and (stale or monotonic() - loaded.record.written >= idle):
                    loaded.record.close()

    def _file(self, game_id: GameId) -> Path:
        # The id is compared with the names that are there, and never made into a path.
        path = next((p for p in self._records.glob(f"*{SUFFIX}") if p.stem == game_id), None)
        if not path:
            known = map(Path, files_elsewhere(self._records))
            path = next((p for p in known if self.id_of(str(p)) == game_id and p.exists()), None)
        with self._guard:
            if not path or game_id in self._closed:
                raise NoSuchGame(f"no open game has the id {quoted(game_id)}")
        return path
