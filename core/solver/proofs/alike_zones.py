"""Zones that no rule tells apart may swap their piles, so keys leave out which pile is where.

Two zones are alike if they have equal rules, and every word names both or neither. Some words also
go through their zones in order, and then that order must not matter.
"""

from collections.abc import Hashable, Iterable

from attrs import evolve

from ...messages import message
from ..space.pruning import Pruning, Roles
from ..traits.reading import Traits
from ..traits.trait import CONDITIONS, GOALS, HOLDS, READABLE, SETS, TABLES, T
from .proof import Proof

# Of a zone that may swap. Those left out tell it by its place: a cover, a deal of one card each,
# an order of sources, or the order in which a rule gets a set of cards.
MAY_SWAP = TABLES.union(
    HOLDS,
    CONDITIONS,
    GOALS,
    {T.WHOLE, T.ANY_HOLDS, T.UNDERNEATH, T.PAIRS, T.TURNS_UP},
    {T.REFILLED, T.DEALT_TO_GAPS, T.LOSES_RUNS, T.GETS_RUNS},
)
# Of foundations whose bottom cards all have one rank, so that it is no matter which is asked.
ONE_BASE = TABLES | HOLDS | CONDITIONS | GOALS
# Of the places for complete runs, if no run is to find them all taken.
ONLY_FOR_RUNS = GOALS | {T.HOME, T.GETS_RUNS}


def roles_by(labels: Iterable[Hashable]) -> Roles:
    """Give zones with equal labels one role."""
    first: dict[Hashable, int] = {}
    return tuple(first.setdefault(label, place) for place, label in enumerate(labels))


def alike_roles(traits: Traits) -> Roles:
    """Work out which zones are alike, for a game whose traits the proof tolerates."""
    zones = traits.referee.rules.zones
    selections = {frozenset(found.places) for found in traits.findings if found.is_selection}
    roles = roles_by(
        (zone.behaviour, *[place in selection for selection in selections])
        if traits.zones[place] <= MAY_SWAP
        else place
        for place, zone in enumerate(zones)
    )
    ordered = set(_in_order(traits, roles))
    return tuple(place if place in ordered else role for place, role in enumerate(roles))


def _in_order(traits: Traits, roles: Roles) -> Iterable[int]:
    """Find the zones whose order a word could tell."""
    for found in traits.find(T.REFILLED, T.DEALT_TO_GAPS, T.GETS_RUNS):
        if not _may_fill_in_any_order(found.places, roles):
            yield from found.places
    if not _has_room_for_all_runs(traits, roles):
        yield from traits.places(T.LOSES_RUNS)
    if not _has_one_base(traits):
        yield from traits.places(T.SETS_BASE)


def _may_fill_in_any_order(places: Iterable[int], roles: Roles) -> bool:
    return len({roles[place] for place in places}) == 1


def _has_one_base(traits: Traits) -> bool:
    bases = traits.places(T.SETS_BASE)
    return traits.all_within(bases, ONE_BASE) and bases == traits.places(T.BASE_RANK)


def _has_room_for_all_runs(traits: Traits, roles: Roles) -> bool:
    """Tell whether it is no matter which of two complete runs leaves first."""
    words, homes = traits.find(T.GETS_RUNS), traits.places(T.GETS_RUNS)
    return (
        len(words) == 1
        and traits.game.isdisjoint({T.REFILLED, T.AT_TIMES})
        and _may_fill_in_any_order(homes, roles)
        and traits.all_within(homes, ONLY_FOR_RUNS)
        and len(homes) >= len(traits.referee.deck.cards) // words[0].given["length"]
    )


def has_alike_zones(traits: Traits) -> bool:
    return len(set(alike_roles(traits))) < len(traits.zones)


def _add(pruning: Pruning, traits: Traits) -> Pruning:
    """Keep the roles that a strategy has promised, and prove the others."""
    promised = traits.referee.places[traits.referee.rules.strategy.alike]
    roles = roles_by(
        ("promised", pruning.roles[place]) if place in promised else role
        for place, role in enumerate(alike_roles(traits))
    )
    return evolve(pruning, roles=roles)


ALIKE_ZONES = Proof(
    message("treating equal piles as alike"),
    READABLE | SETS | {T.ANY_HOLDS, T.ODD_START, T.OWN_PRUNING},
    (has_alike_zones,),
    _add,
)
