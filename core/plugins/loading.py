"""Loads one plugin: imports it, checks its hooks, and asks them what it brings."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from importlib.abc import SourceLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from attrs import frozen
from pluggy import HookImpl, PluginManager, PluginValidationError

from ..errors import (
    PLUGIN_FAULTS,
    PluginError,
    UnreadableInput,
    authors_line,
    fault,
    quoted,
    unknown,
)
from ..messages import log, message
from ..model.events import Event
from ..play.game import Game
from ..play.observers import is_observed, unobserved
from ..rules.notation import Notation
from ..rules.validation import vet_variant
from ..rules.variant import Variant
from . import hooks

HOOKS = tuple(name for name in vars(hooks) if name.startswith("pasyans_"))
GAME_HOOKS = ("pasyans_variants", "pasyans_catalogue")
Named = TypeVar("Named", Variant, Notation)


@frozen
class Listed:
    """A game in a plugin's catalogue, whose `module` may not have been imported yet."""

    name: str
    module: str


Offer = Variant | Listed


@frozen(eq=False)
class Plugin:
    """What one module brings. Its `manager` has no other plugin, so a failure stops no other."""

    name: str
    module: object
    manager: PluginManager
    games: list[Offer]
    notations: list[Notation]
    translations: list[Path]

    @property
    def file(self) -> Path | None:
        source = getattr(self.module, "__file__", None)
        return Path(source).resolve() if source else None

    def turn(self, *hook_names: str) -> int:
        """Gives -1 for `tryfirst` on one of these hooks, 1 for `trylast`, and else 0."""
        found = _implementations(self.manager, hook_names)
        return min((hook.trylast - hook.tryfirst for hook in found), default=0)

    def observes(self) -> bool:
        return bool(_implementations(self.manager, ["pasyans_event"]))

    def tell(self, game: Game, event: Event) -> None:
        """Tells it of an event. What it plays in other games is not told, or it never ends."""
        if not is_observed():
            return
        try:
            with unobserved(game):
                self.manager.hook.pasyans_event(game=game, event=event)
        except PLUGIN_FAULTS as error:
            log.warning("the plugin %s failed on event %d: %s", self.name, event.seq, fault(error))


def load(name: str, importer: Callable[[], object]) -> Plugin:
    """Loads the whole of the plugin that `importer` gives, or raises `PluginError`."""
    with _loading(name):
        return _ask(name, importer())


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        with _no_input():
            yield
    except PLUGIN_FAULTS as error:
        said = message("the plugin {name} was not loaded: {why}", name=name, why=fault(error))
        if isinstance(error, UnreadableInput) and not authors_line(error):
            said = message("the rules in {name} can't be read: {why}", name=name, why=error.reason)
        raise PluginError(said) from error


def game_of(offer: Offer) -> Variant:
    """Gives the game itself, importing it if need be. Raises `PluginError`."""
    return offer if isinstance(offer, Variant) else _listed_game(offer.module, offer.name)


@cache
def _listed_game(module: str, name: str) -> Variant:
    for game in _games_of_listed(module):
        if game.name == name and isinstance(game, Variant):
            return game
    raise PluginError(f"pasyans_catalogue puts {name} in {module}, which lacks it")


@cache
def _games_of_listed(name: str) -> list[Offer]:
    with _loading(name):
        module = import_module(name)
        if hasattr(module, "pasyans_variants"):
            return _ask(name, module).games
        games = _games_defined_in(module)  # to look for hooks would cost more than the import
        for game in games:
            vet_variant(game)
        return list(games)


def import_file(file: Path, source: bytes | None = None, name: str = "") -> ModuleType:
    """Imports a file, or the `source` that has been read from it."""
    loader = _Uncached(file, file.read_bytes() if source is None else source)
    # By default named `x.py`, it reads well in messages, and can't be taken for a module `x`.
    spec = spec_from_file_location(name or file.name, file, loader=loader)
    assert spec
    module = sys.modules[spec.name] = module_from_spec(spec)
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))  # for the files beside it; last, so that it hides none
    loader.exec_module(module)
    return module


@frozen
class _Uncached(SourceLoader):
    """Uses no bytecode cache, which misses an edit of the same size in the same second."""

    file: Path
    source: bytes

    def get_filename(self, fullname: str) -> str:
        return str(self.file)

    def get_data(self, path: str) -> bytes:
        return self.source if path == str(self.file) else Path(path).read_bytes()


@contextmanager
def _no_input() -> Iterator[None]:
    """Keeps a plugin's `input()` from eating the user's lines."""
    stdin, sys.stdin = sys.stdin, io.StringIO()
    try:
        yield
    finally:
        sys.stdin = stdin


def _ask(name: str, module: object) -> Plugin:
    manager = _register(name, module)
    games = _gathered(_call(manager, "pasyans_variants"), Variant)
    if not _implementations(manager, GAME_HOOKS):
        games = _games_defined_in(module)
    if not games and not manager.get_hookcallers(module):
        raise PluginError("it has no hook and no game; put @pasyans.variant(NAME) above the game")
    for game in games:
        vet_variant(game)
    listed = [game for given in _call(manager, "pasyans_catalogue") for game in _catalogue(given)]
    notations = _gathered(_call(manager, "pasyans_notations"), Notation)
    folders = list(map(_folder, _call(manager, "pasyans_translations")))
    return Plugin(name, module, manager, [*games, *listed], notations, folders)


def _call(manager: PluginManager, hook_name: str) -> list[Any]:
    """Gives each implementation's result. pluggy drops a None, which is a forgotten `return`."""
    results: list[Any] = getattr(manager.hook, hook_name)()
    return results + [None] * (len(_implementations(manager, [hook_name])) - len(results))


def _register(name: str, module: object) -> PluginManager:
    """Gives a manager of this module's hooks, or raises for the first mistake in them."""
    manager = PluginManager("pasyans")
    manager.add_hookspecs(hooks)
    try:
        manager.register(module, name)
    except PluginValidationError as error:
        raise PluginError(" ".join(str(error).split())) from None
    marked = []
    for caller in manager.get_hookcallers(module) or ():
        for hook in caller.get_hookimpls():
            if caller.name not in HOOKS and not hook.optionalhook:
                raise PluginError(_misspelt(caller.name))
            if hook.wrapper or hook.hookwrapper:
                raise PluginError(f"{caller.name} can't be a wrapper; use plain @pasyans.hookimpl")
            marked.append(hook.function)
    for member in filter(_hooks_like, dir(module)):
        if callable(function := getattr(module, member)) and function not in marked:
            spelling = "" if member in HOOKS else f"{_misspelt(member)} Also, "
            raise PluginError(f"{spelling}{member} is not marked; put @pasyans.hookimpl above it")
    return manager


def _implementations(manager: PluginManager, hook_names: Iterable[str]) -> list[HookImpl]:
    return [hook for name in hook_names for hook in getattr(manager.hook, name).get_hookimpls()]


def _hooks_like(name: str) -> list[str]:
    is_near = name.lower().startswith("p")  # which spares each start most of the comparing
    return get_close_matches(name.lower(), HOOKS, 1, 0.85) if is_near else []


def _misspelt(name: str) -> str:
    return str(unknown("hook", name, _hooks_like(name) or HOOKS))


def _games_defined_in(module: object) -> list[Variant]:
    """Lists the games among a module's names, but for those that it has imported."""

    def is_imported(game: Variant) -> bool:
        maker = sys.modules.get(getattr(game.setup, "__module__", ""), module)
        return maker is not module and any(value is game for value in vars(maker).values())

    games = (value for value in vars(module).values() if isinstance(value, Variant))
    return [game for game in dict.fromkeys(games) if not is_imported(game)]


def _gathered(results: list[Any], kind: type[Named]) -> list[Named]:
    """Gives what a hook's implementations returned as one list of games, or of notations."""
    items: list[Any] = []
    for given in results:
        items += given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for item in items:
        if not isinstance(item, kind):
            wrong = quoted(item)
            if kind is Variant and callable(item):
                wrong = "a plain function; put @pasyans.variant(NAME) above the game"
            raise PluginError(f"its hook must return a list of {kind.__name__}, not {wrong}")
    return items


def _catalogue(given: object) -> list[Listed]:
    if not isinstance(given, Mapping) or not all(
        isinstance(text, str) for item in given.items() for text in item
    ):
        raise PluginError("pasyans_catalogue must return a dict of modules' names by games' names")
    return [Listed(name, module) for name, module in given.items()]


def _folder(given: Any) -> Path:
    if not (folder := Path(given).absolute()).is_dir():
        raise PluginError(f"pasyans_translations must return a folder of .po files, not {folder}")
    return folder
