"""A draw that serves only to play the waste's top card is put off until just before that move.

No other move touches the stock or the waste, or looks at them, so a draw may change places with
any of those. Cards never join the two, and keep their order there: which are left tells the order.
"""

from attrs import evolve

from ...engine.tables import ZoneTable
from ...messages import message
from ...model.deck import TURN_UP
from ...model.moves import Move
from ...rules.zones import DEAL
from ...vocabulary.deals.stocks import REDEALS, STOCK
from ..space.hashing import WhichCards
from ..space.pruning import Pruning
from ..space.talon import DrawnTalon
from ..traits.reading import Draw, Traits
from ..traits.trait import COVER, DRAW, READABLE, TABLES, VARIABLES, T
from .proof import Proof

PLAIN_STOCK = frozenset({T.DRAWN_FROM, T.CHOSEN, T.TO_CLEAR})
PLAIN_WASTE = frozenset(
    {T.DRAWN_TO, T.RECYCLED, T.GIVES, T.CHOSEN, T.TO_CLEAR, T.WAITS, T.LOOKS, T.SEES_CARDS}
)
# Where a card may be paired with the waste's, the waste's may as well be paired with that card.
PAIRED_WASTE = frozenset({T.DRAWN_TO, T.RECYCLED, T.GIVES, T.TO_CLEAR, T.BUILDS, T.PAIRS})
PARTNER = PAIRED_WASTE.union({T.TAKES_RUNS, T.TURNS_UP, T.REFILLED}, COVER - {T.PINNED})
DISCARDS = frozenset({T.HOME, T.GETS_PAIRS, T.STARTS, T.BUILDS, T.TO_FILL})
# In such a game the tables alone say where the waste's card may go.
BY_TABLES = TABLES | DRAW | VARIABLES | {T.WELL_BUILT, T.TURNS_UP, T.SUPERMOVE}


def has_draw(traits: Traits) -> bool:
    return traits.draw is not None


def stock_is_plain(traits: Traits) -> bool:
    return traits.all_within(traits.places(T.DRAWN_FROM), PLAIN_STOCK)


def waste_is_plain(traits: Traits) -> bool:
    waste = traits.places(T.DRAWN_TO)
    return traits.all_within(waste, PAIRED_WASTE if _paired_waste(traits) else PLAIN_WASTE)


def no_draw_wins(traits: Traits) -> bool:
    """The goal may be to clear both the stock and the waste, but not one of them."""
    talon = traits.places(T.DRAWN_FROM, T.DRAWN_TO)
    return len({T.TO_CLEAR in traits.zones[place] for place in talon}) < 2


def partners_are_plain(traits: Traits) -> bool:
    return not _paired_waste(traits) or traits.all_within(traits.places(T.GIVES), PARTNER)


def pairs_go_either_way(traits: Traits) -> bool:
    """The waste gives cards, and every zone that does so pairs them by one symmetric rule."""
    waste, codes = _paired_waste(traits), range(len(traits.referee.deck.faces))
    if waste is None:
        return True
    givers, pairs = [traits.referee.tables[place] for place in traits.places(T.GIVES)], waste.builds
    return (
        pairs is not None
        and waste in givers
        and all((each.builds, each.zone.arrival) == (pairs, waste.zone.arrival) for each in givers)
        and all(pairs.row(a)[b] == pairs.row(b)[a] for a in codes for b in codes)
    )


def order_of_a_pair_is_no_matter(traits: Traits) -> bool:
    """The two cards reach the discards, and would be replaced, in the other order."""
    piles, codes = traits.places(T.GETS_PAIRS), range(len(traits.referee.deck.faces))
    tops = filter(None, [traits.referee.tables[place].builds for place in piles])
    return not _paired_waste(traits) or (
        T.REPLACES_PAIRS not in traits.game
        and traits.all_within(piles, DISCARDS)
        and all(len({table.row(code) for code in codes}) == 1 for table in tops)
    )


def _paired_waste(traits: Traits) -> ZoneTable | None:
    draw = traits.draw
    if draw and T.PAIRS in traits.zones[draw.waste]:
        return traits.referee.tables[draw.waste]
    return None


def _add(pruning: Pruning, traits: Traits) -> Pruning:
    referee, draw = traits.referee, traits.draw
    assert draw is not None
    is_free = draw.endless and draw.count == 1
    all_differ = len(referee.deck.faces) == len(referee.deck.cards)
    # Of two positions with the same cards to draw singly, the earlier can become the later.
    timed = all_differ and draw.count == 1 and not draw.endless
    roles = list(pruning.roles)
    if is_free or timed or (draw.endless and all_differ):
        pruning = pruning.with_part(WhichCards(TURN_UP, 1), [draw.stock])
        pruning = pruning.with_part(WhichCards(TURN_UP, draw.count), [draw.waste])
        roles[draw.waste] = roles[draw.stock]
    names = (DEAL, STOCK, referee.zones[draw.waste])
    return evolve(
        pruning,
        roles=tuple(roles),
        ignore=pruning.ignore | {REDEALS} if timed else pruning.ignore,
        talon=DrawnTalon(referee, names, draw.count, draw.recycles, timed),
        from_waste=_from_waste(traits, draw),
        lenders=frozenset([draw.waste] if is_free else []),
    )


def _from_waste(traits: Traits, draw: Draw) -> tuple[Move, ...]:
    if not traits.game <= BY_TABLES or T.GIVES not in traits.zones[draw.waste]:
        return ()
    names, targets = traits.referee.zones, traits.places(T.STARTS, T.BUILDS)
    return tuple(Move.between(names[draw.waste], names[target]) for target in targets)


LAZY_DEALS = Proof(
    message("dealing straight to a card that can be played"),
    READABLE | {T.ANY_HOLDS},
    (
        has_draw,
        stock_is_plain,
        waste_is_plain,
        no_draw_wins,
        partners_are_plain,
        pairs_go_either_way,
        order_of_a_pair_is_no_matter,
    ),
    _add,
)
