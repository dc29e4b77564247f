"""Finds a deal that can be won: by search, or for a hard game among those that are known."""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import SystemRandom
from time import monotonic

from msgspec import Struct, json

from ..dealing.first_position import from_deal
from ..dealing.new_game import RANDOM_DEALS, find_setup
from ..errors import NotAllowed
from ..messages import message
from ..model.values import Value
from ..rules.setup import Setup
from ..rules.variant import Variant
from ..solver.solve import solve

KNOWN_DEALS = "winnable-deals.jsonl"  # which benchmarks/difficulty.py makes
PATIENCE_SECONDS = 15.0
QUICK_SECONDS = 0.8  # to look for a fresh deal, where many are known to fall back on
# Another deal is cheaper than a long search, so the budget grows only as searches run out of it.
FIRST_STATES, MOST_STATES, GROWTH = 5_000, 100_000, 1.5


class NoWinnableDeal(NotAllowed):
    """The solver won none of the deals that it had time for."""


class KnownDeals(Struct, frozen=True):
    """A line of a `KNOWN_DEALS` file: `deals` that the solver has won under these rules."""

    variant: str
    revision: int
    options: dict[str, Value]
    deals: list[int]


def winnable_deal(variant: str | Variant, options: Mapping[str, object] | None = None) -> int:
    """Find the number of a random deal that the solver has won, with every card known."""
    setup = find_setup(variant, options)
    known = known_deals(setup)
    # The fewer are known, the more a fresh deal is worth waiting for.
    deadline = monotonic() + (QUICK_SECONDS * (1 + 2 / len(known)) if known else PATIENCE_SECONDS)
    for deal, is_won in tried_deals(setup):
        if is_won:
            return deal
        if monotonic() >= deadline:
            break
    if known:
        return SystemRandom().choice(known)
    raise NoWinnableDeal(
        message(
            "the solver found no winnable deal of {game} in time; try again, or take any deal",
            game=setup.variant.title,
        )
    )


def tried_deals(setup: Setup, most_states: int = MOST_STATES) -> Iterator[tuple[int, bool]]:
    """Try random deals without end, and tell of each whether the solver won it."""
    budget = FIRST_STATES
    while True:
        deal = SystemRandom().randint(1, RANDOM_DEALS)
        verdict = solve(from_deal(setup, deal), max_states=budget).verdict
        yield deal, verdict == "solved"
        if verdict == "unknown":
            budget = min(int(budget * GROWTH), most_states)


def known_deals(setup: Setup) -> list[int]:
    """Read the deals that are known to be winnable, from the file beside the game's module."""
    variant = setup.variant
    source = getattr(sys.modules.get(variant.setup.__module__), "__file__", None)
    if not source or not (path := Path(source).with_name(KNOWN_DEALS)).exists():
        return []
    lines = json.Decoder(KnownDeals).decode_lines(path.read_bytes())
    rules = variant.name, variant.revision, dict(setup.stated_options)
    return [d for k in lines if (k.variant, k.revision, k.options) == rules for d in k.deals]
