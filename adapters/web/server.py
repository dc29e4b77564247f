"""Listening on loopback until Ctrl+C."""

import errno
import os
import socket
import sys
from pathlib import Path

import uvicorn

from ...core.errors import BadArgument
from ...core.messages import ENGLISH, Language, joined, message
from ..protocol.dispatcher import Dispatcher
from .app import application
from .shelf import Shelf

HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """A socket that takes connections from now on, so its address can be given out at once."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        facts = {"port": port, "why": os.strerror(error.errno or 0)}
        trouble = message("port {port} can't be used ({why})", **facts)
        if error.errno == errno.EADDRINUSE:
            trouble = message("port {port} is in use ({why})", **facts)
        advice = message("choose another with --port, or --port 0 for any free one")
        raise BadArgument(joined("; ", [trouble, advice])) from error
    # Its connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket, folder: Path, language: Language | None = None) -> None:
    """Serves the table, in this language or the browser's, and records its games in the folder."""
    shelf = Shelf(folder)

    async def tidy() -> None:
        shelf.put_away()

    config = uvicorn.Config(
        application(Dispatcher(shelf, language=language or ENGLISH), language),
        lifespan="off",
        ws="none",
        log_config=None,
        callback_notify=tidy,
        timeout_notify=5,
        timeout_graceful_shutdown=2,
    )
    # While one thread searches, the others wait this long for each turn at the interpreter.
    sys.setswitchinterval(0.001)
    try:
        uvicorn.Server(config).run([listener])
    finally:
        shelf.close_all()
