"""The reference playthroughs, which were computed with PySolFC 3.6.1, in a compact form.

A line of tests/data/reference.jsonl has a deal, and the `moves` played in it, in our spelling. From
the `opening` moves on, which only turn a card that PySolFC deals to the waste, each position has a
fingerprint in `marks`. It is of PySolFC's piles and legal moves; the last is of the piles alone,
unless `listed_last`. `won` is how the playthrough ended.
"""

import json
import re
from zlib import crc32

from support.processes import DATA

DIGITS = 3


def playthroughs():
    return [json.loads(line) for line in (DATA / "reference.jsonl").read_text().splitlines()]


def is_home(zone):
    return re.fullmatch(r"f\d+", zone)


def fingerprint(piles, moves):
    """Of `{zone: "cards"}` and the moves. Which foundation has a card doesn't count."""
    home = sorted(re.findall(r"\w+", " ".join(p for zone, p in piles.items() if is_home(zone))))
    away = {zone: p for zone, p in piles.items() if p and zone != "out" and not is_home(zone)}
    text = json.dumps([home, away, (moves and sorted(moves)) or []], sort_keys=True)
    return f"{crc32(text.encode()):08x}"[:DIGITS]


def fingerprint_of(position, *, listed=True):
    """Moves from a foundation are left out, as the reference doesn't have them."""
    piles = {zone: " ".join(cards) for zone, cards in position.spelt().items()}
    moves = [move for move in position.legal_moves() if listed and not is_home(move.source)]
    return fingerprint(piles, {re.sub(r"-f\d+", "-f", move) for move in moves})
