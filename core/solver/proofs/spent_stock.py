"""Once the stock is empty for good, the zones that it was dealt to are no longer told apart by it.

From then on the game is the same as one with no deal, so the proof of alike zones holds as it would
there. No plain move empties the stock, so its key can still be worked out from its origin's.
"""

from attrs import evolve

from ...messages import message
from ..space.pruning import Pruning
from ..traits.reading import Traits
from ..traits.trait import CONDITIONS, GOALS, T
from .alike_zones import ALIKE_ZONES, alike_roles
from .proof import Proof

# Cards leave it only by the deal, and none comes to it.
STOCK = CONDITIONS | GOALS | {T.DEALT_FROM}


def deals_away_from_home(traits: Traits) -> bool:
    """A foundation that is dealt to may be keyed in another way than its fellows."""
    dealt_to = traits.places(T.DEALT_TO)
    return bool(dealt_to) and set(dealt_to).isdisjoint(traits.places(T.HOME))


def stock_is_plain(traits: Traits) -> bool:
    return traits.all_within(traits.places(T.DEALT_FROM), STOCK)


def _add(pruning: Pruning, traits: Traits) -> Pruning:
    late = traits.without(lambda found: found.trait is T.DEALT_TO)
    return evolve(pruning, late_roles=alike_roles(late))


SPENT_STOCK = Proof(
    message("treating equal piles as alike once the stock is empty"),
    ALIKE_ZONES.tolerates - {T.OWN_PRUNING},
    (deals_away_from_home, stock_is_plain),
    _add,
)
