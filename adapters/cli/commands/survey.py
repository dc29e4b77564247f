"""`pasyans survey`."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import chain, product
from pathlib import Path
from typing import TextIO

import click
from click.core import ParameterSource

from pasyans import PasyansError

from ....core.dealing.new_game import find_setup
from ....core.messages import log, plural
from ....core.model.values import Value
from ....core.paths import user_path
from ....core.plugins.registry import installed
from ....core.rules.variant import spelt
from ...output import Exit, aside, complain, results, say
from ...survey.cluster import cluster
from ...survey.deals import ranges
from ...survey.played import Played
from ...survey.players import OwnPlayer, find_player
from ...survey.question import Question, Row
from ...survey.rows_file import RowsFile, question_of
from ...survey.tally import Tally, Verdicts, Wins, table
from ...survey.winnable import Winnable
from ...survey.worker import Job
from ...survey.workers import MOST_JOBS, Task, cores, how_many
from ..arguments import GAME
from ..start_options import option_settings, options_of
from ..streams import stop_when_unread
from .pipe import read_secret
from .solve import with_search

MOST_MOVES = 50_000  # so that a row with all its moves fits a line of the file
MOST_SECONDS = 1_000_000


@click.command()
@click.argument("variant", type=GAME)
@click.option("--deals", required=True, metavar="RANGE", help="Such as 1-32000, or 1,5,20-30.")
@option_settings
@click.option("--out", metavar="FILE", help="Write a JSON line a deal here, or go on with it.")
@click.option("--moves", is_flag=True, help="Keep each deal's moves in --out.")
@with_search
@click.option(
    "--player",
    metavar="hint|FILE.py:NAME",
    help="Have this player play each deal, seeing only what a player sees.",
)
@click.option(
    "--max-moves",
    type=click.IntRange(1, MOST_MOVES),
    default=2000,
    show_default=True,
    metavar="N",
    help="A player's game is over after this many moves.",
)
@click.option(
    "--max-seconds",
    type=click.IntRange(1, MOST_SECONDS),
    default=60,
    show_default=True,
    metavar="N",
    help="Stop if a player takes longer over one move.",
)
@click.option(
    "--secret",
    type=user_path,
    metavar="FILE",
    help="Have the player play the secret deals of pipe --fair --secret.",
)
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
    moves: bool,
    shortest: bool,
    max_states: int,
    player: str | None,
    max_moves: int,
    max_seconds: int,
    secret: Path | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Solve many deals, or have a player play them, and report the share that is won."""
    if jobs and scheduler:
        raise click.UsageError("give --jobs or --scheduler; a cluster has its own workers")
    if moves and not out:
        raise click.UsageError("--moves needs --out, where the moves are kept")
    if player is None and _given("max_moves", "max_seconds"):
        raise click.UsageError("--max-moves and --max-seconds are for a --player")
    if player is not None and _given("shortest", "max_states"):
        raise click.UsageError("--shortest and --max-states are for the solver, not for a --player")
    if player is None and secret:
        raise click.UsageError("--secret is for a --player; the solver sees every card")
    varied, choices = _choices(variant, settings)
    wanted = ranges(deals)
    questions: list[Question]
    tallies: list[Tally]
    if player is None:
        questions = [Winnable(variant, o, shortest, max_states, keeps_moves=moves) for o in choices]
        tallies = [Verdicts(shortest=shortest) for _ in choices]
    else:
        found, key = find_player(player), read_secret(secret, fair=True)
        questions = [
            Played(variant, options, found, max_moves, max_seconds, key, keeps_moves=moves)
            for options in choices
        ]
        tallies = [Wins() for _ in choices]
    job, status = Job(tuple(questions), debugging=jobs == 1), Exit.DONE
    stop_when_unread()
    try:
        _run(job, wanted, tallies, out, scheduler, jobs)
    except KeyboardInterrupt:
        goes_on = out and out != "-"
        complain("interrupted" + ("; the same command goes on from here" if goes_on else ""))
        status = Exit.INTERRUPTED
    except PasyansError as error:
        aside("".join(getattr(error, "__notes__", ())))  # a player's traceback
        raise
    for line in _table(varied, questions, tallies) if varied else tallies[0].report():
        (complain if out == "-" else say)(line)
    sys.exit(status)


def _run(
    job: Job,
    wanted: list[range],
    tallies: list[Tally],
    out: str | None,
    scheduler: str | None,
    jobs: int | None,
) -> None:
    """Tally the rows that `out` has, and then find, tally and write the others."""
    questions, total = job.questions, len(job.questions) * sum(map(len, wanted))
    path = user_path(out) if out and out != "-" else None
    with ExitStack() as stack:
        done, write = set[Task](), None
        if path and (path.is_file() or not path.exists()):
            file = stack.enter_context(closing(RowsFile(path, questions)))
            done, write = _done(file.rows(), questions, wanted, tallies), file.add
        elif out:  # a device or a pipe, which has nothing to go on from
            stream = stack.enter_context(path.open("a", encoding="utf-8")) if path else None
            write = partial(_print, stream or results())
        workers = stack.enter_context(
            cluster(job, scheduler) if scheduler else cores(job, how_many(jobs, total - len(done)))
        )
        # A debugger's prompt, or the rows, would be drawn over.
        is_shared = (out == "-" and results().isatty()) or (job.debugging and _has_player(job))
        advance = stack.enter_context(_progress(total, len(done), is_shared))
        tasks = ((number, deal) for number in range(len(questions)) for deal in chain(*wanted))
        for row in workers.rows(task for task in tasks if task not in done):
            tally = tallies[question_of(row, questions)]
            tally.add(row)  # first, so that after Ctrl+C the sum has every row that was seen
            if write:
                write(row)
            advance(tally.counts())


def _has_player(job: Job) -> bool:
    return any(isinstance(q, Played) and isinstance(q.player, OwnPlayer) for q in job.questions)


def _choices(variant: str, settings: tuple[str, ...]) -> tuple[list[str], list[dict[str, Value]]]:
    """Give the options that have several values, as in `cells=0,1,2`, and each way to choose."""
    known = installed().variant(variant).options
    lists: dict[str, list[str]] = {}
    for setting in settings:
        [(name, value)] = options_of(variant, (setting,)).items()
        is_one = name not in known or known[name].allows(value)  # a choice may have a comma
        words = setting.partition("=")[2].split(",")
        lists[name] = [setting] if is_one else [f"{name}={word.strip()}" for word in words]
    choices: list[dict[str, Value]] = []
    for chosen in product(*lists.values()):
        options = dict(find_setup(variant, options_of(variant, chosen)).stated_options)
        if options not in choices:
            choices.append(options)
    return [name for name, values in lists.items() if len(values) > 1], choices


def _table(varied: list[str], questions: list[Question], tallies: list[Tally]) -> list[str]:
    return table(
        [
            # The space keeps an option's name apart from a tally's heading.
            {f"{name} ": spelt(question.setup.options[name]) + " " for name in varied}
            | tally.columns()
            for question, tally in zip(questions, tallies, strict=True)
        ]
    )


def _given(*options: str) -> bool:
    source_of = click.get_current_context().get_parameter_source
    return any(source_of(option) is not ParameterSource.DEFAULT for option in options)


def _print(stream: TextIO, row: Row) -> None:
    print(json.dumps(row), file=stream, flush=True)


def _done(
    rows: Iterable[Row], questions: Sequence[Question], wanted: list[range], tallies: list[Tally]
) -> set[Task]:
    """Find the tasks that the file has already, and add them to the tallies."""
    done, cut_short = set[Task](), 0
    for row in rows:
        number, deal = question_of(row, questions), row["deal"]
        if (number, deal) not in done and any(deal in some for some in wanted):
            done.add((number, deal))
            tallies[number].add(row)
            if isinstance(question := questions[number], Winnable):
                cut_short += row["verdict"] == "unknown" and row["states"] < question.max_states
    if cut_short:
        advice = "delete their lines to try them again"
        log.warning(
            "the file has %s from a smaller budget; %s", plural(cut_short, "unknown"), advice
        )
    return done


@contextmanager
def _progress(total: int, done: int, is_shared: bool) -> Iterator[Callable[[str], None]]:
    """A bar on standard error, if it has a terminal to itself, and the way to move it on."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    columns = BarColumn(20), MofNCompleteColumn(), TimeRemainingColumn(), "{task.description}"
    quiet = is_shared or not console.is_terminal
    with Progress(*columns, console=console, transient=True, disable=quiet) as bar:
        task = bar.add_task("", total=total, completed=done)
        yield lambda counts: bar.update(task, advance=1, description=counts)
