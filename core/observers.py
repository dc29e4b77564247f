"""Tells plugins of events, so that nothing they do can change the game in hand."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from .errors import PLUGIN_FAULTS, NotAllowed, fault, log

if TYPE_CHECKING:
    from pluggy import HookImpl

    from .events import Event
    from .game import Game

# While this is set, no observer is told of anything. It holds the game being observed, if any.
_watched: ContextVar[tuple[Game, ...] | None] = ContextVar("watched", default=None)


def observe(plugin: str, hook: HookImpl, game: Game, event: Event) -> None:
    """Tells one plugin of an event. What it plays in other games is not told, or it never ends."""
    if _watched.get() is not None:
        return
    arguments = {"game": game, "event": event}
    try:
        with unobserved(game):
            hook.function(*(arguments[name] for name in hook.argnames))
    except PLUGIN_FAULTS as error:
        log.warning("the plugin %s failed on event %d: %s", plugin, event.seq, fault(error))


@contextmanager
def unobserved(*frozen: Game) -> Iterator[None]:
    """For a while no observer is told of events, and the `frozen` games take none."""
    token = _watched.set(frozen)
    try:
        yield
    finally:
        _watched.reset(token)


def refuse_observers(game: Game) -> None:
    """Raises if an observer is trying to change the game that it is being told of."""
    if game in (_watched.get() or ()):
        raise NotAllowed("an observer can't change the game that it is told of; use game.fork()")
