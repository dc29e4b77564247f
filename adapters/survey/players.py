"""Who plays a survey's deals: the hint, or a function in somebody's file."""

import gc
import inspect
import random
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from random import Random
from traceback import walk_tb
from typing import Any

from attrs import field, frozen

from pasyans import BadArgument, Game, NotAllowed, PluginError, hint

from ...core.errors import PLUGIN_FAULTS, quoted, unknown
from ...core.paths import user_path
from ...core.plugins.loading import import_file
from .fingerprints import Digests, differing, digest, imports_beside

Chooser = Callable[[], object]  # gives a move, or None; somebody's own may answer with anything


class Player(ABC):
    """Chooses moves. Its `name` and `version` tell it from every other player."""

    name: str
    version: str

    @abstractmethod
    def prepare(self) -> None:
        """Get a worker ready."""

    @abstractmethod
    def chooser_for(self, game: Game) -> Chooser:
        """Give the function that chooses each move of this game."""


@frozen
class HintPlayer(Player):
    name: str = "hint"
    version: str = field(factory=lambda: version("pasyans"))

    def prepare(self) -> None:
        pass

    def chooser_for(self, game: Game) -> Chooser:
        return lambda: hint(game).move


@frozen
class OwnPlayer(Player):
    """A function in a file. It carries the file's text, so every worker runs the same code."""

    name: str
    version: str
    file: Path
    source: bytes
    function: str
    imports: Digests = field(hash=False)

    def prepare(self) -> None:
        if others := differing(self.imports, self.file.parent):
            raise NotAllowed(
                f"a worker lacks {', '.join(others)}, which {self.file.name} imports, or has other "
                "code for it than there is here; give the workers the same files"
            )
        _loaded(self)

    def chooser_for(self, game: Game) -> Chooser:
        function, generators = _loaded(self)
        # The deal's number would give its cards away, so the seed is made of what is in sight.
        seed = int(digest([repr(game.position.seen()).encode()]), 16)
        _seed_all(seed, generators)
        return partial(self._choose, _given_rng(function, Random(f"rng {seed}")), game)

    def _choose(self, function: Callable[..., object], game: Game) -> object:
        knowledge = game.knowledge()
        try:
            return function(knowledge)
        except PLUGIN_FAULTS as error:
            move = game.now.move_count + 1
            raise PluginError(
                f"the player {self.name} failed at move {move}: {_fault(error, self.file)}"
            ) from error


def find_player(text: str) -> Player:
    """Find the player that `--player` names. Its file is run only by the workers."""
    if text == "hint":
        return HintPlayer()
    path, _, function = text.rpartition(":")
    if not path.endswith(".py") or not function:
        raise BadArgument(
            f"a player is hint, or a function in a Python file, as FILE.py:NAME; not {quoted(text)}"
        )
    file = user_path(path).absolute()
    source = file.read_bytes()
    name, lines = f"{file.name}:{function}", source.splitlines()  # each system has its line ends
    return OwnPlayer(name, digest(lines), file, source, function, imports_beside(file, source))


@cache
def _loaded(player: OwnPlayer) -> tuple[Callable[..., object], list[Any]]:
    """Run the player's file. Give its function, and the generators of chance that it has made."""
    older = _generators()
    _seed_all(0, [])
    try:
        module = import_file(player.file, player.source, _module_name(player.file))
    except PLUGIN_FAULTS as error:
        why = _fault(error, player.file)
        raise PluginError(f"the player {player.name} can't be loaded: {why}") from error
    functions = {name: value for name, value in vars(module).items() if callable(value)}
    if player.function not in functions:
        why = str(unknown("function", player.function, functions))
        raise BadArgument(f"in {player.file.name}, {why}")
    return functions[player.function], [each for each in _generators() if each not in older]


def _module_name(file: Path) -> str:
    """Give the name by which the player's own processes import it, unless that is another's."""
    name = file.stem.replace(".", "_")
    other = find_spec(name)
    is_taken = name in sys.modules or (other is not None and other.origin != str(file))
    return f"player_{name}" if is_taken else name


def _given_rng(function: Callable[..., object], rng: Random) -> Callable[..., object]:
    """Hand over `rng` as a second argument, unless that is an optional one for something else."""
    try:
        _, second, *_ = inspect.signature(function).parameters.values()
    except ValueError:
        return function
    is_named = second.name == "rng" or "Random" in str(second.annotation)
    is_variadic = second.kind in (second.VAR_POSITIONAL, second.VAR_KEYWORD)
    if is_variadic or not (is_named or second.default is second.empty):
        return function
    if second.kind is second.KEYWORD_ONLY:
        return partial(function, **{second.name: rng})
    return lambda knowledge: function(knowledge, rng)


def _generators() -> list[Any]:
    """Find all of Python's and NumPy's generators, wherever they are kept."""
    kinds: tuple[type, ...] = (Random,)
    if numpy := sys.modules.get("numpy.random"):
        kinds += (numpy.BitGenerator,)
    return [each for each in gc.get_objects() if issubclass(type(each), kinds)]


def _seed_all(seed: int, generators: list[Any]) -> None:
    """Make whatever chance the player uses depend on this seed, and not on the deals before."""
    for generator in generators:
        if isinstance(generator, Random):
            generator.seed(seed + 1)
        else:
            generator.state = type(generator)(seed).state
    random.seed(seed)
    if "numpy" in sys.modules:
        import_module("numpy.random").seed(seed % 2**32)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def _fault(error: BaseException, file: Path) -> str:
    """Word an exception, with the last line of the player's file on the way to it."""
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == str(file)]
    place = f" ({file.name}, line {lines[-1]})" if lines else ""
    if type(error).__name__ == "BdbQuit":
        return f"its debugger was left, or had no input; it has that only with --jobs 1{place}"
    return f"{type(error).__name__}: {error}{place}"
