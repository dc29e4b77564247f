"""`pasyans advise`."""

from pathlib import Path

import click

from ....core.dealing.new_game import advised_game, find_setup
from ....core.paths import home
from ....core.plugins.notations import find_notation
from ...library.folder import new_record
from ..arguments import GAME
from ..files import read_text
from ..start_options import option_settings, options_of
from .play import run_console, with_notation, with_record


@click.command()
@click.argument("variant", type=GAME)
@click.option(
    "--board",
    required=True,
    metavar="FILE",
    help="The board as you see it, with ?? for each card that you can't.",
)
@option_settings
@with_record
@with_notation
def advise(
    variant: str, board: str, settings: tuple[str, ...], record: Path | None, notation: str | None
) -> None:
    """Get hints for a game that you play elsewhere, and tell each card as it turns up."""
    setup = find_setup(variant, options_of(variant, settings))
    name, text = setup.variant.name, read_text(board)
    if notation is not None:
        find_notation(notation, name)  # before a file is made
    game = advised_game(setup, text, record or new_record(home(), name))
    run_console(game, notation, resume=None)
