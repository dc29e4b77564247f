"""Finds the plugins, and keeps one that misbehaves from harming the rest."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import pluggy

from . import hooks
from .errors import PLUGIN_FAULTS, BadArgument, PluginError, fault, log, quoted, unknown
from .notation import Notation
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
        self._owners: dict[tuple[type, str], str] = {}
        self._manager = pluggy.PluginManager("pasyans")
        self._manager.add_hookspecs(hooks)

    def variant(self, name: str) -> Variant:
        if not isinstance(name, str) or name not in self.variants:
            raise BadArgument(unknown("game", name, sorted(self.variants)))
        return self.variants[name]

    def add(self, name: str, load: Callable[[], object]) -> list[Variant]:
        """Takes in a whole plugin and returns its games, or raises and takes in none of it."""
        plugin = None
        try:
            plugin = load()
            if self._manager.is_registered(plugin):
                return []
            self._manager.register(plugin, f"{name}:{id(plugin)}")
            found = self._hooks_of(plugin)
            variants = _gather(found.get("pasyans_variants"), Variant)
            notations = _gather(found.get("pasyans_notations"), Notation)
        except PLUGIN_FAULTS as error:
            if plugin is not None and self._manager.is_registered(plugin):
                self._manager.unregister(plugin)
            raise PluginError(f"the plugin {name} was not loaded: {fault(error)}") from error
        self._claim(name, notations, self.notations)
        self._claim(name, variants, self.variants)
        if observer := found.get("pasyans_event"):
            self.observers.append(partial(_observe, name, observer))
        return variants

    def _hooks_of(self, plugin: object) -> dict[str, pluggy.HookImpl]:
        """Hooks are called plugin by plugin, so that a failure has a name and stops no other."""
        found = {
            caller.name: hook
            for caller in self._manager.get_hookcallers(plugin) or ()
            for hook in caller.get_hookimpls()
            if hook.plugin is plugin
        }
        for name in found.keys() - HOOKS:
            raise PluginError(unknown("hook", name, HOOKS))
        for name in HOOKS:
            if hasattr(plugin, name) and name not in found:
                raise PluginError(f"mark {name} with @pasyans.hookimpl")
        if not found:
            raise PluginError(f"it has no hook; mark one of {', '.join(HOOKS)} with @hookimpl")
        return found

    def _claim(self, plugin: str, offered: list[Named], taken: dict[str, Named]) -> None:
        for item in offered:
            if item.name in taken:
                owner = self._owners[type(item), item.name]
                log.warning(
                    "the plugin %s repeats the name %s, which the plugin %s has; rename it",
                    *(plugin, item.name, owner),
                )
            else:
                taken[item.name], self._owners[type(item), item.name] = item, plugin


def _gather(hook: pluggy.HookImpl | None, kind: type[Named]) -> list[Named]:
    given: Any = hook.function() if hook else []
    items = list(given) if isinstance(given, Iterable) else [given]
    for item in items:
        if not isinstance(item, kind):
            raise PluginError(f"its hook must return a list of {kind.__name__}, not {quoted(item)}")
    return items


def _observe(plugin: str, hook: pluggy.HookImpl, game: Game, event: Event) -> None:
    arguments = {"game": game, "event": event}
    try:
        hook.function(*(arguments[name] for name in hook.argnames))
    except PLUGIN_FAULTS as error:
        log.warning("the plugin %s failed on event %d: %s", plugin, event.seq, fault(error))


@cache
def installed() -> Plugins:
    """The plugins of the entry-point group `pasyans`, and any that `load_plugin` has added."""
    plugins = Plugins()
    # Ours go first, so that a newcomer can't take the name that old records rely on.
    points = entry_points(group="pasyans")
    for point in sorted(points, key=lambda p: (not p.value.startswith("pasyans."), p.name)):
        try:
            plugins.add(point.name, point.load)
        except PluginError as error:
            log.warning("%s", error)
    return plugins


def installed_variants() -> list[Variant]:
    """Every installed game, by name. One that is declared wrongly is left out, with a warning."""
    return [game for _, game in sorted(installed().variants.items()) if _sound(game)]


def _sound(variant: Variant) -> bool:
    try:
        referee_for(variant, {})
    except PluginError as error:
        log.warning("%s", error)
        return False
    return True


def load_plugin(path: str | PathLike[str]) -> None:
    """Loads the plugin in a Python file, as `--plugin` does. Raises `PluginError`."""
    plugins, file = installed(), Path(path).resolve()
    if file in plugins.files:
        return
    games = plugins.add(file.name, partial(_import, file))
    plugins.files.append(file)
    for game in games:
        referee_for(game, {})


def _import(file: Path) -> object:
    if not file.is_file():
        raise PluginError(f"there is no file {file}")
    spec = spec_from_file_location(file.stem, file)
    if not spec or not spec.loader:
        raise PluginError("a plugin is a Python file, whose name ends in .py")
    module = module_from_spec(spec)
    # Classes look up their module while they are made; but a real module keeps its name.
    sys.modules.setdefault(file.stem, module)
    spec.loader.exec_module(module)
    return module
