"""Measures pasyans beside its peers, and prints the ratios.

python benchmarks/run.py [steps] [pipe] [memory] [solver]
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
import solvers
import steps

ROUNDS = 9
SECONDS = 0.4  # of each side in each round of random play
Measure = Callable[[], float]


def row(work: str, ours: float, beside: str, theirs: float, goal: str = "") -> str:
    figures = f"{ours:,.0f} | {beside} | {theirs:,.0f} | {ours / theirs:.2f}"
    return f"| {work} | {figures} | {goal} |"


def compare(work: str, ours: Measure, beside: str, theirs: Measure, goal: str) -> str:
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
            ("FreeCell", "freecell", {}, 20),
            ("Klondike", "klondike", {"draw": 1}, 8),
            ("Spider", "spider", {"suits": 4}, 8),
        ):
            peer = steps.soliterm(name, **options)
            yield race(work, steps.ours(name, **options), "soliterm", peer, goal)
    if _found("pyspiel"):
        klondike = steps.ours("klondike", draw=3)
        yield race("Klondike (draw 3)", klondike, "OpenSpiel", steps.open_spiel(), 0.25)
    for work, name in ("Small Ruby", "small-ruby"), ("Large Ruby", "large-ruby"):
        yield race(work, steps.ours(name), "our FreeCell", steps.ours("freecell"), 0.5)


def pipe() -> Iterator[str]:
    ours, bare = (partial(pipes.moves_a_second, c, 5000) for c in (pipes.PIPE, pipes.bare_pipe()))
    yield compare("moves a second through the pipe", ours, "a bare loop", bare, "≥ 0.4")
    work = "ms from start to first reply"
    yield compare(work, pipes.first_reply_ms, "importing our libraries", pipes.imports_ms, "≤ 2.5")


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


PARTS = {"steps": random_play, "pipe": pipe, "memory": long_runs, "solver": solver}

if __name__ == "__main__":
    if set(sys.argv[1:]) - set(PARTS):
        sys.exit(__doc__)
    print("| work | ours | beside | theirs | ratio | goal |\n" + "| --- " * 6 + "|")
    for part in sys.argv[1:] or PARTS:
        for line in PARTS[part]():
            print(line, flush=True)
