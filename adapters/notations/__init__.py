"""The built-in notations: a plugin like any other."""

from ...core.hooks import hookimpl
from ...core.notation import Notation


@hookimpl
def pasyans_notations() -> list[Notation]:
    return []
