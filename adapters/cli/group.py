"""What all commands share: plugins, warnings, and errors turned into an exit status."""

import gc
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from pasyans import COMPILED, PasyansError, PluginError, load_plugin, message

from ...core.errors import unknown
from ...core.plugins.registry import installed
from ..output import Exit, aside, ask_for, complain, exit_for, one_line
from .arguments import UserPath
from .help import language_of, paragraphs, translate_click, with_help
from .streams import guard_output, reader_gone, settle

VERSION = (
    "%(prog)s, version %(version)s\nThe engine is compiled."
    if COMPILED
    else "%(prog)s, version %(version)s\nThe engine runs as plain Python, which is slower."
)
COMMANDS = {
    "play": "play",
    "advise": "advise",
    "replay": "replay",
    "games": "library",
    "stats": "library",
    "review": "review",
    "pipe": "pipe",
    "mcp": "mcp",
    "web": "web",
    "variants": "variants",
    "rules": "variants",
    "deal": "export",
    "export": "export",
    "solve": "solve",
    "survey": "survey",
    "dev": "dev",
    "compare": "compare",
    "check": "check",
    "translate": "translate",
}


def _command(name: str) -> click.Command:
    return with_help(getattr(import_module(f"{__package__}.commands.{COMMANDS[name]}"), name))


def all_commands() -> dict[str, click.Command]:
    """Imports every command, which takes too long for a usual start."""
    return {name: _command(name) for name in COMMANDS}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:  # the shell is asking how to complete the line
                return None
            ctx.fail(language_of(ctx, sys.stderr).word(unknown("command", cmd_name, COMMANDS)))
        return _command(cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        spoken = language_of(ctx)
        rows = [(name, spoken.text(paragraphs(each)[0])) for name, each in all_commands().items()]
        with formatter.section(spoken.text("Commands")):
            formatter.write_dl(rows)

    def main(self, *args: Any, **named: Any) -> Any:
        gc.freeze()  # what has been imported stays, so no collection need look at it
        translate_click()
        with_help(self)
        try:
            with _reported():  # shell completion
                return super().main(*args, **named)
        finally:
            settle(sys.stdout)
            settle(sys.stderr)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _reported():  # --help and --version
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _reported():
            return super().invoke(ctx)


@contextmanager
def _reported() -> Iterator[None]:
    """Turns a failure into a message and an exit status, before click does so in its own way."""
    try:
        yield
    except click.UsageError as error:
        aside(_shown(error))
        sys.exit(error.exit_code)
    except PasyansError as error:
        complain(error.reason)
        sys.exit(exit_for(error))
    except MemoryError:
        complain(message("there is not enough memory for this"))
        sys.exit(Exit.UNREADABLE)
    except OSError as error:
        if reader_gone(error) and not error.filename:
            sys.exit(Exit.DONE)  # of a command that has no verdict: see `stop_when_unread`
        complain(f"{error.filename or 'input or output failed'}: {error.strerror or error}")
        sys.exit(Exit.UNREADABLE)
    except KeyboardInterrupt:
        sys.exit(Exit.INTERRUPTED)


def _shown(error: click.UsageError) -> str:
    """Words a complaint. click quotes some arguments raw, so its text is made safe."""
    with error.ctx.scope(cleanup=False) if error.ctx else nullcontext():
        if not isinstance(error, click.exceptions.NoArgsIsHelpError):
            why = language_of(error.ctx, sys.stderr).text(error.format_message())
            error = click.UsageError(one_line(why), error.ctx)
        error.show(text := io.StringIO())
    return text.getvalue()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--plugin",
    "plugins",
    multiple=True,
    metavar="FILE",
    type=UserPath(),
    help="Load a Python file or a rule file. May be repeated.",
)
@click.option(
    "--lang",
    metavar="CODE",
    is_eager=True,
    help="Speak this language, such as ru. By default, a terminal gets that of your locale.",
)
@click.version_option(package_name="pasyans", prog_name="pasyans", message=VERSION)
@click.pass_context
def main(ctx: click.Context, plugins: tuple[Path, ...], lang: str | None) -> None:
    """Play, replay, solve and drive solitaire games."""
    ctx.with_resource(guard_output())
    for path in plugins:
        try:
            load_plugin(path)
        except PluginError as error:
            installed().warn(error)  # the other games still work
    if lang is not None:
        ask_for(installed().languages.named(lang))
