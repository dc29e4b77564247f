"""`pasyans dev`."""

import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import click

from ....core.plugins.registry import plugin_file
from .web import needing_web, open_table, table_options


@click.command()
@click.argument("file")
@click.option("--deal", metavar="N", help="Start from this numbered deal.")
@table_options(port=8053)
def dev(file: str, deal: str | None, port: int, no_browser: bool) -> None:
    """Play the game in FILE at the table, and load it again whenever it is saved."""
    with needing_web():
        from ...web.dev import Reloader

    sys.dont_write_bytecode = True  # the cache would miss a quick edit to a file beside the game's
    # Python's own way would leave `check` running, and the folder below on the disk.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    reloader = Reloader(plugin_file(file))
    # A draft's games would only crowd the user's own, and open under other rules.
    with TemporaryDirectory() as folder, reloader.watching():
        start = {"variant": reloader.status.variant, "deal": deal}
        open_table(
            port,
            browser=not no_browser,
            query=urlencode({name: value for name, value in start.items() if value}),
            routes=[reloader.route],
            scripts=["/dev/dev.js"],
            folder=Path(folder),
        )
