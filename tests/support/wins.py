"""A known win of each game."""

import json

from support.processes import DATA

WINS = [
    json.loads(line)
    for file in sorted(DATA.glob("wins/*.jsonl"))
    for line in file.read_text().splitlines()
]


def win_of(variant):
    """The number of a deal, and the moves that win it."""
    win = next(win for win in WINS if win["variant"] == variant and not win.get("options"))
    return win["deal"], win["moves"].split()
