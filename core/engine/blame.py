"""Turns whatever a game's own code raises into an error that names the game."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import PLUGIN_FAULTS, GameFailed, fault
from ..model.cards import HIDDEN, LONGEST_NAME
from ..rules.variant import Variant

_FACE_DOWN = rf"<(?!lambda|locals|module|string)[A-Za-z0-9]{{1,{LONGEST_NAME}}}>"


@contextmanager
def blame(variant: Variant) -> Iterator[None]:
    try:
        yield
    except PLUGIN_FAULTS as error:
        raise failure(variant, error) from error


def failure(variant: Variant, error: BaseException) -> BaseException:
    """The error to raise in place of this one. It quotes no face-down card."""
    if isinstance(error, MemoryError):  # whoever asks last is not the one who used it up
        return MemoryError()
    cause = error.cause if isinstance(error, GameFailed) else fault(error)
    return GameFailed(variant.name, re.sub(_FACE_DOWN, HIDDEN, cause))
