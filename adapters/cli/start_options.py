"""The options with which several commands choose a game's first position."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from attrs import frozen

from pasyans import BadArgument, Game, Variant, message, new_game

from ...core.errors import quoted
from ...core.model.deal_numbers import DealNumber, typed_deal
from ...core.model.values import Value
from ...core.plugins.registry import installed
from ...core.rules.variant import spelt
from ..notations.boards.lines import STOCK_TOP
from .files import read_text

_BOOLEANS = {"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}

option_settings = click.option(
    "-o",
    "--option",
    "settings",
    multiple=True,
    metavar="KEY=VALUE",
    help="Set one of the game's options. May be repeated.",
)


def options_of(variant: str | Variant, settings: tuple[str, ...]) -> dict[str, Value]:
    """`KEY=VALUE` words as a variant's option values. Wrong ones are left for it to refuse."""
    known = (variant if isinstance(variant, Variant) else installed().variant(variant)).options
    options: dict[str, Value] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise BadArgument(
                message("write an option as KEY=VALUE, not {setting}", setting=quoted(setting))
            )
        choices = {spelt(c).lower(): c for c in known[name].choices} if name in known else {}
        word = text.lower()
        options[name] = choices.get(word, choices.get(_BOOLEANS.get(word, word), text))
    return options


@frozen
class Start:
    """What the user gave of `--deal`, `--board`, `--puzzle` and `-o`."""

    deal: DealNumber | None
    board: str | None  # the file's text
    puzzle: str | None
    settings: tuple[str, ...]

    @property
    def chosen(self) -> bool:
        return (self.deal, self.board, self.puzzle) != (None, None, None)

    def game(self, variant: str, record: Path | None = None) -> Game:
        options = options_of(variant, self.settings)
        return new_game(
            variant, self.deal, puzzle=self.puzzle, board=self.board, options=options, record=record
        )


def with_start(command: Callable[..., None]) -> Callable[..., None]:
    """Add `--deal`, `--board`, `--puzzle` and `-o` to a command, as one argument, `start`."""

    @click.option(
        "--deal", metavar="N", help="Start from this deal: 617, pysol:32202 or kpat:4151."
    )
    @click.option("--board", metavar="FILE", help="Start from this board; - is standard input.")
    @click.option(
        "--stock-top",
        type=click.Choice(["first", "last"]),
        help="Which card is on top, where the board's stock is a line of bare cards.",
    )
    @click.option("--puzzle", metavar="NAME", help="Start from one of the game's puzzles.")
    @option_settings
    @wraps(command)
    def gathered(
        deal: str | None,
        board: str | None,
        stock_top: str | None,
        puzzle: str | None,
        settings: tuple[str, ...],
        **rest: Any,
    ) -> None:
        text = None if board is None else read_text(board)
        if stock_top:
            if text is None:
                raise BadArgument(message("--stock-top is for a board; give that with --board"))
            text += f"\n{STOCK_TOP} = {stock_top}"
        number = None if deal is None else typed_deal(deal)
        command(start=Start(number, text, puzzle, settings), **rest)

    return gathered
