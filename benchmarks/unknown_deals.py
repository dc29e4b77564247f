"""How many deals the solver leaves unknown, in some games or in all.

    python benchmarks/unknown_deals.py                                 # every built-in game
    python benchmarks/unknown_deals.py examples/games/*.py --states 30000
    python benchmarks/unknown_deals.py golf --count 10 --seconds 2

The solver was tuned on deals 9001 to 9300, so measure it on others.
"""

import argparse
import signal
from pathlib import Path
from time import process_time

import pasyans
from pasyans.core.plugins.registry import installed


def verdict(game: pasyans.Variant, deal: int, states: int, seconds: float) -> str:
    """Solve a deal within so many states and, unless they are 0, seconds of the processor."""
    position = pasyans.new_game(game, deal).position
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        return pasyans.solve(position, max_states=states).verdict
    except KeyboardInterrupt:
        if not seconds:
            raise
        return "unknown"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", help="names or files; by default all built-in games")
    parser.add_argument("--first", type=int, default=50_001, help="the first deal")
    parser.add_argument("--count", type=int, default=6, help="deals of each game")
    parser.add_argument("--states", type=int, default=100_000, help="for each deal")
    parser.add_argument("--seconds", type=float, default=0, help="for each deal, in their place")
    asked = parser.parse_args()
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    states = 10**9 if asked.seconds else asked.states
    named = [Path(game) if Path(game).suffix else game for game in asked.games]
    verdicts: list[str] = []
    for game in list(map(installed().variant, named)) or pasyans.installed_variants():
        deals, start = range(asked.first, asked.first + asked.count), process_time()
        found = [verdict(game, deal, states, asked.seconds) for deal in deals]
        verdicts += found
        print(f"{game.name:24} {_counted(found)}, in {process_time() - start:.1f} s", flush=True)
    share = verdicts.count("unknown") / len(verdicts)
    print(f"{'in all':24} {_counted(verdicts)} ({share:.1%}), in {process_time():.0f} s")


def _counted(verdicts: list[str]) -> str:
    return ", ".join(f"{verdicts.count(v)} {v}" for v in ("solved", "unsolvable", "unknown"))


if __name__ == "__main__":
    main()
