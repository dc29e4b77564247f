"""`pasyans mcp`."""

import os
import signal
from pathlib import Path

import click

from pasyans import NotAllowed

from ...output import Exit, results
from ...protocol.dispatcher import Dispatcher
from ...protocol.games import Games
from .pipe import read_secret, with_serving


@click.command()
@with_serving
def mcp(record_dir: Path | None, fair: bool, secret: Path | None) -> None:
    """Let an agent play, as an MCP server on standard input and output."""
    games = Games(record_dir)
    dispatcher = Dispatcher(games, fair=fair, secret=read_secret(secret, fair=fair))
    try:
        from ...mcp.server import serve
    except ImportError as error:  # the SDK is missing, or is too old
        raise NotAllowed(
            f"the MCP server needs the extra pasyans[mcp] ({error.name} is missing or too old); "
            'in the checkout of pasyans, run: pip install ".[mcp]"'
        ) from error
    # The SDK would wait for a line of input first. Records are written move by move: none is lost.
    signal.signal(signal.SIGINT, lambda *_: os._exit(Exit.INTERRUPTED))
    try:
        serve(dispatcher, results())
    finally:
        games.close_all()
