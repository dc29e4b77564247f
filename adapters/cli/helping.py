"""`--help` and click's complaints, in the player's language."""

import inspect
import sys
from collections.abc import Iterable, Iterator
from typing import TextIO

import click

from ...core.messages import ENGLISH, Language, Message, message
from ...core.plugins.registry import installed
from ..output import language

# Only programmers run these, so only their line in the list of commands is translated.
FOR_PROGRAMMERS = ("pipe", "mcp", "survey", "check", "translate")


def language_of(ctx: click.Context, stream: TextIO | None = None) -> Language:
    """Help may be asked for before the command has begun, and has taken in `--lang`."""
    asked = ctx.find_root().params.get("lang")
    return installed().languages.best([asked]) if asked else language(stream)


class Context(click.Context):
    def make_formatter(self) -> click.HelpFormatter:
        spoken = language_of(self)
        return super().make_formatter() if spoken is ENGLISH else _Formatter(self, spoken)


class _Formatter(click.HelpFormatter):
    def __init__(self, ctx: click.Context, spoken: Language) -> None:
        super().__init__(width=ctx.terminal_width, max_width=ctx.max_content_width)
        self._language = spoken
        self._summaries = {name: _summary(command) for name, command in _commands(ctx)}

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, self._language.word(message("Usage:")) + " ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(self._language.text(heading))

    def write_text(self, text: str) -> None:
        super().write_text("\n\n".join(map(self._language.text, text.split("\n\n"))))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        worded = [(term, self._row(self._summaries.get(term, text))) for term, text in rows]
        super().write_dl(worded, col_max, col_spacing)

    def _row(self, text: str) -> str:
        """click has put an option's default and range after its help."""
        own, bracket, extras = text.partition("  [")
        default = self._language.word(message("default:"))
        return self._language.text(own) + bracket + extras.replace("default:", default)


def complaint(error: click.UsageError, ctx: click.Context) -> Iterator[str]:
    """The lines that click would show. Its words for a wrong value are left in English."""
    spoken = language_of(ctx, sys.stderr)
    why = Message(error.message)
    if isinstance(error, click.NoSuchOption):
        why = message("there is no option {name}", name=error.option_name)
    elif isinstance(error, click.MissingParameter) and error.param:
        why = message("{name} is missing", name=error.param.get_error_hint(ctx))
    elif isinstance(error, click.BadParameter) and error.param:
        name = error.param.get_error_hint(ctx)
        why = message("{name} has a wrong value: {why}", name=name, why=error.message)
    yield spoken.word(message("Error: {why}", why=why))
    yield spoken.word(message("For help, run: {command} --help", command=ctx.command_path))


def help_texts(root: click.Context) -> Iterator[str]:
    """All that `--help` may show to a player."""
    yield from ("Options", "Commands")
    for name, command in [("", root.command), *_commands(root)]:
        yield _summary(command)
        if name not in FOR_PROGRAMMERS:
            yield from inspect.cleandoc(command.help or "").split("\n\n")
            yield from (getattr(param, "help", "") or "" for param in command.get_params(root))


def _commands(ctx: click.Context) -> Iterator[tuple[str, click.Command]]:
    if isinstance(group := ctx.command, click.Group):
        for name in group.list_commands(ctx):
            if command := group.get_command(ctx, name):
                yield name, command


def _summary(command: click.Command) -> str:
    return inspect.cleandoc(command.help or "").split("\n\n")[0]
