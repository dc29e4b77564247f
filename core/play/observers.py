"""Keeps observers from changing the game that they are told of, or from setting each other off."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..errors import NotAllowed

# While this is set, no observer is told of anything. It holds the game being observed, if any.
_watched: ContextVar[tuple[object, ...] | None] = ContextVar("watched", default=None)


@contextmanager
def unobserved(*frozen_games: object) -> Iterator[None]:
    """For a while no observer is told of events, and these games take none."""
    token = _watched.set(frozen_games)
    try:
        yield
    finally:
        _watched.reset(token)


def is_observed() -> bool:
    """Whether observers are to be told of events now."""
    return _watched.get() is None


def refuse_observers(game: object) -> None:
    """Raises if an observer is trying to change the game that it is being told of."""
    if game in (_watched.get() or ()):
        raise NotAllowed("an observer can't change the game that it is told of; use game.fork()")
