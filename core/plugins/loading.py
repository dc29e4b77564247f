"""Imports a plugin, and says what is wrong with its hooks."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from pluggy import HookImpl

from ..errors import PluginError, quoted, unknown
from ..rules.notation import Notation
from ..rules.variant import Variant

# Those that authors use.
HOOKS = ("pasyans_variants", "pasyans_notations", "pasyans_event", "pasyans_translations")
Named = TypeVar("Named", Variant, Notation)


def import_file(file: Path, source: bytes | None = None) -> ModuleType:
    """Runs a file as a module, or the `source` that has been read from it."""
    # Named `x.py`, it reads well in messages, and can't be taken for a real module `x`.
    module = sys.modules[file.name] = ModuleType(file.name)
    module.__file__ = str(file)
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))  # for the files beside it; last, so that it hides none
    # Not from the bytecode cache, which misses an edit of the same size in the same second.
    source = file.read_bytes() if source is None else source
    exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    return module


def vet_hooks(plugin: object, found: Sequence[tuple[str, HookImpl]], known: Iterable[str]) -> None:
    """Raises `PluginError` for the first mistake in the hooks that pluggy has found."""
    for name, hook in found:
        if name not in known and not hook.optionalhook:
            raise PluginError(_misspelt(name))
        if hook.wrapper or hook.hookwrapper:
            raise PluginError(f"{name} can't be a wrapper; mark it with a plain @pasyans.hookimpl")
    marked = [hook.function for _, hook in found]
    for name in dir(plugin):
        if name in known and name not in HOOKS:
            continue  # the catalogue's own hooks, which would cost each start difflib
        unmarked = _hook_meant(name) and getattr(plugin, name)
        if callable(unmarked) and unmarked not in marked:
            spelling = "" if name in HOOKS else f"{_misspelt(name)} Also, "
            raise PluginError(f"{spelling}{name} is not marked; put @pasyans.hookimpl above it")
    if not found:
        raise PluginError(f"it has no hook; define one of {', '.join(HOOKS)}")


def offered(given: Any, kind: type[Named]) -> list[Named]:
    """What a hook returned, as a list of games or of notations."""
    items = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for item in items:
        if not isinstance(item, kind):
            wrong = quoted(item)
            if kind is Variant and callable(item):
                wrong = "a plain function; put @pasyans.variant(NAME) above the game"
            raise PluginError(f"its hook must return a list of {kind.__name__}, not {wrong}")
    return items


def _misspelt(name: str) -> str:
    return str(unknown("hook", name, _hook_meant(name).split() or HOOKS))


def _hook_meant(name: str) -> str:
    """The hook that this is the name of, or nearly."""
    if name in HOOKS:
        return name
    if not name.lower().startswith(("pas", "pay")) or "_" not in name:
        return ""  # which spares a usual start the import of difflib
    from difflib import get_close_matches

    return "".join(get_close_matches(name.lower(), HOOKS, 1, 0.85))
