"""The built-in notations: a plugin like any other. Each one's code loads at its first use."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from ...core.plugins.hooks import hookimpl
from ...core.rules.notation import Notation

AUTOPLAY = ("is_safe", "is_unneeded", "is_nearly_safe", "is_legal")


@hookimpl
def pasyans_notations() -> list[Notation]:
    return [
        Notation(
            "cards",
            **_of("cards", "read_move", "write_move", "split"),
            **_of("piles", "read_board", "write_board"),
        ),
        Notation(
            "standard",
            games=("freecell", "bakers-game", "eight-off", "seahaven"),
            autoplay=[_later("standard", rule) for rule in AUTOPLAY],
            **_of("standard", "read_move", "write_move", "split"),
            **_of("columns", "read_board", "write_board"),
        ),
        Notation(
            "ruby",
            games=("small-ruby", "large-ruby"),
            **_of("ruby", "read_move", "write_move", "split", "read_board", "write_board"),
        ),
        Notation("solvitaire", **_of("solvitaire", "read_board", "write_board")),
        Notation("deck", **_of("decks", "read_board")),
        Notation("pysol", **_of("columns", "read_board")),
        Notation("sentences", **_of("sentences", "read_move", "split")),
        Notation("klondike-solver", **_of("klondike_solver", "read_move", "split", "read_board")),
        Notation("minimal-klondike", **_of("minimal_klondike", "read_move", "split")),
    ]


def _of(module: str, *functions: str) -> dict[str, Any]:
    return {function: _later(module, function) for function in functions}


def _later(module: str, function: str) -> Callable[..., Any]:
    """A function of one of these modules, which is imported at the first call."""
    path = f"{__name__}.{module}"
    return lambda *arguments: getattr(import_module(path), function)(*arguments)
