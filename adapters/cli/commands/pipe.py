"""`pasyans pipe`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import click

from pasyans import BadArgument, NotAllowed, PasyansError

from ....core.records.journal import why, write_all
from ....core.records.lines import arriving
from ...output import asked_language, results
from ...protocol.dispatcher import Dispatcher
from ...protocol.games import Games
from ...protocol.stream import replies
from ..arguments import UserPath
from ..streams import reader_gone

LONGEST_SECRET = 1 << 20


def with_serving(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options `record_dir`, `fair` and `secret` to a command."""
    record_dir = click.option(
        "--record-dir",
        type=UserPath(file_okay=False),
        metavar="DIR",
        help="Record each game in a file of its own here.",
    )
    fair = click.option(
        "--fair", is_flag=True, help="For judging bots: secret shuffles, no undo, no help."
    )
    secret = click.option(
        "--secret",
        type=UserPath(),
        metavar="FILE",
        help="With --fair: this file's bytes decide the shuffles, so bots get the same games.",
    )
    return record_dir(fair(secret(command)))


def read_secret(path: Path | None, *, fair: bool) -> bytes | None:
    if path is None:
        return None
    if not fair:
        raise click.UsageError("--secret needs --fair")
    with path.open("rb") as file:
        secret = file.read(LONGEST_SECRET + 1)
    if not secret:
        raise BadArgument(f"the secret {path} is empty; put some random bytes in it")
    if len(secret) > LONGEST_SECRET:
        raise NotAllowed(f"the secret {path} is longer than 1 MiB, the limit")
    return secret


@click.command()
@with_serving
def pipe(record_dir: Path | None, fair: bool, secret: Path | None) -> None:
    """Speak JSON-RPC on standard input and output, a message a line."""
    games, output = Games(record_dir), _blocking(results().fileno())
    dispatcher = Dispatcher(
        games, fair=fair, secret=read_secret(secret, fair=fair), language=asked_language()
    )
    try:
        for reply in replies(dispatcher, _requests()):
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
    return arriving(private)


def _blocking(descriptor: int) -> int:
    """A parent such as Node may hand down a stream that fails where it should wait."""
    with suppress(OSError, AttributeError):  # Windows has this only from Python 3.12
        os.set_blocking(descriptor, True)
    return descriptor
