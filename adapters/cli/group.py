"""What all commands share: plugins, warnings, and errors turned into an exit status."""

from importlib import import_module
from pathlib import Path
from typing import Any

import click

from ...core.errors import PasyansError, PluginError, unknown
from ...core.plugins.registry import installed, load_plugin
from ..output import Exit, complain, exit_for, guard_output

COMMANDS = {
    "play": "play",
    "replay": "replay",
    "pipe": "pipe",
    "web": "web",
    "variants": "catalogue",
    "rules": "catalogue",
    "deal": "export",
    "export": "export",
    "solve": "solve",
    "survey": "survey",
    "check": "check",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(unknown("command", cmd_name, COMMANDS))
        module = import_module(f"{__package__}.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PasyansError as error:
            complain(str(error))
            ctx.exit(exit_for(error))
        except BrokenPipeError:
            ctx.exit(Exit.DONE)  # the reader has all that it wants
        except OSError as error:
            complain(f"{error.filename or 'input or output failed'}: {error.strerror or error}")
            ctx.exit(Exit.UNREADABLE)
        except KeyboardInterrupt:
            ctx.exit(Exit.INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--plugin",
    "plugins",
    multiple=True,
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Load a plugin from a Python file. May be repeated.",
)
@click.version_option(package_name="pasyans", prog_name="pasyans")
@click.pass_context
def main(ctx: click.Context, plugins: tuple[Path, ...]) -> None:
    """Play, replay, solve and drive solitaire games."""
    ctx.with_resource(guard_output())
    for path in plugins:
        try:
            load_plugin(path)
        except PluginError as error:
            installed().warn(error)  # the other games still work
