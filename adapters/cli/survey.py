"""`pasyans survey`."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TextIO

import click

from ...core.errors import log, plural
from ...core.start.new import find_setup
from ..output import Exit, complain, results, say, stop_when_unread
from ..survey.cluster import cluster
from ..survey.deals import ranges
from ..survey.findings import Winnable
from ..survey.question import Row
from ..survey.sheet import Sheet
from ..survey.tally import Tally
from ..survey.workers import MOST_JOBS, cores, how_many
from .solve import with_search
from .start import option_settings, options_of


@click.command()
@click.argument("variant")
@click.option("--deals", required=True, metavar="RANGE", help="Such as 1-32000, or 1,5,20-30.")
@option_settings
@click.option("--out", metavar="FILE", help="Write a JSON line a deal here, or go on with it.")
@with_search
@click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    metavar="N",
    help="Processes; by default one a core.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster instead.")
def survey(
    variant: str,
    deals: str,
    settings: tuple[str, ...],
    out: str | None,
    shortest: bool,
    max_states: int,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Solve many deals, and report the share that can be won."""
    if jobs and scheduler:
        raise click.UsageError("give --jobs or --scheduler; a cluster has its own workers")
    options = dict(find_setup(variant, options_of(variant, settings)).options)
    question = Winnable(variant, options, shortest, max_states)
    wanted, tally = ranges(deals), Tally()
    total = sum(map(len, wanted))
    path = Path(out) if out and out != "-" else None
    status, crowded = Exit.DONE, out == "-" and results().isatty()
    stop_when_unread()
    try:
        with ExitStack() as stack:
            done, write = set[int](), None
            if path and (path.is_file() or not path.exists()):
                sheet = stack.enter_context(closing(Sheet(path, question)))
                done, write = _done(sheet.rows(), max_states, wanted, tally), sheet.add
            elif out:  # a device or a pipe, which has nothing to go on from
                stream = stack.enter_context(path.open("a", encoding="utf-8")) if path else None
                write = partial(_print, stream or results())
            workers = stack.enter_context(
                cluster(scheduler) if scheduler else cores(how_many(jobs, total - len(done)))
            )
            advance = stack.enter_context(_progress(total, tally, crowded))
            for row in workers.rows(question, (n for n in chain(*wanted) if n not in done)):
                if write:
                    write(row)
                tally.add(row)
                advance()
    except KeyboardInterrupt:
        complain("interrupted" + ("; the same command goes on from here" if path else ""))
        status = Exit.INTERRUPTED
    for line in tally.report(shortest=shortest):
        (complain if out == "-" else say)(line)
    sys.exit(status)


def _print(stream: TextIO, row: Row) -> None:
    print(json.dumps(row), file=stream, flush=True)


def _done(rows: Iterable[Row], max_states: int, wanted: list[range], tally: Tally) -> set[int]:
    """The deals that the file has already. They are added to the tally."""
    done, hasty = set[int](), 0
    for finding in rows:
        if (deal := finding["deal"]) not in done and any(deal in some for some in wanted):
            done.add(deal)
            tally.add(finding)
            hasty += finding["verdict"] == "unknown" and finding["states"] < max_states
    if hasty:
        advice = "delete their lines to try them again"
        log.warning("the file has %s from a smaller budget; %s", plural(hasty, "unknown"), advice)
    return done


@contextmanager
def _progress(total: int, tally: Tally, crowded: bool) -> Iterator[Callable[[], None]]:
    """A bar on standard error, if it has a terminal to itself, and the way to move it on."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    columns = BarColumn(20), MofNCompleteColumn(), TimeRemainingColumn(), "{task.description}"
    quiet = crowded or not console.is_terminal
    with Progress(*columns, console=console, transient=True, disable=quiet) as bar:
        task = bar.add_task(tally.counts(), total=total, completed=tally.verdicts.total())
        yield lambda: bar.update(task, advance=1, description=tally.counts())
