"""Takes one condition out of a proof, to see whether the comparison with brute force notices.

python -m support.teeth 'SAFE_MOVES tolerates' 'Rules(...)'    # in tests/: stores a case

A case is a game for which only that condition turns the proof off. It `bites` if the solver is then
wrong. Some conditions are more careful than small games can show, and have no such case.
"""

import json
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pasyans as p
from pasyans.core.solver import prepare
from pasyans.core.solver.proofs import alike_zones, lazy_deals, prunings, top_card
from pasyans.core.solver.traits import reading
from pasyans.core.solver.traits.trait import Trait

from .brute_force import Graph, false_proofs, starts_of

CASES = Path(__file__).parents[1] / "data" / "proof_conditions.json"
ALL = frozenset(Trait)
# Of a proof that lacks a condition which it counts on.
BREAKDOWNS = (p.PluginError, IndexError, AttributeError, AssertionError, ValueError)
PROOFS = {name: proof for name, proof in vars(prunings).items() if proof in prunings.PROOFS}

# For each condition: what has it, under which name, and what takes its place.
TEETH = {f"{name} tolerates": (proof, "tolerates", ALL) for name, proof in PROOFS.items()}
TEETH |= {
    f"{name} {met.__name__}": (proof, "conditions", tuple(c for c in proof.conditions if c != met))
    for name, proof in PROOFS.items()
    for met in proof.conditions
}
TEETH |= {
    name: (module, name, lenient)
    for module, names, lenient in [
        (alike_zones, "MAY_SWAP ONE_BASE ONLY_FOR_RUNS", ALL),
        (alike_zones, "_may_fill_in_any_order _has_one_base _has_room_for_all_runs", lambda *_: 1),
        (top_card, "DEALT_ON", top_card.DEALT_ON | {Trait.WELL_BUILT}),
        (top_card, "BUILT_ON", ALL),
        (lazy_deals, "BY_TABLES", ALL),
        (reading, "_odd_piles _may_loop", lambda *_: ()),
    ]
    for name in names.split()
}


@contextmanager
def without(tooth):
    holder, name, lenient = TEETH[tooth]
    kept = getattr(holder, name)
    try:
        _set(holder, name, lenient)
        yield
    finally:
        _set(holder, name, kept)


def _set(holder, name, value):
    object.__setattr__(holder, name, value)
    for cached in prepare._space, prepare._keys, reading._read:
        cached.cache_clear()


def beliefs(traits):
    """Sum up what the proofs make of a game, and of its zones."""
    holding = [name for name, proof in PROOFS.items() if proof.holds(traits)]
    return (
        holding,
        "ALIKE_ZONES" in holding and alike_zones.alike_roles(traits),
        "TOP_CARD" in holding and top_card.closed_foundations(traits),
        "LAZY_DEALS" in holding and lazy_deals._from_waste(traits, traits.draw),
    )


def changes_beliefs(tooth, start):
    usual = beliefs(reading.traits_of(start))
    with without(tooth):
        try:
            return beliefs(reading.traits_of(start)) != usual
        except BREAKDOWNS:
            return True


def bites(tooth, graph):
    with without(tooth):
        try:
            return any(false_proofs(graph))
        except (p.IllegalMove, p.PluginError) as error:
            if not isinstance(error.__cause__ or error, p.IllegalMove):
                raise
            return True  # in what was to be a win


def find_case(tooth, source, deals=200):
    """Find the first deal in which the tooth bites, or else take the first deal."""
    starts = starts_of(source, deals)
    for deal, start in enumerate(starts, 1):
        graph = Graph(start)
        assert not any(false_proofs(graph)), f"deal {deal} is wrong even with the condition"
        with suppress(*BREAKDOWNS):
            if graph.winnable and bites(tooth, graph):
                return {"rules": source, "deal": deal, "bites": True}
    assert changes_beliefs(tooth, starts[0]), "something else turns the proof off too"
    return {"rules": source, "deal": 1, "bites": False}


if __name__ == "__main__":
    cases = json.loads(CASES.read_text()) | {sys.argv[1]: find_case(*sys.argv[1:])}
    CASES.write_text(json.dumps(dict(sorted(cases.items())), indent=1) + "\n")
