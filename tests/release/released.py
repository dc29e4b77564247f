"""What the pins of the first release share.

A pin says that something documented is still there and still does this. It never says that nothing
else is there, and it is never edited to let a change pass.
"""

import json
import subprocess
import sys
from pathlib import Path

import pasyans as p

DATA = Path(__file__).parent.parent / "data"
RECORDS = DATA / "records"
STORED = DATA / "release"
COMMAND = [sys.executable, "-m", "pasyans"]
GAMES = [
    "bakers-game", "black-hole", "canfield", "eight-off", "freecell", "golf", "klondike",
    "la-belle-lucie", "large-ruby", "pyramid", "seahaven", "small-ruby", "spider", "yukon",
]  # fmt: skip
LATE_BOARD = "Foundations: H-Q C-K D-J S-Q\nFreecells: KD - QD\n: KS\n:\n: KH\n:\n:\n:\n:\n:\n"


def run(*args, status=0, input=""):
    """The standard output of a command, which must end with this status."""
    command = [*COMMAND, *map(str, args)]
    done = subprocess.run(command, input=input, capture_output=True, encoding="utf-8", timeout=170)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done.stdout


def python(script, *args):
    """The output of a script, run in a process of its own so that its plugins stay there."""
    command = [sys.executable, "-c", script, *map(str, args)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=170)
    assert done.returncode == 0, done.stderr
    return done.stdout


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def has(found, **fields):
    """Whether a JSON object has these values, whatever else it has."""
    assert {name: found[name] for name in fields} == fields
    return True


def cards(text):
    return tuple(map(p.Card.parse, text.split()))


def spelt(pile):
    return " ".join(map(repr, pile))


def table(zones, piles, **rules):
    """A game of these zones that is always dealt these piles. The other cards lie in `rest`."""
    dealt = {zone: cards(pile) for zone, pile in piles.items()}
    used = [card.turned(up=True) for pile in dealt.values() for card in pile]
    dealt["rest"] = [card for card in p.decks() if card not in used]

    rules.setdefault("won", p.cleared("rest"))

    @p.variant("pinned")
    def pinned():
        """A game for one test."""
        return p.Rules(zones=[zones, p.Zone("rest", "reserve")], deal=lambda *_: dealt, **rules)

    return p.new_game(pinned, 1)
