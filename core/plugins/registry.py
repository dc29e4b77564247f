"""Keeps the plugins, and says which game a name, a file or a record means."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from threading import RLock
from types import ModuleType
from typing import TypeVar

from attrs import frozen

from ..decoding import decode
from ..engine.referee_cache import referee_for
from ..errors import BadArgument, PasyansError, PluginError, unknown
from ..messages import Message, joined, log, message
from ..model.events import Event
from ..paths import user_path
from ..play.game import Game
from ..rules.notation import Notation
from ..rules.rules import Rules
from ..rules.variant import Variant
from . import game_files
from .languages import Languages, games_meant
from .loading import GAME_HOOKS, Listed, Offer, Plugin, game_of, import_file, load

BUILT_IN, PLUGIN = "pasyans", "plugin"  # a record's `origin`, if its game is no file's
BUILT_IN_MODULE = "pasyans.variants"
# A record with no `origin` means our game by these names, so no plugin may take them.
RESERVED = {
    *("bakers-game", "black-hole", "canfield", "eight-off", "freecell", "golf", "klondike"),
    *("la-belle-lucie", "large-ruby", "pyramid", "seahaven", "small-ruby", "spider", "yukon"),
}
SUFFIXES = (".py", ".toml", ".json")
LONGEST_READ = 1 << 20  # bytes of a rule file; far more than its reader takes
Claim = TypeVar("Claim", Offer, Notation)


@frozen
class LoadedFile:
    """A file given as a plugin, or `chosen` for its one game."""

    path: Path
    chosen: bool = False


class Registry:
    """The games, notations, languages and observers of the plugins loaded so far."""

    def __init__(self) -> None:
        self.notations: dict[str, Notation] = {}
        self.languages = Languages()
        self.observers: list[Callable[[Game, Event], None]] = []
        self.files: list[LoadedFile] = []  # for other processes to load too
        self.failures: dict[str, str] = {}  # why each plugin that was not loaded wasn't
        self._plugins: list[Plugin] = []
        self._offering: set[Plugin] = set()  # those whose games claim their names
        # A name means its game in the first of these that has it.
        self._chosen: dict[str, Variant] = {}
        self._offered: dict[str, Offer] = {}
        self._built_in: dict[str, Offer] = {}
        self._in_files: dict[Path, Variant] = {}
        self._warned: set[str] = set()
        self._discovered = False
        self._lock = RLock()  # a plugin may ask for the games while it is being imported

    def names(self) -> list[str]:
        """Lists the names of all the games."""
        in_files = (game.name for game in self._in_files.values())
        return sorted({*self._offered, *self._built_in, *in_files})

    def find(self, name: str) -> Variant | None:
        offer = self._chosen.get(name) or self._offered.get(name) or self._built_in.get(name)
        if offer:
            return game_of(offer)
        return next((game for game in self._in_files.values() if game.name == name), None)

    def variant(self, game: str | os.PathLike[str]) -> Variant:
        """Gives the game of this name, or the one in this file. Raises `BadArgument`.

        Text is never taken for a path, since it may come from a request or from a sent file.
        """
        if not isinstance(game, str) and isinstance(game, os.PathLike):  # the first is quicker
            return self._game_in(plugin_file(game))
        if not isinstance(game, str) or not (found := self.find(game) or self._remembered(game)):
            # Nobody knows which games a plugin that failed would have offered.
            suspects = [message("(but {why})", why=why) for why in self.failures.values()]
            raise BadArgument(joined(" ", [self.no_such_game(game), *suspects]))
        return found

    def choose(self, path: str | os.PathLike[str]) -> Variant:
        """Gives the game in this file, which its name means from now on, whoever had that name."""
        file = plugin_file(path)
        game = self._game_in(file)
        self._chosen[game.name] = game
        self._note(LoadedFile(file, chosen=True))
        return game

    def choose_anew(self, path: str | os.PathLike[str]) -> Variant:
        """Loads a chosen file as it is now. If its game can't be set up, the former one stays."""
        file = plugin_file(path)
        plugin = load(file.name, partial(_module_in, file))
        referee_for(_only_game(plugin, file), {})
        with self._lock:
            former = self._in_files.get(file)
            self._chosen = {name: g for name, g in self._chosen.items() if g is not former}
            self._in_files = {other: g for other, g in self._in_files.items() if other != file}
            self._plugins = [*(other for other in self._plugins if other.file != file), plugin]
            self._gather()
            return self.choose(file)

    def no_such_game(self, name: object) -> Message:
        """Suggests the games that are known by this name too, or else the nearest names."""
        if isinstance(name, str) and is_file_name(name):
            return message(
                "a game's file can't be named here; load it with --plugin or load_plugin, and "
                "give the game's name"
            )
        meant = games_meant(name, list(self.games()), self.languages)
        return unknown("game", name, self.names(), meant)

    def games(self) -> Iterator[Variant]:
        """Gives every game by name, but for those that can't be imported, of which it warns."""
        for name in self.names():
            try:
                yield self.variant(name)
            except PluginError as error:
                self.warn(error)

    def built_in(self, name: str) -> Variant | None:
        return game_of(self._built_in[name]) if name in self._built_in else None

    def built_in_games(self) -> list[Variant]:
        return [game_of(self._built_in[name]) for name in sorted(self._built_in)]

    def is_built_in(self, game: Variant) -> bool:
        offer = self._built_in.get(game.name)
        return isinstance(offer, Listed) and offer.module == game.setup.__module__

    def origin(self, game: Variant) -> str | None:
        """Gives what a record says of whose game it is. A reserved name says that by itself."""
        if self.is_built_in(game):
            return None if game.name in RESERVED else BUILT_IN
        files = (file for file, found in self._in_files.items() if found is game)
        return next(map(game_files.origin_of, files), PLUGIN)

    def recorded(self, name: str, origin: str | None) -> Variant | None:
        """Gives the game that a record means. A plugin's is never taken for ours of its name."""
        if origin == BUILT_IN or (origin is None and name in RESERVED):
            return self.built_in(name)
        offer = self._chosen.get(name) or self._offered.get(name)
        if origin and origin.startswith(game_files.PREFIX) and name not in self._chosen:
            for file in (*self._in_files, *game_files.remembered(name)):
                if game_files.origin_of(file) == origin:
                    return self._found_again(name, file)
            if not offer:
                return self._remembered(name)  # the file may have moved
        return game_of(offer) if offer else None

    def warn(self, trouble: PasyansError | str) -> None:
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
            # pluggy's own loader would stop at the first plugin that is broken.
            points = {point.value: point for point in entry_points(group="pasyans")}.values()
            for point in sorted(points, key=lambda p: (not p.value.startswith("pasyans."), p.name)):
                try:
                    plugin = self._load(point.name, point.load)
                except PluginError as error:
                    self.warn(error)
                    continue
                if point.value == BUILT_IN_MODULE:
                    self._built_in = {game.name: game for game in plugin.games}
                else:
                    self._offering.add(plugin)
                self._gather()

    def add_file(self, path: str | os.PathLike[str]) -> Plugin:
        """Loads a file as a plugin, unless it is loaded already."""
        file = plugin_file(path)
        with self._lock:
            if (plugin := self._plugin_in(file)) not in self._offering:
                self._offering.add(plugin)
                self._note(LoadedFile(file))
                self._gather()
        return plugin

    def _game_in(self, file: Path) -> Variant:
        """Gives a file's one game. Its other hooks count, but it takes no name from anybody."""
        with self._lock:
            if file not in self._in_files:
                game = _only_game(self._plugin_in(file), file)
                self._in_files = self._in_files | {file: game}  # other threads may be reading it
                game_files.remember(game.name, file)
                if self.find(game.name) is game:
                    self._note(LoadedFile(file, chosen=True))
            return self._in_files[file]

    def _remembered(self, name: str) -> Variant | None:
        """Loads the file with this game that the user has named before, if there is just one."""
        files = game_files.remembered(name)
        return self._found_again(name, files[0]) if len(files) == 1 else None

    def _found_again(self, name: str, file: Path) -> Variant | None:
        try:
            game = self._game_in(file)
        except PasyansError as error:
            self.warn(error)
            return None
        return game if game.name == name else None

    def _note(self, file: LoadedFile) -> None:
        if file not in self.files:
            self.files.append(file)

    def _plugin_in(self, file: Path) -> Plugin:
        """Loads a file, unless it was loaded before, or is an installed plugin's module."""
        for plugin in self._plugins:
            if plugin.file == file:
                return plugin
        plugin = self._load(file.name, partial(_module_in, file))
        self._gather()
        return plugin

    def _load(self, name: str, importer: Callable[[], object]) -> Plugin:
        try:
            plugin = load(name, importer)
        except PluginError as error:
            self.failures[name] = str(error)
            raise
        self.failures.pop(name, None)
        self._plugins.append(plugin)
        return plugin

    def _gather(self) -> None:
        offering = [plugin for plugin in self._in_turn(*GAME_HOOKS) if plugin in self._offering]
        self._offered = self._claims(offering, lambda p: p.games, RESERVED)
        self.notations = self._claims(self._in_turn("pasyans_notations"), lambda p: p.notations)
        translating = self._in_turn("pasyans_translations")
        self.languages = Languages(*(folder for p in translating for folder in p.translations))
        self.observers[:] = [p.tell for p in self._in_turn("pasyans_event") if p.observes()]

    def _in_turn(self, *hook_names: str) -> list[Plugin]:
        """Orders the plugins: `tryfirst`, the rest, `trylast`; each in the order of loading."""
        return sorted(self._plugins, key=lambda plugin: plugin.turn(*hook_names))

    def _claims(
        self,
        plugins: list[Plugin],
        offered_by: Callable[[Plugin], list[Claim]],
        reserved: Iterable[str] = (),
    ) -> dict[str, Claim]:
        """Gives what the plugins offer, by name. A name stays with the first to claim it."""
        taken: dict[str, Claim] = {}
        owners = dict.fromkeys(reserved, BUILT_IN)
        for plugin in plugins:
            for item in offered_by(plugin):
                if item.name not in owners:
                    taken[item.name], owners[item.name] = item, plugin.name
                elif item is not (taken.get(item.name) or self.built_in(item.name)):
                    self.warn(
                        f"the plugin {plugin.name} repeats the name {item.name}, which "
                        f"stays with the plugin {owners[item.name]}; rename it"
                    )
        return taken


def is_file_name(text: str) -> bool:
    """Tells a file's name from a game's, which has no dot."""
    return text.lower().endswith(SUFFIXES)


def plugin_file(path: str | os.PathLike[str]) -> Path:
    file = Path(os.path.realpath(user_path(path)))
    if not os.path.isfile(file):  # noqa: PTH113 - Path.is_file raises for a name that is too long
        raise BadArgument(message("there is no file {path}", path=path))
    if not is_file_name(file.name):
        raise BadArgument(
            message("the name of a game's file ends in .py, .toml or .json; not {path}", path=path)
        )
    return file


def _module_in(file: Path) -> object:
    """Imports a Python file. A rule file is read as data, and stands as a module with one game."""
    if file.suffix.lower() == ".py":
        return import_file(file)
    from ..rulefiles.reading import read_rule_file  # only here, to keep the start quick

    with file.open("rb") as stream:
        text = decode(stream.read(LONGEST_READ))
    name = "-".join(re.findall("[a-z0-9]+", file.stem.lower())) or "game"
    module = ModuleType(file.name)
    vars(module).update(__file__=str(file), game=read_rule_file(text, built_in_game, name))
    return module


def _only_game(plugin: Plugin, file: Path) -> Variant:
    if not plugin.games:
        raise BadArgument(message("{path} has no game", path=file.name))
    if len(plugin.games) > 1:
        raise BadArgument(
            message(
                "{path} has several games; load it with --plugin, and name one of {names}",
                path=file.name,
                names=", ".join(game.name for game in plugin.games),
            )
        )
    return game_of(plugin.games[0])


_registry = Registry()


def installed() -> Registry:
    """Gives the plugins of the entry-point group `pasyans`, and the files loaded since."""
    _registry.discover()
    return _registry


def built_in_game(name: str) -> Variant:
    """Gives the game that a rule file is `like`. A plugin's won't do, as its code would run."""
    if game := installed().built_in(name):
        return game
    raise BadArgument(unknown("game", name, [game.name for game in installed().built_in_games()]))


def installed_variants() -> list[Variant]:
    """Lists every installed game by name. One declared wrongly is left out, with a warning."""
    registry, sound = installed(), []
    for game in registry.games():
        try:
            if not registry.is_built_in(game):  # to set all of those up would take a second
                referee_for(game, {})
        except PluginError as error:
            registry.warn(error)
        else:
            sound.append(game)
    return sound


def rules_of(game: str | os.PathLike[str] | Variant, /, **options: object) -> Rules:
    """Gives a game's rules with these options, to make a relative with `but` or `with_zones`.

    A name means the built-in game, if there is one, whatever plugins are loaded.
    """
    if not isinstance(game, Variant):
        game = (isinstance(game, str) and installed().built_in(game)) or installed().variant(game)
    return game.setup(**game.choose(options))


def load_plugin(path: str | os.PathLike[str]) -> None:
    """Loads a file as a plugin, as `--plugin` does.

    Raises `PluginError` if it can't be loaded, or if one of its games is declared wrongly.
    """
    for game in installed().add_file(path).games:
        if isinstance(game, Variant):
            referee_for(game, {})


def load_again(files: Iterable[LoadedFile]) -> None:
    """Loads what another process had loaded. If a game needed one that fails, it is missed."""
    for file in files:
        with suppress(PasyansError):
            (installed().choose if file.chosen else installed().add_file)(file.path)
