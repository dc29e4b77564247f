"""A draw onto a foundation, as in Golf, is put off until just before a card is played on it.

Of two positions that differ only in how much of the stock is left, the one with more can do all
that the other can: it makes the same moves, and where the other draws, it draws on to that card.
"""

from attrs import evolve

from ...engine.tables import NO_CARD
from ...messages import message
from ...rules.zones import DEAL
from ...vocabulary.deals.stocks import STOCK
from ..space.hashing import OwnPart, TopCard
from ..space.pruning import Pruning
from ..space.talon import ChainTalon
from ..traits.reading import Traits
from ..traits.trait import READABLE, T
from .proof import Proof

# No rule sees more of it than its top card, cards come singly, and none leaves.
CHAIN = frozenset({T.HOME, T.DRAWN_TO, T.STARTS, T.BUILDS})


def draws_singly(traits: Traits) -> bool:
    return traits.draw is not None and traits.draw.count == 1


def chain_is_plain(traits: Traits) -> bool:
    return traits.all_within(traits.places(T.DRAWN_TO), CHAIN)


def stock_is_spare(traits: Traits) -> bool:
    """No rule looks at the stock, and a win may leave cards there."""
    has_own_goal = not traits.game.isdisjoint({T.TO_CLEAR, T.WON_BY_LOOKING})
    return has_own_goal and traits.all_within(traits.places(T.DRAWN_FROM), {T.DRAWN_FROM})


def _add(pruning: Pruning, traits: Traits) -> Pruning:
    referee, draw = traits.referee, traits.draw
    assert draw is not None
    pruning = pruning.with_part(OwnPart(lambda pile: 0), [draw.stock])
    pruning = pruning.with_part(TopCard(pruning.classes), [draw.waste])
    builds = referee.tables[draw.waste].builds
    rows = [builds.row(code) if builds else NO_CARD for code in range(len(referee.deck.faces))]
    unders = [bytes([row[card] for row in rows]).ljust(256, b"\0") for card in range(256)]
    talon = ChainTalon(referee, (DEAL, STOCK, referee.zones[draw.waste]), unders)
    return evolve(pruning, talon=talon)


CHAIN_DEALS = Proof(
    message("dealing straight to a card that can be played on"),
    READABLE | {T.ANY_HOLDS},
    (draws_singly, chain_is_plain, stock_is_spare),
    _add,
)
