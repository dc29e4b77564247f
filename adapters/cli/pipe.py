"""`pasyans pipe`."""

import sys
from pathlib import Path

import click

from ..protocol.dispatcher import Dispatcher
from ..protocol.games import Games
from .output import results


@click.command()
@click.option(
    "--record-dir",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Record each game in a file of its own here.",
)
@click.option("--fair", is_flag=True, help="For judging bots: secret shuffles, no undo, no help.")
def pipe(record_dir: Path | None, fair: bool) -> None:
    """Speak JSON-RPC on standard input and output, a message a line."""
    dispatcher, replies = Dispatcher(Games(record_dir), fair=fair), results().buffer
    for line in sys.stdin.buffer:
        if line.strip() and (reply := dispatcher.answer(line)):
            replies.write(reply + b"\n")
            replies.flush()
