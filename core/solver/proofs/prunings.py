"""Puts a strategy's promises and the proofs together, for each kind of search.

Two dominances can each rely on a move that the other leaves out. So most proofs don't tolerate a
strategy that leaves out moves or merges positions in a way of its own.
"""

from collections.abc import Callable, Hashable

from attrs import evolve

from ...cache import Cache
from ...messages import Message
from ...model.cards import Cards
from ...model.deck import Deck
from ...model.position import Position
from ...rules.actions import Action
from ..space.hashing import OwnPart, Part
from ..space.keys import hash_of
from ..space.pruning import EACH_ITSELF, Pruning
from ..space.safety import Promised
from ..space.talon import Talon
from ..traits.reading import Finding, Traits, traits_of
from ..traits.trait import UNREADABLE, T
from .alike_cards import ALIKE_CARDS
from .alike_zones import ALIKE_ZONES, roles_by
from .chain_deals import CHAIN_DEALS
from .full_figure import FULL_FIGURE
from .lazy_deals import LAZY_DEALS
from .loose_runs import LOOSE_RUNS
from .moves_home import MOVES_HOME
from .only_home import ONLY_HOME
from .proof import with_proofs
from .relaxation import RELAXATION
from .safe_moves import SAFE_MOVES
from .spent_stock import SPENT_STOCK
from .top_card import TOP_CARD
from .unplayed_moves import EARLY_KEYS, ONLY_SHIFTS
from .unread_variables import UNREAD_VARIABLES

Prune = Callable[[Pruning, Traits], Pruning]

# These leave out no move, and judge by no card that may be hidden from a player.
BASICS = (ALIKE_ZONES, UNREAD_VARIABLES, EARLY_KEYS)
DOMINANCES = (ALIKE_CARDS, TOP_CARD, SPENT_STOCK, SAFE_MOVES, ONLY_SHIFTS)
# These put deals off, or count on that.
LAZY = (LAZY_DEALS, CHAIN_DEALS, LOOSE_RUNS, RELAXATION, ONLY_HOME)
PROOFS = (*BASICS, *DOMINANCES, *LAZY, FULL_FIGURE, MOVES_HOME)


def basic_pruning(traits: Traits) -> Pruning:
    """Make the pruning that every search starts from."""
    rules = traits.referee.rules
    promised = traits.referee.places[rules.strategy.alike]
    zones = enumerate(rules.zones)
    roles = roles_by(zone.behaviour if place in promised else place for place, zone in zones)
    pruning = Pruning(roles, (Part(EACH_ITSELF),) * len(roles), frozenset(rules.strategy.ignore))
    return with_proofs(pruning, traits, *BASICS)


def no_pruning(pruning: Pruning, traits: Traits) -> Pruning:
    """Try every move, one at a time."""
    return pruning


def keeping_distances(pruning: Pruning, traits: Traits) -> Pruning:
    """Add what leaves a shortest win in the space."""
    strategy = traits.referee.rules.strategy
    safety = Promised(strategy.safe) if strategy.safe and strategy.safe_is_short else None
    pruning = evolve(pruning, safety=safety, hopeless=strategy.hopeless, bound=strategy.bound)
    return with_proofs(pruning, traits, MOVES_HOME)


def proved(pruning: Pruning, traits: Traits) -> Pruning:
    """Add all that the strategy promises, and all that the rules prove besides."""
    referee, strategy = traits.referee, traits.referee.rules.strategy
    talon = Talon(referee, *strategy.dealing) if strategy.lazy_deal else None
    return with_proofs(evolve(deal_by_deal(pruning, traits), talon=talon), traits, *LAZY)


def deal_by_deal(pruning: Pruning, traits: Traits) -> Pruning:
    """Add all that leaves each deal a step of its own."""
    referee, strategy = traits.referee, traits.referee.rules.strategy
    pruning = evolve(pruning, parts=(Part(pruning.classes),) * len(pruning.parts))  # if guessed
    for zones, matters in strategy.matters.items():
        pruning = pruning.with_part(_own_part(matters, referee.deck), referee.places[zones])
    pruning = evolve(
        pruning,
        safety=Promised(strategy.safe) if strategy.safe else None,
        futile=strategy.futile,
        hopeless=strategy.hopeless,
    )
    return with_proofs(pruning, traits, *DOMINANCES)


def dealing_singly(pruning: Pruning, traits: Traits) -> Pruning:
    """Add only the safe moves, for a player who hasn't seen the stock."""
    return evolve(pruning, safety=deal_by_deal(pruning, traits).safety)


def _own_part(matters: Callable[[Cards], object], deck: Deck) -> Part:
    hashes: Cache[Hashable, int] = Cache(hash_of)
    return OwnPart(lambda pile: hashes[matters(deck.unpack(pile))])


def proofs_turned_off(start: Position) -> dict[str, list[Message]]:
    """Name each rule that the solver can't read, and the proofs that would hold without it."""
    traits = traits_of(start)
    unread = traits.find(*UNREADABLE, T.UNKNOWN)
    readable = traits.without(unread.__contains__)
    lost = [proof for proof in PROOFS if proof.holds(readable) and not proof.holds(traits)]
    costs = {}
    for name in dict.fromkeys(map(_name, unread)):
        own = [finding for finding in unread if _name(finding) == name]
        alone = Traits.of(traits.referee, [*readable.findings, *own])
        costs[name] = [proof.name for proof in lost if not proof.holds(alone)]
    return {name: proofs for name, proofs in costs.items() if proofs}


def _name(finding: Finding) -> str:
    rule = finding.rule
    if isinstance(rule, Action):
        return rule.name
    return rule if isinstance(rule, str) else getattr(rule, "__name__", type(rule).__name__)
