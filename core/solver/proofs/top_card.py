"""Of a foundation that no card leaves, and whose rules see only its top, a key has only that.

The cards under it are out of the game, and every card that is still in it is in another pile's key.
Unless a condition sees that top card, all that matters of it is which cards it takes.
"""

from collections.abc import Collection, Iterable

from ...engine.tables import NO_CARD, Row
from ...messages import message
from ..space.hashing import TopCard
from ..space.pruning import EACH_ITSELF, Pruning
from ..traits.reading import Traits
from ..traits.trait import COVER, READABLE, SETS, T
from .proof import Proof

# These ask only what the top card is, or whether there is one; but a goal TO_FILL counts the cards.
SEES_TOP = COVER.union(
    {T.HOME, T.STARTS, T.BUILDS, T.TAKES_RUNS, T.WAITS, T.WATCHED, T.CHOOSY, T.CHOSEN},
    {T.TO_CLEAR, T.TO_FILL, T.LOST_IF_CLEARED, T.LOOKS, T.SEES_TARGET, T.SEES_CARDS},
)
# Cards may arrive against the rules of building, if no `holds` then looks at the whole pile.
DEALT_ON = SEES_TOP.union(
    {T.DRAWN_TO, T.DEALT_TO, T.DEALT_TO_GAPS, T.REFILLED, T.GETS_PAIRS, T.GETS_RUNS, T.GETS_SETS}
)
# A pile that is well built, and gets cards only by the rules, stays so whatever lies lower.
BUILT_ON = SEES_TOP | {T.WELL_BUILT}


def closed_foundations(traits: Traits) -> list[int]:
    homes = [(place, traits.zones[place]) for place in traits.places(T.HOME)]
    return [place for place, own in homes if own <= DEALT_ON or own <= BUILT_ON]


def has_closed_foundations(traits: Traits) -> bool:
    return bool(closed_foundations(traits))


def _add(pruning: Pruning, traits: Traits) -> Pruning:
    return with_tops(pruning, traits, closed_foundations(traits), counted=traits.places(T.TO_FILL))


def with_tops(
    pruning: Pruning, traits: Traits, places: Iterable[int], counted: Collection[int]
) -> Pruning:
    """Key these zones by their top cards, and those that are `counted` by their sizes too."""
    parts: dict[tuple[bytes, bool], TopCard] = {}
    for place in places:
        is_seen = T.SEES_TARGET in traits.game
        way = pruning.classes if is_seen else _by_what_they_take(traits, place), place in counted
        pruning = pruning.with_part(parts.setdefault(way, TopCard(*way)), [place])
    return pruning


def _by_what_they_take(traits: Traits, place: int) -> bytes:
    """Give each card's code that of the first card which takes the same cards in this zone."""
    builds, classes = traits.referee.tables[place].builds, bytearray(EACH_ITSELF)
    first: dict[Row, int] = {}
    for code in range(len(traits.referee.deck.faces)):
        classes[code] = first.setdefault(builds.row(code) if builds else NO_CARD, code)
    return bytes(classes)


TOP_CARD = Proof(
    message("remembering only a foundation's top card"),
    READABLE | SETS | {T.ANY_HOLDS, T.ODD_START},
    (has_closed_foundations,),
    _add,
)
