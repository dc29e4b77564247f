"""`pasyans check`."""

import _thread
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from pasyans import CheckFailed, PluginError

from ....core.conformance.check import GAMES, run
from ....core.conformance.playability.summary import costs, winnability
from ....core.dealing.new_game import find_setup
from ....core.errors import authors_line
from ....core.plugins.registry import installed
from ...output import Exit, complain, say
from ..arguments import game_named
from ..start_options import option_settings, options_of

SECONDS = 90
QUIET_SECONDS = 3  # after which it says what it is doing


class OutOfTime(Exception):
    """Its text says where the author's code was, if it was running."""


class Progress:
    """Prints results, and the step in hand when there has been none for a while."""

    def __init__(self) -> None:
        self.step = "setting the game up"
        self._last_line = time.monotonic()

    def say(self, line: str) -> None:
        say(line)
        self._last_line = time.monotonic()

    def begin(self, step: str) -> None:
        self.step = step
        if time.monotonic() - self._last_line > QUIET_SECONDS:
            self.say(f"... {step}")


@click.command()
@click.argument("variant")
@option_settings
@click.option(
    "--games",
    type=click.IntRange(min=1),
    default=GAMES,
    show_default=True,
    metavar="N",
    help="How many random games to play.",
)
@click.option(
    "--max-seconds",
    type=click.FloatRange(min=0, min_open=True, max=threading.TIMEOUT_MAX),
    metavar="N",
    help="When to stop. By default 90, for each ten games.",
)
@click.pass_context
def check(
    ctx: click.Context,
    variant: str,
    settings: tuple[str, ...],
    games: int,
    max_seconds: float | None,
) -> None:
    """Run the conformance suite on a game: with -o as chosen, else with every option and puzzle."""
    plugins = installed()
    with suppress(PluginError):  # it is among the failures
        variant = game_named(variant)
    if not plugins.find(variant) and plugins.failures:
        complain(f"{variant} can't be checked: {'; '.join(plugins.failures.values())}")
        ctx.exit(Exit.NO)
    options = options_of(variant, settings) if settings else None
    seconds, progress, passed = max_seconds or SECONDS * max(1, games / GAMES), Progress(), False
    try:
        with _time_limit(seconds):
            for line in run(variant, options, games, progress.begin):
                progress.say(line)
            passed, setup = True, find_setup(variant, options)
            for line in costs(setup):
                progress.say(line)
            progress.say(winnability(setup, progress.begin))
    except CheckFailed as failure:
        say(str(failure))
        ctx.exit(Exit.NO)
    except OutOfTime as where:
        say(f"stopped after {seconds:g} s, while {progress.step}{where}; see --max-seconds")
    if not passed:
        say(f"{variant} showed no fault so far, and is not fully checked")
        ctx.exit(Exit.UNDECIDED)
    say(f"{variant} passes every check")


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Interrupts as Ctrl+C would, which stops even a rule that never returns."""
    deadline, timer = time.monotonic() + seconds, threading.Timer(seconds, _thread.interrupt_main)
    timer.start()
    try:
        yield
    except KeyboardInterrupt as interrupt:
        if time.monotonic() < deadline:
            raise
        found = authors_line(interrupt.__context__ or interrupt)
        where = f", in `{found[0].f_code.co_name}` at line {found[1]}" if found else ""
        raise OutOfTime(where) from None
    finally:
        timer.cancel()
