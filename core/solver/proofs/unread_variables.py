"""A variable that no rule reads, such as a score, is left out of the keys."""

from attrs import evolve

from ...messages import message
from ...vocabulary.deals.stocks import REDEALS
from ...vocabulary.zones.foundations import BASE
from ..space.pruning import Pruning
from ..traits.reading import Traits
from ..traits.trait import READABLE, SETS, VARIABLES, T
from .proof import Proof


def has_changing_variables(traits: Traits) -> bool:
    return not traits.game.isdisjoint(VARIABLES)


def _add(pruning: Pruning, traits: Traits) -> Pruning:
    unread = traits.referee.declared.vars.keys() - {BASE, REDEALS}
    return evolve(pruning, ignore=pruning.ignore | unread)


UNREAD_VARIABLES = Proof(
    message("ignoring the score"),
    # A rule that is handed only cards can't read a variable.
    READABLE | SETS | {T.ANY_HOLDS, T.LOOPS, T.ODD_START, T.OWN_PRUNING},
    (has_changing_variables,),
    _add,
)
