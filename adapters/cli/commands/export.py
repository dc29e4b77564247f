"""`pasyans deal` and `pasyans export`: what we write for other programs to read."""

import click

from pasyans import message

from ...notations.writing import write_board, write_moves
from ...output import complain, say
from ..arguments import GAME
from ..files import read_game
from ..start_options import Start, with_start


@click.command()
@click.argument("variant", type=GAME)
@with_start
@click.option("--notation", metavar="NAME", help="Write in this notation, not the game's own.")
def deal(variant: str, start: Start, notation: str | None) -> None:
    """Print a board, face-down cards included, in a form that --board reads back."""
    game = start.game(variant)
    say(write_board(game.position, notation))
    if not start.chosen:
        complain(message("this is deal {deal}", deal=game.header.deal))


@click.command()
@click.argument("record")
@click.option("--notation", default="cards", metavar="NAME", help="Write in this notation.")
def export(record: str, notation: str) -> None:
    """Print the moves of a record, without those that were undone."""
    say(write_moves(read_game(record), notation))
