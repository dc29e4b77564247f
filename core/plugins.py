"""Finds the plugins, and keeps one that misbehaves from harming the rest."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterable
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from threading import RLock
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeVar

import pluggy

from . import hooks
from .declarations import vet_variant
from .errors import PLUGIN_FAULTS, BadArgument, PluginError, fault, log, quoted, unknown
from .notation import Notation
from .observers import observe
from .referee import referee_for
from .variant import Variant

if TYPE_CHECKING:
    from .events import Event
    from .game import Game

HOOKS = ("pasyans_variants", "pasyans_notations", "pasyans_event")
Named = TypeVar("Named", Variant, Notation)


class Plugins:
    """The games, notations and observers of the plugins loaded so far."""

    def __init__(self) -> None:
        self.variants: dict[str, Variant] = {}
        self.notations: dict[str, Notation] = {}
        self.observers: list[Callable[[Game, Event], None]] = []
        self.files: list[Path] = []  # for worker processes to load too
        self.failures: dict[str, str] = {}  # why each plugin that was not loaded wasn't
        self._sources: set[str] = set()
        self._owners: dict[tuple[type, str], str] = {}
        self._warned: set[str] = set()
        self._discovered = False
        self._lock = RLock()  # a plugin may ask for the games while it is being imported

    def variant(self, name: str) -> Variant:
        if not isinstance(name, str) or name not in self.variants:
            # Nobody knows which games a plugin that failed would have offered.
            suspects = (f" (but {why})" for why in self.failures.values())
            raise BadArgument(unknown("game", name, sorted(self.variants)) + "".join(suspects))
        return self.variants[name]

    def warn(self, trouble: PluginError | str) -> None:
        """Warns of a plugin's trouble, once."""
        if str(trouble) not in self._warned:
            self._warned.add(str(trouble))
            log.warning("%s", trouble)

    def discover(self) -> None:
        """Loads the entry points, the first time that it is called."""
        with self._lock:
            if self._discovered:
                return
            self._discovered = True
            # Ours go first, so that a newcomer can't take the name that old records rely on.
            points = entry_points(group="pasyans")
            for point in sorted(points, key=lambda p: (not p.value.startswith("pasyans."), p.name)):
                try:
                    self._add(point.name, point.load)
                except PluginError as error:
                    self.warn(error)

    def add_file(self, file: Path) -> list[Variant]:
        """Loads a file, unless it is loaded already, and returns its games."""
        if any(Path(source).resolve() == file for source in self._sources):
            return []
        games = self._add(file.name, partial(_import, file))
        self.files.append(file)
        return games

    def _add(self, name: str, load: Callable[[], object]) -> list[Variant]:
        """Takes in a whole plugin and returns its games, or raises and takes in none of it."""
        stdin, sys.stdin = sys.stdin, io.StringIO()  # or an `input()` would eat the user's lines
        try:
            plugin = load()
            found = _hooks_of(plugin)
            variants = _gather(found.get("pasyans_variants"), Variant)
            for variant in variants:
                vet_variant(variant)
            notations = _gather(found.get("pasyans_notations"), Notation)
        except PLUGIN_FAULTS as error:
            self.failures[name] = f"the plugin {name} was not loaded: {fault(error)}"
            raise PluginError(self.failures[name]) from error
        finally:
            sys.stdin = stdin
        self.failures.pop(name, None)
        if source := getattr(plugin, "__file__", None):
            self._sources.add(source)
        self._claim(name, notations, self.notations)
        self._claim(name, variants, self.variants)
        if observer := found.get("pasyans_event"):
            self.observers.append(partial(observe, name, observer))
        return variants

    def _claim(self, plugin: str, offered: list[Named], taken: dict[str, Named]) -> None:
        for item in offered:
            if item.name not in taken:
                taken[item.name], self._owners[type(item), item.name] = item, plugin
            elif taken[item.name] is not item:
                self.warn(
                    f"the plugin {plugin} repeats the name {item.name}, which stays with the "
                    f"plugin {self._owners[type(item), item.name]}; rename it"
                )


def _hooks_of(plugin: object) -> dict[str, pluggy.HookImpl]:
    """Each plugin's hooks are called by themselves, so a failure has a name and stops no other."""
    manager = pluggy.PluginManager("pasyans")
    manager.add_hookspecs(hooks)
    try:
        manager.register(plugin, "plugin")
    except pluggy.PluginValidationError as error:
        raise PluginError("; ".join(str(error).splitlines()[1:])) from None
    callers = manager.get_hookcallers(plugin) or ()
    found = {caller.name: caller.get_hookimpls()[-1] for caller in callers}
    for name, hook in found.items():
        if name not in HOOKS and not hook.optionalhook:
            raise PluginError(_misspelt(name))
        if hook.wrapper or hook.hookwrapper:
            raise PluginError(f"{name} can't be a wrapper; mark it with a plain @pasyans.hookimpl")
    marked = [hook.function for hook in found.values()]
    for name in dir(plugin):
        unmarked = _hook_meant(name) and getattr(plugin, name)
        if callable(unmarked) and unmarked not in marked:
            spelling = "" if name in HOOKS else f"{_misspelt(name)} Also, "
            raise PluginError(f"{spelling}{name} is not marked; put @pasyans.hookimpl above it")
    if not found:
        raise PluginError(f"it has no hook; define one of {', '.join(HOOKS)}")
    return found


def _misspelt(name: str) -> str:
    return unknown("hook", name, _hook_meant(name).split() or HOOKS)


def _hook_meant(name: str) -> str:
    """The hook that this is the name of, or nearly."""
    if name in HOOKS:
        return name
    if not name.lower().startswith(("pas", "pay")) or "_" not in name:
        return ""  # which spares a usual start the import of difflib
    from difflib import get_close_matches

    return "".join(get_close_matches(name.lower(), HOOKS, 1, 0.85))


def _gather(hook: pluggy.HookImpl | None, kind: type[Named]) -> list[Named]:
    if not hook:
        return []
    given: Any = hook.function()
    items = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for item in items:
        if not isinstance(item, kind):
            wrong = quoted(item)
            if kind is Variant and callable(item):
                wrong = "a plain function; put @pasyans.variant(NAME) above the game"
            raise PluginError(f"its hook must return a list of {kind.__name__}, not {wrong}")
    return items


def _import(file: Path) -> object:
    # Named `x.py`, it reads well in messages, and can't be taken for a real module `x`.
    module = sys.modules[file.name] = ModuleType(file.name)
    module.__file__ = str(file)
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))  # for the files beside it; last, so that it hides none
    # Not from the bytecode cache, which misses an edit of the same size in the same second.
    exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    return module


_plugins = Plugins()


def installed() -> Plugins:
    """The plugins of the entry-point group `pasyans`, and any that `load_plugin` has added."""
    _plugins.discover()
    return _plugins


def installed_variants() -> list[Variant]:
    """Every installed game, by name. One that is declared wrongly is left out, with a warning."""
    plugins, sound = installed(), []
    for _, game in sorted(plugins.variants.items()):
        try:
            referee_for(game, {})
        except PluginError as error:
            plugins.warn(error)
        else:
            sound.append(game)
    return sound


def load_plugin(path: str | os.PathLike[str]) -> None:
    """Loads the plugin in a Python file, as `--plugin` does.

    Raises `PluginError` if it can't be loaded, or if one of its games is declared wrongly.
    """
    file = Path(os.path.realpath(path))
    if not os.path.isfile(file):  # noqa: PTH113 - Path.is_file raises for a name that is too long
        raise BadArgument(f"there is no plugin file {path}")
    if file.suffix != ".py":
        raise BadArgument(f"a plugin is a Python file, whose name ends in .py; not {path}")
    for game in installed().add_file(file):
        referee_for(game, {})
