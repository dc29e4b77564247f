"""`pasyans dev`: loads a game's file again at each save, and tells the page how that went."""

import linecache
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from watchfiles import watch

from pasyans import PasyansError, message

from ...core.errors import authors_line
from ...core.plugins.registry import installed
from ...core.records.json_lines import encode
from ..output import Exit, asked_language, complain, say
from .app import HEADERS, JSON

LOADING_SECONDS = 10
# By the exit status of `check`.
VERDICTS: dict[int, str] = {Exit.DONE: "passed", Exit.UNDECIDED: "undecided"}


class Mistake(Struct, frozen=True):
    """Why the file can't be loaded, and the author's line as `7: its text`, if that is known."""

    text: str
    line: str = ""


class Status(Struct, frozen=True):
    """What the page shows. `version` rises with each save that gives a game."""

    file: str
    version: int = 0
    variant: str | None = None
    mistake: Mistake | None = None
    findings: tuple[str, ...] = ()  # the lines of `check` so far
    verdict: str = "running"


class Reloader:
    """Keeps the installed game in step with its file."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.status = Status(file.name)
        self.route = Route("/dev", self._answer)
        self._seen = self._stamps()
        self._imported = set(sys.modules)
        self._checking: tuple[subprocess.Popen[str], Thread] | None = None

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Loads the file now, and then in a thread whenever it changes."""
        stop = Event()
        watcher = Thread(target=self._watch, args=[stop])
        self._load()
        watcher.start()
        try:
            yield
        finally:
            stop.set()
            watcher.join()
            self._stop_checking()

    def _answer(self, _: Request) -> Response:
        return Response(encode(self.status), 200, HEADERS, JSON)

    def _watch(self, stop: Event) -> None:
        # The folder, since many editors save by putting a new file in the old one's place.
        folder = self.file.parent
        for _ in watch(
            folder, recursive=False, stop_event=stop, rust_timeout=1000, yield_on_timeout=True
        ):
            if (stamps := self._stamps()) != self._seen:
                self._seen = stamps
                self._load()

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        """Notes the time and size of the file, and of those beside it that it may import."""
        beside = self.file.parent.glob("*.py") if self.file.suffix.lower() == ".py" else ()
        stamps = {}
        for file in {self.file, *beside}:
            with suppress(OSError):
                stamps[file] = file.stat().st_mtime_ns, file.stat().st_size
        return stamps

    def _load(self) -> None:
        try:
            self._deal_in_a_subprocess()
            self._forget_neighbours()
            game = installed().choose_anew(self.file)
        except PasyansError as error:
            complain(error.reason)
            mistake = Mistake(asked_language().word(error.reason), self._line_of(error))
            self._stop_checking()
            self.status = replace(self.status, mistake=mistake)
            return
        self._stop_checking()
        self.status = Status(self.file.name, self.status.version + 1, game.name)
        self._start_checking()
        if self.status.version > 1:
            say(message("{file} is loaded again", file=self.file.name))

    def _deal_in_a_subprocess(self) -> None:
        """Has another process deal the game first, since code that hangs would stop the table."""
        with self._pasyans("deal", "--deal=1") as trial:
            try:
                trial.communicate(timeout=LOADING_SECONDS)
            except subprocess.TimeoutExpired:
                trial.kill()
                raise PasyansError(
                    message(
                        "{file} was still loading after {seconds} s; has it an endless loop?",
                        file=self.file.name,
                        seconds=LOADING_SECONDS,
                    )
                ) from None

    def _forget_neighbours(self) -> None:
        """Has the files beside the game's imported anew."""
        for name in set(sys.modules) - self._imported:
            source = getattr(sys.modules[name], "__file__", None)
            if source and Path(source).parent == self.file.parent:
                del sys.modules[name]

    def _line_of(self, error: BaseException) -> str:
        cause = error.__cause__ or error
        if isinstance(cause, SyntaxError) and cause.filename and cause.lineno:
            file, number = cause.filename, cause.lineno
        elif found := authors_line(cause):
            file, number = found[0].f_code.co_filename, found[1]
        elif in_rule_file := re.search(r"\bline (\d+)", str(error)):
            file, number = str(self.file), int(in_rule_file[1])
        else:
            return ""
        linecache.checkcache(file)
        return f"{number}: {linecache.getline(file, number).strip()}"

    def _start_checking(self) -> None:
        def listen() -> None:
            with check:
                for line in check.stdout or ():
                    self.status = replace(self.status, findings=(*self.status.findings, line))
            self.status = replace(self.status, verdict=VERDICTS.get(check.returncode, "failed"))

        check, listener = self._pasyans("check", "--games=2"), Thread(target=listen)
        self._checking = check, listener
        listener.start()

    def _stop_checking(self) -> None:
        if self._checking:
            check, listener = self._checking
            check.kill()
            listener.join()
            self._checking = None

    def _pasyans(self, command: str, *flags: str) -> subprocess.Popen[str]:
        """Starts a command on the file, with the same plugins as here."""
        plugins = [f"--plugin={file.path}" for file in installed().files if not file.chosen]
        return subprocess.Popen(
            [sys.executable, "-BP", "-m", "pasyans", *plugins, command, self.file, *flags],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
