"""Workers on a Dask cluster, which may have other software than we, and may lose any machine."""

import asyncio
import logging
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from pkgutil import resolve_name
from threading import Lock
from time import monotonic
from typing import Any

from attrs import frozen

from pasyans import BadArgument, NotAllowed, PasyansError

from ...core.errors import fault
from ...core.messages import log
from . import fingerprints
from .question import Row
from .worker import Job
from .workers import Pool, Task, Workers

CONNECT_SECONDS = 10
NO_WORKER_SECONDS = 10  # in which a lost worker may be started again
LOOK_SECONDS = 1
LOST = "the cluster's scheduler was lost"
IDLE_SECONDS = 300  # after which a machine ends the processes of a survey that has not said goodbye

# On each of the cluster's machines, by the id of a job.
_pools: dict[str, Pool] = {}
_ended: set[str] = set()
_pools_lock = Lock()


@contextmanager
def cluster(job: Job, address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ModuleNotFoundError as error:
        raise NotAllowed(
            "--scheduler needs the extra pasyans[cluster]; "
            'in the checkout of pasyans, run: pip install ".[cluster]"'
        ) from error
    dask: Any = distributed  # it has few annotations
    _silence_dask()
    warnings.simplefilter("ignore", dask.versions.VersionMismatchWarning)
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS)
    except Exception as error:  # whatever answers there can cause any error
        raise BadArgument(f"can't reach a Dask scheduler at {address}: {error}") from error
    watch = _Watch(client, dask.__version__)
    try:
        watch.begin()
        yield Workers(client.get_executor(pure=False), partial(_answer, job), watch.wait_for)
    except Exception as error:
        if isinstance(error, PasyansError) or client.status == "running":
            raise
        raise PasyansError(LOST) from error
    finally:
        with suppress(Exception):  # after a loss, this races with Dask's own tidying up
            if client.status == "running":
                client.run(_end, job.id, on_error="ignore")
        with suppress(Exception):
            client.close()


def _answer(job: Job, task: Task) -> Row:
    """Answer on one of the cluster's machines, in a process that this job has to itself."""
    with _pools_lock:
        if job.id not in _pools or (_pools[job.id].closed.is_set() and job.id not in _ended):
            _pools[job.id] = Pool(job, IDLE_SECONDS)
    return _pools[job.id].answer(task)


async def _end(job_id: str) -> None:
    _ended.add(job_id)
    if job_id in _pools:
        await asyncio.to_thread(_pools[job_id].close)  # Dask's worker must answer meanwhile


def _silence_dask() -> None:
    """Dask would tell of each failure too, with tracebacks, on loggers that it sets one by one."""
    for name in list(logging.root.manager.loggerDict):
        if name.partition(".")[0] in ("distributed", "tornado"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)


@frozen
class _Software:
    name: str
    where: str  # its version is kept, as `module:attribute`
    version: str

    def require(self, found: object, machine: str) -> None:
        if found != self.version:
            raise NotAllowed(
                f"{machine} lacks {self.name}, or has another version of it; "
                "install the same there as here, and restart it"
            )


class _Watch:
    """Looks at the cluster while a result is awaited, since Dask itself would wait for ever."""

    def __init__(self, client: Any, dask_version: str) -> None:
        self._client = client
        self._software = [
            _Software("Dask", "distributed:__version__", dask_version),
            _Software("pasyans", f"{fingerprints.__name__}:PASYANS", fingerprints.PASYANS),
        ]
        self._vetted: set[str] = set()
        self._had_workers_at: float | None = None

    def begin(self) -> None:
        for software in self._software:
            found = None
            with suppress(ImportError, AttributeError):
                found = self._client.run_on_scheduler(resolve_name, software.where)
            software.require(found, "the scheduler")
        self._look()
        if not self._vetted:
            log.warning("the cluster has no worker yet; the survey waits for one")
            # A task makes an adaptive cluster grow, and this one can't kill a worker unvetted.
            self.wait_for(self._client.get_executor(pure=False).submit(dict))
            self._look()

    def wait_for(self, future: Future[Row]) -> Row:
        from distributed import KilledWorker

        while not future.done():
            if not wait([future], LOOK_SECONDS).done:
                self._look()
        try:
            return future.result()
        except PasyansError:
            raise
        except CancelledError as error:
            raise PasyansError(LOST) from error
        except (KilledWorker, MemoryError) as error:
            self._look()
            raise PasyansError(
                "workers of the cluster die at this work, perhaps for lack of memory; "
                "see their logs, or try fewer --max-states"
            ) from error
        except Exception as error:
            self._look()
            raise PasyansError(f"a worker of the cluster failed: {fault(error)}") from error

    def _look(self) -> None:
        """Vets the workers that have joined, and gives up once all have been gone for a while."""
        if self._client.status != "running":
            raise PasyansError(LOST)
        try:
            workers = set(self._client.nthreads())
            for worker in workers - self._vetted:
                self._vet(worker)
        except OSError as error:
            raise PasyansError(LOST) from error
        if workers:
            self._had_workers_at = monotonic()
        elif self._had_workers_at and monotonic() - self._had_workers_at > NO_WORKER_SECONDS:
            raise PasyansError("the cluster has lost all its workers; see their logs")

    def _vet(self, worker: str) -> None:
        for software in self._software:
            # A function of Python's own, which a machine without pasyans can run too.
            found = self._client.run(
                resolve_name, software.where, workers=[worker], on_error="return"
            )
            if isinstance(found[worker], OSError):
                return  # it has just left
            software.require(found[worker], f"the worker {worker}")
        self._vetted.add(worker)
