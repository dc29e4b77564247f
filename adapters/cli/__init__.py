"""The `pasyans` command. Each command's module is imported only when it is run."""

from .group import main

__all__ = ["main"]
