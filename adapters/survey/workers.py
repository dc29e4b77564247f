"""Shares the deals out, to this machine's cores or to a Dask cluster."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

from ...core.errors import BadArgument, NotAllowed, PasyansError, log
from .findings import Finding, Question

AHEAD = 2000  # deals handed out beyond the one awaited, so that a slow one idles no worker
CONNECT_SECONDS = 10


def findings(executor: Executor, question: Question, deals: Iterable[int]) -> Iterator[Finding]:
    """A finding for each deal, in order."""
    pending: deque[Future[Finding]] = deque()
    try:
        for deal in deals:
            pending.append(executor.submit(question.answer, deal))
            while pending and (len(pending) > AHEAD or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except (BrokenExecutor, CancelledError, MemoryError) as error:
        raise PasyansError(
            "a worker was lost, perhaps for lack of memory; try fewer --jobs or --max-states"
        ) from error


@contextmanager
def cores(jobs: int | None) -> Iterator[Executor]:
    """A process for each job, by default one for each core that we may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    jobs = jobs or usable or 1
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _enlist)
    try:
        # A worker inherits this, and so is deaf to Ctrl+C even while it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        for _ in range(jobs):
            pool.submit(int)
        signal.signal(signal.SIGINT, handler)
        yield pool
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()  # or each would finish its search first
        pool.shutdown()


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ModuleNotFoundError as error:
        raise NotAllowed(
            "--scheduler needs the extra pasyans[cluster]; "
            'in the checkout of pasyans, run: pip install ".[cluster]"'
        ) from error
    try:
        client = Client(address, timeout=CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise BadArgument(f"can't reach a Dask scheduler at {address}: {error}") from error
    with client:
        if not client.nthreads():  # type: ignore[no-untyped-call]
            log.warning("the cluster has no worker yet; the survey waits for one")
        yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]


def _enlist() -> None:
    """A worker leaves Ctrl+C to the survey, and ends with it however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if survey := multiprocessing.parent_process():
            survey.join()
            os._exit(1)

    Thread(target=follow, daemon=True).start()
