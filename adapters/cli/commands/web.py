"""`pasyans web`."""

import webbrowser
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any

import click

from pasyans import NotAllowed, message

from ....core.paths import home
from ...output import asked_language, results, say


def table_options(port: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Add the options `port`, with this default, and `no_browser` to a command."""
    port_option = click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=port,
        show_default=True,
        metavar="N",
        help="The port on 127.0.0.1; 0 picks a free one.",
    )
    no_browser = click.option("--no-browser", is_flag=True, help="Only print the address.")
    return lambda command: port_option(no_browser(command))


@contextmanager
def needing_web() -> Iterator[None]:
    """Say which extra is needed, if an import fails."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise NotAllowed(
            message(
                "the browser table needs the extra pasyans[web] ({error} is missing); in the "
                'checkout of pasyans, run: pip install ".[web]"',
                error=error.name,
            )
        ) from error


@click.command()
@table_options(port=8052)
@click.option("--share", is_flag=True, help="Also serve the local network, and print a QR code.")
def web(port: int, no_browser: bool, share: bool) -> None:
    """Play any game in the browser."""
    open_table(port, browser=not no_browser, share=share)


def open_table(
    port: int,
    *,
    browser: bool,
    share: bool = False,
    query: str = "",
    routes: Sequence[Any] = (),
    scripts: Sequence[str] = (),
    folder: Path | None = None,
) -> None:
    """Serve the table until Ctrl+C, with these Starlette `routes` besides its own.

    The `query` goes into the address that is printed and opened. The page imports the modules at
    the addresses `scripts`. Games are recorded in `folder`, by default the data folder.
    """
    with needing_web():
        import segno

        from ...web.access import token_in
        from ...web.server import LOOPBACK, listen, network_hosts, serve

    token, hosts = token_in(home()), network_hosts() if share else []
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listeners = [stack.enter_context(listen(LOOPBACK, port))]
        port = listeners[0].getsockname()[1]
        listeners += [stack.enter_context(listen(host, port)) for host in hosts]
        query = "&".join(filter(None, [f"token={token}", query]))
        address, *shared = [f"http://{host}:{port}/?{query}" for host in [LOOPBACK, *hosts]]
        say(message("The table is at {address} (Ctrl+C stops it)", address=address))
        for each in shared:
            say(message("On the local network it is at {address}", address=each))
        if shared:
            segno.make_qr(shared[0]).terminal(results(), compact=True, border=2)
            say(
                message(
                    "The link is not encrypted: whoever can listen in on this network can learn "
                    "the token, and then read and change your games."
                )
            )
        if browser:
            # In a thread, because a browser that runs in the terminal doesn't return.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        is_asked = click.get_current_context().find_root().params["lang"]
        language = asked_language() if is_asked else None
        serve(listeners, token, folder or home(), language, routes, scripts)
