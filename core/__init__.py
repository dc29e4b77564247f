"""The engine. It knows no game, and prints nothing."""

from .compiled import use_build

COMPILED = use_build()
"""Whether the engine runs as C. If not, it is slower, and gives the same results."""
