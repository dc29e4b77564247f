"""The engine. It knows no game, and prints nothing."""

from . import startup  # noqa: F401 - first, to cover every other import
from .compiled import use_build

COMPILED = use_build()
"""Whether the engine runs as C. If not, it is slower, and gives the same results."""
