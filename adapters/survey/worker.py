"""A worker: a process that answers one survey's deals, in its main thread, and then exits.

It is started afresh for each survey, on a cluster too, so it has no stale code and no other
survey's globals. It reads pickled requests from standard input, and answers on standard output.
"""

import io
import mmap
import os
import pickle
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from traceback import format_exception
from typing import Any, BinaryIO
from uuid import uuid4

from attrs import field, frozen

from pasyans import NotAllowed, PasyansError

from ...core.plugins.registry import LoadedFile, installed, load_again
from .fingerprints import PASYANS
from .question import Question, Row, in_deal

WANTS_INPUT = "input"  # an answer that asks for a line of the survey's standard input


@frozen
class Job:
    """All that a worker needs. With `debugging`, a player may read the survey's standard input."""

    questions: tuple[Question, ...]
    debugging: bool = False
    files: tuple[LoadedFile, ...] = field(factory=lambda: tuple(installed().files))
    pasyans: str = PASYANS
    id: str = field(factory=lambda: uuid4().hex)


def main(counter_file: str) -> None:
    """Take a `Job`, and then a question's number and a deal at a time, until there comes None.

    The counter says which move the player is thinking of, even if it never lets Python run again.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the survey
    channel = _Channel()
    sys.stdin = _Input(channel)
    with Path(counter_file).open("r+b") as file:
        counter = memoryview(mmap.mmap(file.fileno(), 0)).cast("q")
    with suppress(OSError):  # on Windows the survey removes it, once both have let go
        Path(counter_file).unlink()
    job: Job = channel.receive()
    is_ready = False
    while (request := channel.receive()) is not None:
        number, deal = request
        answer: Row | PasyansError
        try:
            if not is_ready:
                _prepare(job)
                is_ready = True
            answer = job.questions[number].row(deal, partial(counter.__setitem__, 0))
        except PasyansError as error:
            answer = _with_traceback(error) if job.debugging else error
        except MemoryError:
            answer = in_deal(deal, "there was not enough memory; try fewer --jobs or --max-states")
        counter[0] = 0
        sys.stdout.flush()
        channel.send(answer)


def _prepare(job: Job) -> None:
    if job.pasyans != PASYANS:
        raise NotAllowed("a worker has another version of pasyans; install this one there")
    load_again(job.files)
    for question in job.questions:
        question.prepare()


def _with_traceback(error: PasyansError) -> PasyansError:
    """Note the traceback of what caused an error, which would not survive pickling."""
    cause: BaseException = error
    while isinstance(cause, PasyansError) and cause.__cause__:
        cause = cause.__cause__
    if cause.__traceback__ and not isinstance(cause, PasyansError):
        error.add_note("".join(format_exception(type(cause), cause, cause.__traceback__.tb_next)))
    return error


class _Channel:
    """Takes standard input and output for itself. What a player prints goes to standard error."""

    def __init__(self) -> None:
        requests, self._answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        self._requests: SimpleQueue[Any] = SimpleQueue()
        Thread(target=self._listen, args=[requests], daemon=True).start()

    def receive(self) -> Any:
        return self._requests.get()

    def send(self, answer: object) -> None:
        self._answers.write(pickle.dumps(answer))
        self._answers.flush()

    def _listen(self, requests: BinaryIO) -> None:
        """Pass the requests on, and end with the survey, however that ends."""
        try:
            while (request := pickle.load(requests)) is not None:
                self._requests.put(request)
            self._requests.put(None)
        except Exception:
            kill_group(os.getpid())


class _Input(io.TextIOBase):
    """Stands for standard input, so that a debugger can read the user's lines."""

    def __init__(self, channel: _Channel) -> None:
        self._channel = channel

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        sys.stdout.flush()
        self._channel.send(WANTS_INPUT)
        return str(self._channel.receive())


def kill_group(worker: int) -> None:
    """Kill a worker, with the processes that its player has started."""
    if sys.platform == "win32":
        os.kill(worker, signal.SIGTERM)
    else:
        os.killpg(worker, signal.SIGKILL)
