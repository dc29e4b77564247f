"""`pasyans replay`."""

import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from attrs import frozen

from pasyans import FailedReplay, Game, PasyansError, message

from ....core.messages import Message, joined, log, warning_in
from ....core.play import view
from ...console.terminal import show
from ...console.wording import not_won, standing
from ...notations.lists.starts import check_record, given_start
from ...notations.replaying import game_of, replay_text
from ...output import (
    Exit,
    aside,
    asked_language,
    complain,
    exit_for,
    for_stderr,
    language,
    one_line,
    results,
    say,
)
from ..arguments import GAME, UserPath
from ..files import file_meant, read_game_or_text
from ..start_options import Start, options_of, with_start

BEST_TO_WORST = (Exit.DONE, Exit.UNDECIDED, Exit.NO, Exit.UNREADABLE)

with_variant = click.option(
    "--variant", type=GAME, metavar="NAME", help="The game of a move list; by default FreeCell."
)
with_notation = click.option(
    "--notation", metavar="NAME", help="Read the moves in this notation only."
)


@frozen
class Outcome:
    """How one file fared, and its game as far as it is to be shown."""

    status: Exit
    game: Game | None = None
    at: int | None = None
    error: Message | None = None

    def as_json(self) -> dict[str, Any]:
        state = self.game.state(self.at) if self.game else {}
        return {**state, "error": asked_language().word(self.error)} if self.error else state


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@with_variant
@with_start
@click.option("--at", type=click.IntRange(0), metavar="N", help="Show the position after N moves.")
@click.option("--step", is_flag=True, help="Show every move; on a terminal, Enter goes on.")
@with_notation
@click.option(
    "--record",
    type=UserPath(),
    metavar="FILE",
    help="Save the game as a record, in this new file.",
)
@click.option("--require-win", is_flag=True, help="Exit with 1 unless the game ends won.")
@click.option("--json", "as_json", is_flag=True, help="Print the state as JSON.")
def replay(
    files: tuple[str, ...],
    variant: str | None,
    start: Start,
    at: int | None,
    step: bool,
    notation: str | None,
    record: Path | None,
    require_win: bool,
    as_json: bool,
) -> None:
    """Check records or move lists against the rules, and show how they end."""

    def outcome_of(name: str) -> Outcome:
        try:
            game = read_played(name, variant, start, notation)
            game.moment(at)
            if record:
                game.save(record)
        except FailedReplay as error:
            return Outcome(Exit.NO, error.game, error=error.reason)
        except PasyansError as error:
            return Outcome(exit_for(error), error=error.reason)
        if require_win and game.status != "won":
            return Outcome(Exit.NO, game, at, not_won(game.state()))
        return Outcome(Exit.DONE if game.checked else Exit.UNDECIDED, game, at)

    if files.count("-") > 1:
        raise click.UsageError("standard input can be read only once")
    if len(files) == 1:
        outcome = outcome_of(files[0])
        _show(outcome, step=step, as_json=as_json)
        sys.exit(outcome.status)
    if step or record:
        raise click.UsageError("--step and --record take one FILE")
    worst = Exit.DONE
    for name in files:
        with _warnings_of(name):
            outcome = outcome_of(name)
        found = outcome.as_json()
        if as_json:
            say(json.dumps({"file": name, **found}))
        else:
            told = message("error: {why}", why=outcome.error) if outcome.error else standing(found)
            say(one_line(f"{name}: {language().word(told)}"))
        worst = max(worst, outcome.status, key=BEST_TO_WORST.index)
    sys.exit(worst)


def read_played(name: str, variant: str | None, start: Start, notation: str | None) -> Game:
    """The game in a record or a move list, or the one with that number in `pasyans games`."""
    found = read_game_or_text(file_meant(name))
    if isinstance(found, Game):
        options = options_of(found.setup.variant, start.settings) if found.checked else {}
        check_record(found, variant, given_start(start.deal, start.puzzle, start.board), options)
        return found
    options = options_of(variant or game_of(found), start.settings) if start.settings else {}
    return replay_text(
        found,
        variant,
        start.deal,
        puzzle=start.puzzle,
        board=start.board,
        options=options,
        notation=notation,
    )


def _show(outcome: Outcome, *, step: bool, as_json: bool) -> None:
    if game := outcome.game:
        for state in _earlier(game, outcome.at) if step else ():
            _show_state(state, game, as_json=as_json)
            if not as_json and not _go_on():
                break
        _show_state(outcome.as_json(), game, as_json=as_json)
    if outcome.error:
        complain(outcome.error)


def _earlier(game: Game, at: int | None) -> Iterator[dict[str, Any]]:
    """`game.state(n)` for each earlier n, without a walk back through the game for each."""
    for moment in game.moment(at).line()[:-1]:
        yield view.state(game.header, game.log, moment)


def _show_state(state: dict[str, Any], game: Game, *, as_json: bool) -> None:
    if as_json:
        say(json.dumps(state))
    else:
        show(state, game.setup.layout, results())
        told = standing(state)
        if state["last_move"]:
            told = joined("; ", [told, message("the last was {move}", move=state["last_move"])])
        say(told)


def _go_on() -> bool:
    """Waits for Enter where there is someone to press it. False to skip to the end."""
    if not (results().isatty() and sys.stdin and sys.stdin.isatty()):
        say("")
        return True
    aside(for_stderr(message("Enter: next move. q: skip to the end.")) + " ")
    answer = sys.stdin.buffer.readline()
    return answer != b"" and answer.strip().lower() != b"q"


@contextmanager
def _warnings_of(name: str) -> Iterator[None]:
    """Among several files, a warning must say which it is about."""

    def add_name(warning: logging.LogRecord) -> bool:
        warning.msg, warning.args = joined(": ", [one_line(name), warning_in(warning)]), ()
        return True

    log.addFilter(add_name)
    try:
        yield
    finally:
        log.removeFilter(add_name)
