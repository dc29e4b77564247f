"""`pasyans play`."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path

import click
from attrs import evolve

from pasyans import Game, message

from ....core.paths import home, user_path
from ....core.plugins.notations import find_notation
from ....core.plugins.registry import installed
from ...console.adviser import Adviser
from ...console.session import Session
from ...console.terminal import remark
from ...library import sharing
from ...library.folder import new_record, note_record
from ...library.games import last_game
from ...output import Exit, complain
from ..arguments import GAME, UserPath
from ..files import file_meant
from ..start_options import Start, options_of, with_start
from ..streams import stop_when_unread

with_record = click.option(
    "--record",
    type=UserPath(),
    metavar="FILE",
    help="Record the game in this new file, not in your data folder.",
)
with_notation = click.option("--notation", metavar="NAME", help="Also read moves in this notation.")


@click.command()
@click.argument("variant", required=False, type=GAME)
@with_start
@with_record
@click.option(
    "--resume",
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help="Go on with this record, this number from `games`, or the last game.",
)
@click.option("--winnable", is_flag=True, help="Deal only games that the solver has won.")
@with_notation
def play(
    variant: str | None,
    start: Start,
    record: Path | None,
    resume: str | None,
    winnable: bool,
    notation: str | None,
) -> None:
    """Play in the console: FreeCell, unless VARIANT names another game."""
    if resume is None:
        name = installed().variant(variant or "freecell").name
        if notation is not None:
            find_notation(notation, name)  # before a file is made
        if winnable:
            start = _winnable(name, start)
        game = start.game(name, record or new_record(home(), name))
    elif variant or start.chosen or start.settings or record or winnable:
        raise click.UsageError("--resume goes on with a game as it is: give it only --notation")
    else:
        game = sharing.resume(home(), user_path(file_meant(resume) or last_game(home())))
        if notation is not None:
            find_notation(notation, game.header.variant)
    run_console(game, notation, resume, winnable=winnable)


def run_console(
    game: Game, notation: str | None, resume: str | None, *, winnable: bool = False
) -> None:
    """Run the console on a game that is being recorded, and say how to go on with it."""
    session = (Adviser if game.header.advised else Session)(game, notation, winnable=winnable)
    note_record(home(), session.record, received=0 if resume is None else game.log.seq)
    stop_when_unread()
    log = game.log
    try:
        with suppress(BrokenPipeError):
            session.run()
            remark(message("The game is saved in {record}", record=session.record))
            if session.game.status != "won":
                remark(message("To go on with it:"))
                # Until it gains a move, a later line of the same game would be resumed instead.
                is_last = session.is_last and not (resume and session.game.log is log)
                remark(f"  {_resume_command([] if is_last else [str(session.record)])}")
    finally:
        session.game.close()


def _winnable(variant: str, start: Start) -> Start:
    from ....core.review.winnable import NoWinnableDeal, winnable_deal  # and the solver: slow

    if start.chosen:
        raise click.UsageError("--winnable picks the deal: give no --deal, --board or --puzzle")
    try:
        return evolve(start, deal=winnable_deal(variant, options_of(variant, start.settings)))
    except NoWinnableDeal as error:
        complain(error.reason)
        sys.exit(Exit.UNDECIDED)


def _resume_command(file: list[str]) -> str:
    plugins = click.get_current_context().find_root().params["plugins"]
    loading = [word for path in plugins for word in ("--plugin", str(path))]
    return shlex.join(["pasyans", *loading, "play", "--resume", *file])
