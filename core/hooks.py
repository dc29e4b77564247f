"""The hooks that a plugin may implement, each marked with `@pasyans.hookimpl`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from .events import Event
    from .game import Game
    from .notation import Notation
    from .variant import Variant

hookspec = pluggy.HookspecMarker("pasyans")
hookimpl = pluggy.HookimplMarker("pasyans")
"""Marks a function of a plugin as one of the hooks."""


@hookspec
def pasyans_variants() -> Iterable[Variant]:
    """Returns the plugin's games. Called once, when the plugin is loaded."""
    raise NotImplementedError


@hookspec
def pasyans_notations() -> Iterable[Notation]:
    """Returns the plugin's ways to read and write boards and moves. Called once, on loading."""
    raise NotImplementedError


@hookspec
def pasyans_event(game: Game, event: Event) -> None:
    """Told of each new event, once it is stored. Name only the arguments that you need.

    It can't stop the event: if it raises, the player is warned and the game goes on. Events that
    are read back from a record are not told again.
    """
