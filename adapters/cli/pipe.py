"""`pasyans pipe`."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from ...core.errors import PasyansError
from ...core.records.journal import why, write_all
from ...core.records.json_lines import CHUNK
from ..output import reader_gone, results
from ..protocol.dispatcher import Dispatcher
from ..protocol.games import Games
from ..protocol.stream import replies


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
    games, output = Games(record_dir), _blocking(results().fileno())
    try:
        for reply in replies(Dispatcher(games, fair=fair), _requests()):
            write_all(output, reply)
    except OSError as error:
        if not reader_gone(error):
            raise PasyansError(f"the pipe can't go on: {why(error)}") from error
    finally:
        games.close_all()


def _requests() -> Iterator[bytes]:
    """Standard input, taken away from plugins and their children, who find it empty."""
    if not sys.stdin:
        return iter(())
    private = _blocking(os.dup(sys.stdin.fileno()))
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return iter(partial(os.read, private, CHUNK), b"")


def _blocking(descriptor: int) -> int:
    """A parent such as Node may hand down a stream that fails where it should wait."""
    with suppress(OSError, AttributeError):  # Windows has this only from Python 3.12
        os.set_blocking(descriptor, True)
    return descriptor
