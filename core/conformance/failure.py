"""The error with which a game fails `check`."""

from ..errors import PluginError


class CheckFailed(PluginError, AssertionError):
    """A game failed `check`. The text says how, and gives a command that shows it."""
