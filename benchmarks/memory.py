"""Long records, and what a long run keeps in memory."""

import tracemalloc
from pathlib import Path
from random import Random
from sys import getallocatedblocks
from time import process_time

import pasyans
from steps import ours


def write_record(path: Path, events: int) -> Path:
    """One FreeCell game of random moves, with an undo now and then, and whenever it is over."""
    game, random = pasyans.new_game("freecell", 1), Random(1)
    standing = 0
    for _ in range(events - 1):
        if standing and (not game.legal_moves() or random.random() < 0.1):
            game.undo()
            standing -= 1
        else:
            game.play(random.choice(game.legal_moves()))
            standing += 1
    game.save(path)
    return path


def replay_ms(path: Path) -> float:
    start = process_time()
    game = pasyans.load(path)
    spent = process_time() - start
    del game
    return 1000 * spent


def bytes_an_event(path: Path) -> float:
    """The peak of what a replay allocates."""
    tracemalloc.start()
    events = len(pasyans.load(path).events)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / events


def peak_blocks(steps: int) -> tuple[int, int]:
    """The most objects alive in the first and in the second half of a run of new games."""
    player, random, peaks = ours("freecell"), Random(1), [0, 0]
    done, deal = 0, 100_000
    while done < steps:
        half, deal = done >= steps / 2, deal + 1
        done += player(deal, random)
        peaks[half] = max(peaks[half], getallocatedblocks())
    return peaks[0], peaks[1]
