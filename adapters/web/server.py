"""Listening until Ctrl+C: on loopback, and on the local network if the table is shared."""

import errno
import os
import socket
import sys
from collections.abc import Sequence
from ipaddress import ip_address
from pathlib import Path

import ifaddr
import uvicorn
from starlette.routing import BaseRoute

from pasyans import BadArgument, NotAllowed, message

from ...core.messages import ENGLISH, Language, joined
from ..protocol.dispatcher import Dispatcher
from .access import Access
from .app import application
from .recorded_games import RecordedGames

LOOPBACK = "127.0.0.1"


def network_hosts() -> list[str]:
    """List this machine's addresses on local networks, with a home network's first."""
    given = {each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips}
    hosts = [host for host in given if isinstance(host, str) and host != LOOPBACK]  # IPv4
    local = [host for host in hosts if not ip_address(host).is_global]
    if not local:
        raise NotAllowed(message("this machine is on no local network, so --share can't work"))
    return sorted(local, key=lambda host: (not host.startswith("192.168."), ip_address(host)))


def listen(host: str, port: int) -> socket.socket:
    """Open a socket that takes connections from now on, so its address can be given out."""
    try:
        listener = socket.create_server((host, port))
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


def serve(
    listeners: list[socket.socket],
    token: str,
    folder: Path,
    language: Language | None,
    routes: Sequence[BaseRoute],
    scripts: Sequence[str],
) -> None:
    """Serve the table, in this language or the browser's, and record its games in the folder."""
    access = Access(token, {"localhost", *(each.getsockname()[0] for each in listeners)})
    games = RecordedGames(folder)

    async def tidy() -> None:
        games.release_idle()

    config = uvicorn.Config(
        application(
            Dispatcher(games, language=language or ENGLISH), access, language, routes, scripts
        ),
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
        uvicorn.Server(config).run(listeners)
    finally:
        games.close_all()
