"""Compares two bots on the same hidden deals: python examples/duel.py 200"""

import json
import random
import secrets
import subprocess
import sys
from collections.abc import Callable
from math import comb
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

State = dict[str, Any]
Bot = Callable[[State], str]
GAME = {"variant": "golf"}
MOST_MOVES = 1000


def careless(state: State) -> str:
    """Plays any legal move."""
    return random.choice(state["moves"])


def thrifty(state: State) -> str:
    """Plays from the longest column, and deals only when it must."""
    plays = [move for move in state["moves"] if move != "deal"]
    return max(plays, key=lambda move: len(state["piles"][move.split("-")[0]]), default="deal")


def scores(bot: Bot, secret: Path, deals: int) -> list[int]:
    """How many cards the bot leaves in the columns, in each of the secret's first deals."""
    command = [sys.executable, "-m", "pasyans", "pipe", "--fair", "--secret", str(secret)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as pipe:

        def call(method: str, **params: object) -> Any:
            assert pipe.stdin
            assert pipe.stdout
            pipe.stdin.write(json.dumps({"method": method, "params": params}).encode() + b"\n")
            pipe.stdin.flush()
            return json.loads(pipe.stdout.readline())["result"]

        left = []
        for _ in range(deals):
            state = call("new", **GAME)
            while state["status"] == "playing" and state["move_count"] < MOST_MOVES:
                state = call("move", move=bot(state))
            left.append(sum(len(pile) for zone, pile in state["piles"].items() if zone[0] == "t"))
            call("close")
        return left


def sign_test(better: int, worse: int) -> float:
    """The chance of so uneven a split between two bots that are equally good."""
    deals = better + worse
    return min(1.0, 2 * sum(comb(deals, n) for n in range(min(better, worse) + 1)) / (1 << deals))


if __name__ == "__main__":
    deals = int(sys.argv[1]) if sys.argv[1:] else 200
    with TemporaryDirectory() as folder:
        secret = Path(folder, "secret")
        secret.write_bytes(secrets.token_bytes(32))
        results = {bot.__name__: scores(bot, secret, deals) for bot in (thrifty, careless)}
    for name, left in results.items():
        print(f"{name}: won {left.count(0)} of {deals}, and left {sum(left) / deals:.1f} cards")
    pairs = list(zip(*results.values(), strict=True))
    better, worse = sum(a < b for a, b in pairs), sum(a > b for a, b in pairs)
    print(f"thrifty did better in {better} deals and worse in {worse}")
    print(f"the chance of that by luck alone: {sign_test(better, worse):.2g}")
