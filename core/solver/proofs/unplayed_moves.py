"""Two short cuts by which a search needn't have the referee play a plain move."""

from attrs import evolve

from ...messages import message
from ...vocabulary.zones.foundations import BASE
from ..space.pruning import Pruning
from ..traits.reading import Traits
from ..traits.trait import CONSEQUENCES, READABLE, SETS, UNREADABLE, VARIABLES, T
from .proof import Proof
from .unread_variables import UNREAD_VARIABLES

TOLERATED = READABLE | SETS | UNREADABLE | {T.ODD_START, T.OWN_PRUNING}


def no_rule_reads_a_tally(traits: Traits) -> bool:
    """Two moves may make the same piles, and score differently."""
    return T.TALLIED not in traits.game or UNREAD_VARIABLES.holds(traits)


def _early_keys(pruning: Pruning, traits: Traits) -> Pruning:
    return evolve(pruning, has_early_keys=True, settles=T.LOOPS not in traits.game)


# All that follows a move depends on the piles that it makes. So these stand for its outcome, and a
# move is played only when its turn comes.
EARLY_KEYS = Proof(
    message("weighing moves without playing them"),
    TOLERATED | {T.LOOPS},
    (no_rule_reads_a_tally,),
    _early_keys,
)


def no_cover_turns_cards_up(traits: Traits) -> bool:
    return not {T.COVERED, T.TURNS_UP} <= traits.game


def variables_may_lag(traits: Traits) -> bool:
    if traits.game.isdisjoint(VARIABLES):
        return True
    strategy = traits.referee.rules.strategy
    is_read = strategy.safe or strategy.hopeless or strategy.futile or strategy.estimate
    has_base = BASE in traits.referee.declared.vars
    return UNREAD_VARIABLES.holds(traits) and not is_read and not has_base


def _only_shifts(pruning: Pruning, traits: Traits) -> Pruning:
    return evolve(pruning, only_shifts=True)


# All that can follow a move is that the card under it turns up. If none does, the search shifts the
# cards itself.
ONLY_SHIFTS = Proof(
    message("moving cards without asking the rules"),
    (TOLERATED - CONSEQUENCES - {T.ANY_CONSEQUENCE}) | {T.TURNS_UP},
    (no_cover_turns_cards_up, variables_may_lag),
    _only_shifts,
)
