"""Starts the workers of one machine, watches them, and shares the deals out."""

import mmap
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from tempfile import NamedTemporaryFile
from threading import Event, Lock, Thread
from time import monotonic
from typing import IO, Any, cast

from attrs import frozen

from pasyans import PasyansError

from ...core.messages import log
from . import worker
from .played import Played
from .question import Row, in_deal
from .worker import WANTS_INPUT, Job, kill_group

AHEAD = 2000  # deals handed out beyond the one awaited, so that a slow one idles no worker
MOST_JOBS = 4096
LOOK_SECONDS = 0.1
EXIT_SECONDS = 60  # in which a player may save its work
START = (
    "import sys; _, counter, *sys.path[:] = sys.argv; del sys.argv[1:];"
    f"from {worker.__name__} import main; main(counter)"
)
Task = tuple[int, int]  # the number of a job's question, and a deal


@frozen
class Workers:
    """Has `answer` run by an `executor`, on this machine or on a cluster."""

    executor: Executor
    answer: Callable[[Task], Row]
    wait_for: Callable[[Future[Row]], Row] = Future.result

    def rows(self, tasks: Iterable[Task]) -> Iterator[Row]:
        """Give a row for each task, in order."""
        pending: deque[Future[Row]] = deque()
        for task in tasks:
            pending.append(self.executor.submit(self.answer, task))
            while pending and (len(pending) > AHEAD or pending[0].done()):
                yield self.wait_for(pending.popleft())
        while pending:
            yield self.wait_for(pending.popleft())


def how_many(jobs: int | None, deals: int) -> int:
    """Give a worker to each job, by default one for each core that we may use, but none to idle."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(min(jobs or usable or 1, deals, MOST_JOBS), 1)


@contextmanager
def cores(job: Job, processes: int) -> Iterator[Workers]:
    pool, threads = Pool(job), ThreadPoolExecutor(processes)
    try:
        yield Workers(threads, pool.answer)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        pool.close()


class Pool:
    """One job's workers on this machine: one for each thread that asks at the same time.

    It closes by itself once it has been idle for `idle_seconds` seconds.
    """

    def __init__(self, job: Job, idle_seconds: float = inf) -> None:
        self._job = job
        self._idle: list[_Process] = []
        self._busy: set[_Process] = set()
        self._lock = Lock()
        self.closed = Event()
        Thread(target=self._watch, args=[idle_seconds], daemon=True).start()

    def answer(self, task: Task) -> Row:
        with self._lock:
            if self.closed.is_set():
                raise PasyansError("the survey is over")
            process = self._idle.pop() if self._idle else _Process(self._job)
            self._busy.add(process)
        try:
            return process.answer(task)
        finally:
            with self._lock:
                self._busy.remove(process)
                is_wanted = process.is_alive() and not self.closed.is_set()
                if is_wanted:
                    self._idle.append(process)
            if not is_wanted:
                process.tidy()

    def close(self) -> None:
        """Let the idle workers exit, and kill those that are still at work."""
        with self._lock:
            self.closed.set()
            idle, self._idle = self._idle, []
            for process in self._busy:
                process.kill()
        for process in idle:
            process.send(None)
        for process in idle:
            process.tidy()

    def _watch(self, idle_seconds: float) -> None:
        used = monotonic()
        while not self.closed.wait(LOOK_SECONDS):
            with self._lock:
                for process in self._busy:
                    process.look()
                    used = monotonic()
            if monotonic() - used > idle_seconds:
                self.close()


class _Process:
    """A worker, seen from outside."""

    def __init__(self, job: Job) -> None:
        self._job = job
        with NamedTemporaryFile(prefix="pasyans-", delete=False) as file:
            file.write(bytes(8))
            file.flush()
            self._counter_file, self._counter = Path(file.name), mmap.mmap(file.fileno(), 0)
        self._process = subprocess.Popen(
            [sys.executable, "-c", START, file.name, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # so that sets have one order in all workers
            start_new_session=True,
        )
        self._unsent: list[object] = [job]
        self._limit = inf
        self._seen = 0, monotonic()  # a move, and since when it has been thought of
        self._overdue = 0  # the move over which it was stopped

    def answer(self, task: Task) -> Row:
        question, deal = self._job.questions[task[0]], task[1]
        limit = question.max_seconds if isinstance(question, Played) else inf
        answer = self._ask(task, limit)
        while answer == WANTS_INPUT:
            self._limit = inf  # the user may take long, and may then step through the rest
            answer = self._ask(sys.stdin.readline() if self._job.debugging else "", inf)
        if isinstance(answer, PasyansError):
            raise answer
        if answer is not None:
            return cast(Row, answer)
        status = self._process.wait()
        if self._overdue and isinstance(question, Played):
            raise in_deal(deal, question.why_stopped(self._overdue))
        how = f"exit status {status}" if status >= 0 else f"killed by signal {-status}"
        raise in_deal(deal, question.why_lost(self._move(), how))

    def look(self) -> None:
        """Kill it if its move takes too long; and what is left of it, if it has died."""
        move, (last, since) = self._move(), self._seen
        if move != last:
            self._seen = move, monotonic()
        elif move and monotonic() - since > self._limit:
            self._overdue = move
        if self._overdue or not self.is_alive():
            self.kill()

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        with suppress(OSError):  # it has gone
            kill_group(self._process.pid)

    def send(self, request: object) -> None:
        requests, self._unsent = [*self._unsent, request], []
        with suppress(OSError):  # it has gone, as its answer will show
            self._requests.write(b"".join(map(pickle.dumps, requests)))
            self._requests.flush()

    def tidy(self) -> None:
        """Wait for it to exit, and let go of its files."""
        try:
            self._process.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            log.warning("a worker had not exited after %d s, and was killed", EXIT_SECONDS)
        finally:
            if self.is_alive():
                self.kill()
        with suppress(OSError), self._process:  # which closes its pipes
            self._counter.close()
            self._counter_file.unlink()

    @property
    def _requests(self) -> IO[bytes]:
        return cast(IO[bytes], self._process.stdin)

    def _move(self) -> int:
        return int.from_bytes(self._counter[:], sys.byteorder)

    def _ask(self, request: object, limit: float) -> Any:
        """Give the answer, or None if the worker has ended."""
        self._seen, self._limit = (0, monotonic()), limit
        self.send(request)
        try:
            return pickle.load(cast(IO[bytes], self._process.stdout))
        except (EOFError, pickle.UnpicklingError):
            return None
