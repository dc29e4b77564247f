"""`pasyans survey`."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path

import click

from ...core.errors import log, plural
from ...core.plugins.registry import installed
from ...core.start.new import find_setup
from ..output import Exit, complain, results, say
from ..survey.deals import ranges
from ..survey.findings import Question
from ..survey.sheet import resume
from ..survey.tally import Tally
from ..survey.workers import cluster, cores, findings
from .solve import with_search
from .start import option_settings, options_of


@click.command()
@click.argument("variant")
@click.option("--deals", required=True, metavar="RANGE", help="Such as 1-32000, or 1,5,20-30.")
@option_settings
@click.option("--out", metavar="FILE", help="Write a JSON line a deal here, or go on with it.")
@with_search
@click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Processes; by default one a core."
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
    question = Question(variant, options, shortest, max_states, tuple(installed().files))
    wanted, tally = ranges(deals), Tally()
    path = None if out in (None, "-") else Path(str(out))
    done = _done(path, question, wanted, tally) if path else set()
    left = (deal for deal in chain(*wanted) if deal not in done)
    status, crowded = Exit.DONE, out == "-" and results().isatty()
    try:
        with ExitStack() as stack:
            sheet = stack.enter_context(path.open("a", encoding="utf-8")) if path else results()
            executor = stack.enter_context(cluster(scheduler) if scheduler else cores(jobs))
            advance = stack.enter_context(_progress(sum(map(len, wanted)), tally, crowded))
            for finding in findings(executor, question, left):
                if out:
                    print(json.dumps(finding), file=sheet, flush=True)
                tally.add(finding)
                advance()
    except KeyboardInterrupt:
        complain("interrupted" + ("; the same command goes on from here" if path else ""))
        status = Exit.INTERRUPTED
    for line in tally.report(shortest=shortest):
        (complain if out == "-" else say)(line)
    sys.exit(status)


def _done(path: Path, question: Question, wanted: list[range], tally: Tally) -> set[int]:
    """The deals that the file has already. They are added to the tally."""
    done, hasty = set[int](), 0
    for finding in resume(path, question):
        if (deal := finding["deal"]) not in done and any(deal in some for some in wanted):
            done.add(deal)
            tally.add(finding)
            hasty += finding["verdict"] == "unknown" and finding["states"] < question.max_states
    if hasty:
        advice = "delete their lines to try them again"
        log.warning("%s has %s from a smaller budget; %s", path, plural(hasty, "unknown"), advice)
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
