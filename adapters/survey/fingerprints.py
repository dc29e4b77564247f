"""Tells whether two surveys, or two machines, have the same rules and the same code."""

import ast
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from pathlib import Path
from random import Random

from pasyans import PluginError, Setup, Variant

from ...core.dealing.first_position import from_deal
from ...core.plugins.registry import installed

TRIAL_DEALS, TRIAL_MOVES = 3, 60  # rows depend on these, so they never change
Digests = dict[str, str]  # of modules, by the names under which they are imported


def digest(parts: Iterable[bytes]) -> str:
    return sha256(b"\n".join(parts)).hexdigest()[:16]


_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)
_ROOT = Path(__file__).parents[2]
# Line ends don't count, since each system's checkout has its own.
PASYANS = digest(
    line
    for folder in ("core", "variants", "adapters")
    for file in sorted((_ROOT / folder).rglob("*.py"), key=Path.as_posix)
    for line in file.read_bytes().splitlines()
)


def fingerprint(setup: Setup) -> str:
    """Sum up how a game plays, and all the code of its own that it has.

    Play alone would miss a rule that seldom applies, and code alone a value read from elsewhere.
    """
    return digest([code_of(setup.variant).encode(), json.dumps(list(_trials(setup))).encode()])


def _trials(setup: Setup) -> Iterator[object]:
    random = Random(0)
    for deal in range(1, TRIAL_DEALS + 1):
        try:
            position = from_deal(setup, deal)
            for _ in range(TRIAL_MOVES):
                moves = sorted(position.legal_moves())
                yield sorted(position.spelt().items()), position.status, moves
                if not moves:
                    break
                # Only `random()` is the same in every version of Python.
                position = position.after(moves[int(random.random() * len(moves))])
        except PluginError:
            yield "failed"  # the survey says so, if it comes to such a position


def code_of(variant: Variant) -> str:
    """Digest a plugin's files. A built-in game has none, since its `revision` is kept by tests."""
    if installed().is_built_in(variant):
        return ""
    home = sys.modules.get(variant.setup.__module__)
    name, file = variant.setup.__module__, getattr(home, "__file__", None)
    given = [each.path for each in installed().files]
    if name.startswith("pasyans.") or not file:  # its function is made from data
        return digest([_code_digest(path).encode() for path in given])
    path = Path(file)
    if path in given:
        imported = imports_beside(path, path.read_bytes())
    else:
        package, top = getattr(home, "__package__", ""), name.partition(".")[0]
        imported = _imports(path.read_bytes(), package, sys.path, top)
    return digest([_code_digest(path).encode(), json.dumps(imported, sort_keys=True).encode()])


def imports_beside(file: Path, source: bytes) -> Digests:
    """Digest the modules in a file's folder that it imports, by however long a way."""
    return _imports(source, "", [str(file.parent)])


def differing(modules: Digests, folder: Path) -> list[str]:
    """Name those modules that are missing or otherwise here, beside a file or installed."""
    files = {name: _find(name, [str(folder), *sys.path]) for name in modules}
    return [name for name, file in files.items() if not file or _code_digest(file) != modules[name]]


def _imports(source: bytes, package: str, folders: Sequence[str], top: str = "") -> Digests:
    """Follow the imports that are found in these folders; with `top`, those of that package."""
    found: Digests = {}
    waiting = list(_names_imported(source, package))
    while waiting:
        name = waiting.pop()
        is_wanted = name not in found and top in ("", name.partition(".")[0])
        if is_wanted and (file := _find(name, folders)):
            found[name] = _code_digest(file)
            own = name if file.stem == "__init__" else name.rpartition(".")[0]
            waiting += [name.rpartition(".")[0] or name, *_names_imported(file.read_bytes(), own)]
    return found


def _names_imported(source: bytes, package: str) -> Iterator[str]:
    depth = len(package.split(".")) if package else 0  # how far up a relative import can reach
    for node in ast.walk(_parsed(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level <= depth:
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


def _find(name: str, folders: Sequence[str]) -> Path | None:
    """Find a module's source without importing anything."""
    origin = None
    for part in name.split("."):
        spec = PathFinder.find_spec(part, list(folders))
        if spec is None:
            return None
        origin, folders = spec.origin, list(spec.submodule_search_locations or ())
    return Path(origin) if origin and origin.endswith(".py") else None


def _code_digest(file: Path) -> str:
    """Digest a file without its comments, docstrings and layout."""
    source = file.read_bytes()
    if file.suffix != ".py":
        lines = map(bytes.strip, source.splitlines())
        return digest(line for line in lines if line and not line.startswith(b"#"))
    tree = _parsed(source)
    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node):
            del node.body[0]
    return digest([ast.unparse(tree).encode(errors="replace")])


def _parsed(source: bytes) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):
        return ast.parse("")  # whoever imports it is told
