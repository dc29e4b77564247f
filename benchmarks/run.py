"""Measures pasyans beside its peers, and prints the ratios.

python benchmarks/run.py [steps] [catalogue] [plain] [pipe] [memory] [solver]
"""

import pipes
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

import memory
import pasyans
import plain
import solvers
import steps

ROUNDS = 9
SECONDS = 0.4  # of each side in each round of random play
SLOWEST = 24  # of the catalogue, which are measured again
GAMES = ("FreeCell", "freecell"), ("Klondike", "klondike")
Measure = Callable[[], float]


def row(work: str, ours: float, beside: str, theirs: float, goal: str = "") -> str:
    figures = f"{ours:,.0f} | {beside} | {theirs:,.0f} | {ours / theirs:.2f}"
    return f"| {work} | {figures} | {goal} |"


def compare(work: str, ours: Measure, beside: str, theirs: Measure, goal: str = "") -> str:
    """The two take turns, so that a busy moment falls on both. The middle ratio's round counts."""
    rounds = sorted(((ours(), theirs()) for _ in range(ROUNDS)), key=lambda two: two[0] / two[1])
    mine, other = rounds[ROUNDS // 2]
    return row(work, mine, beside, other, goal)


def random_play() -> Iterator[str]:
    def race(work: str, ours: steps.Player, peer: str, theirs: steps.Player, goal: float) -> str:
        one, other = (steps.steps_a_second(player, SECONDS) for player in (ours, theirs))
        return compare(f"{work} steps a second", one, peer, other, f"≥ {goal}")

    if _found("soliterm"):
        for work, name, options, goal in (
            ("FreeCell", "freecell", {}, 100),
            ("Klondike", "klondike", {"draw": 1}, 35),
            ("Spider", "spider", {"suits": 4}, 8),
        ):
            peer = steps.soliterm(name, **options)
            yield race(work, steps.ours(name, **options), "soliterm", peer, goal)
    if _found("pyspiel"):
        klondike = steps.ours("klondike", draw=3)
        yield race("Klondike (draw 3)", klondike, "OpenSpiel", steps.open_spiel(), 1.4)
    if find_spec("pyspiel") and find_spec("gymnasium"):
        for name, settings in (
            ("piles", {}),
            ("planes and progress", {"observation": "planes", "reward": "progress"}),
        ):
            vector = steps.vector("klondike", {"draw": 3}, **settings)
            work = f"256 games of Klondike (draw 3) with {name}:"
            yield race(work, vector, "OpenSpiel, observing", steps.open_spiel(observing=True), 8)
    if find_spec("gymnasium"):
        gym, bare = steps.gym("klondike", draw=3), steps.ours("klondike", draw=3)
        yield race("Klondike (draw 3) in Gymnasium", gym, "our library", bare, 0.2)
    yield race("Small Ruby", steps.ours("small-ruby"), "our FreeCell", steps.ours("freecell"), 0.4)


def catalogue() -> Iterator[str]:
    klondike = steps.steps_a_second(steps.ours("klondike"), SECONDS / 4)
    measures, games = {}, {}

    def ratio(speeds: tuple[float, float]) -> float:
        return speeds[0] / speeds[1]

    def ranked() -> list[str]:
        return sorted(games, key=lambda title: ratio(games[title]))

    for variant in pasyans.installed_variants():
        measure = steps.steps_a_second(steps.ours(variant.name), SECONDS / 4)
        measures[variant.title], games[variant.title] = measure, (measure(), klondike())
    for title in ranked()[:SLOWEST]:  # a large game may still have been filling its tables
        rounds = [(measures[title](), klondike()) for _ in range(5)][2:]
        games[title] = sorted(rounds, key=ratio)[1]
    for place, title, goal in (
        ("median", ranked()[len(games) // 2], "≥ 0.5"),
        ("slowest", ranked()[0], "≥ 0.15"),
    ):
        work = f"steps a second of the {place} of {len(games)} games, {title}"
        yield row(work, games[title][0], "our Klondike", games[title][1], goal)


def plain_python() -> Iterator[str]:
    for what, work in ("steps", "steps"), ("states", "states searched"):
        for title, name in GAMES:
            compiled = plain.measurement(what, name, SECONDS)
            with plain.uncompiled(what, name, SECONDS) as ours:
                yield compare(f"{title} {work} a second, not compiled", ours, "compiled", compiled)


def pipe() -> Iterator[str]:
    ours, bare = (partial(pipes.moves_a_second, c, 5000) for c in (pipes.PIPE, pipes.bare_pipe()))
    yield compare("moves a second through the pipe", ours, "a bare loop", bare, "≥ 0.75")
    ours, bare = (partial(pipes.first_reply_ms, c) for c in (pipes.PIPE, pipes.bare_pipe()))
    yield compare("ms from start to first reply", ours, "a bare loop", bare)


def long_runs() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        paths = [memory.write_record(Path(folder, f"{n}.jsonl"), n) for n in (100_000, 10_000)]
        long, short = (partial(memory.replay_ms, path) for path in paths)
        yield compare("ms to replay 100,000 events", long, "10,000 events", short, "≤ 12")
        yield row("bytes an event replayed", memory.bytes_an_event(paths[0]), "2 KB", 2000, "≤ 1")
    first, second = memory.peak_blocks(1_000_000)
    yield row("objects alive, late in a million steps", second, "early", first, "about 1")


def solver() -> Iterator[str]:
    if not which("fc-solve"):
        print("fc-solve is not installed, so its rows are left out", file=sys.stderr)
        return
    works = "FreeCell deals solved a second", "moves in a solution"
    for work, ours, theirs in zip(works, solvers.ours(), solvers.fc_solve(), strict=True):
        yield row(work, ours, "`fc-solve -l lg`", theirs)


def _found(module: str) -> bool:
    if not (found := bool(find_spec(module))):
        print(f'{module} is missing; for its rows: pip install ".[peers]"', file=sys.stderr)
    return found


PARTS = {
    "steps": random_play,
    "catalogue": catalogue,
    "plain": plain_python,
    "pipe": pipe,
    "memory": long_runs,
    "solver": solver,
}

if __name__ == "__main__":
    if set(sys.argv[1:]) - set(PARTS):
        sys.exit(__doc__)
    if not pasyans.COMPILED:
        print(
            "The engine is not compiled here, and the goals are for one that is.", file=sys.stderr
        )
    print("| work | ours | beside | theirs | ratio | goal |\n" + "| --- " * 6 + "|")
    for part in sys.argv[1:] or PARTS:
        for line in PARTS[part]():
            print(line, flush=True)
