"""Shares the deals out to workers, which by default are processes on this machine."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

from attrs import frozen

from ...core.errors import PasyansError
from .errands import Code, Errand
from .question import Question, Row

AHEAD = 2000  # deals handed out beyond the one awaited, so that a slow one idles no worker
MOST_JOBS = 4096
MOST_ON_WINDOWS = 61  # the limit of a process pool there


@frozen
class Workers:
    executor: Executor
    wait_for: Callable[[Future[Row]], Row] = Future.result

    def rows(self, question: Question, deals: Iterable[int]) -> Iterator[Row]:
        """A row for each deal, in order."""
        errand = Errand(question, Code.here(question.variant))
        pending: deque[Future[Row]] = deque()
        for deal in deals:
            pending.append(self.executor.submit(errand.run, deal))
            while pending and (len(pending) > AHEAD or pending[0].done()):
                yield self.wait_for(pending.popleft())
        while pending:
            yield self.wait_for(pending.popleft())


def how_many(jobs: int | None, deals: int) -> int:
    """A process for each job, by default one for each core that we may use, but none to idle."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    most = MOST_ON_WINDOWS if sys.platform == "win32" else MOST_JOBS
    return max(min(jobs or usable or 1, deals, most), 1)


@contextmanager
def cores(processes: int) -> Iterator[Workers]:
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _enlist)
    try:
        # A worker inherits this, and so is deaf to Ctrl+C even while it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        for _ in range(processes):
            pool.submit(int)
        signal.signal(signal.SIGINT, handler)
        yield Workers(pool)
    except (BrokenExecutor, MemoryError) as error:
        raise PasyansError(
            "a worker was lost, perhaps for lack of memory; try fewer --jobs or --max-states"
        ) from error
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()  # or each would finish its search first
        pool.shutdown()


def _enlist() -> None:
    """A worker leaves Ctrl+C to the survey, and ends with it however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if survey := multiprocessing.parent_process():
            survey.join()
            os._exit(1)

    Thread(target=follow, daemon=True).start()
