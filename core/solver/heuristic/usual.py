"""A heuristic for a game that gives none, read from its rules."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from attrs import evolve

from ...engine.referee import Referee, referee_of
from ...engine.tables import PairTable, ZoneTable, row_of
from ...model.cards import Card, Cards
from ...model.deck import FACE_DOWN, Pile
from ...model.position import Position
from ...rules.words import made_by
from ...vocabulary.deals.stocks import REDEALS
from ...vocabulary.goals.outcomes import lined_up, reaches
from ...vocabulary.goals.weights import work
from ..traits.reading import Traits, codes_in
from ..traits.trait import T
from .tables import ONE_MOVE, LinedUp
from .trials import card_prices, is_resting_place, stakes_of
from .waiting import Waiting, heaps_of, waiting_cells_of
from .weights import Heuristic, heuristic_of

WASTE_CARD = 6 * ONE_MOVE  # in whatever order, so that no cell is spent to tidy the waste
Weight = Callable[[Cards], float]
Order = tuple[int, ...]  # for each of the deck's faces, how many cards must go home before it


def usual_heuristic(traits: Traits, order: Order) -> Heuristic:
    referee, rules = traits.referee, traits.referee.rules
    if goal := made_by(rules.won, lined_up):
        places, deck, rows = referee.places[goal["zones"]], referee.deck, goal["rows"]
        follows, first = PairTable(goal["build"], deck), row_of(goal["first"], deck)
        line = LinedUp(places, follows, first, width=rows and len(places) // rows, worth=3)
        return heuristic_of(traits, {}, estimate=line.estimate, variables={REDEALS: -20})
    if goal := made_by(rules.won, reaches):
        stocks = " ".join(referee.declared.of_kind("stock"))
        return heuristic_of(traits, {stocks: work(card=3)}, variables={goal["var"]: -1})
    groups: dict[Weight, list[str]] = {}
    for table in referee.tables:
        groups.setdefault(_weight(table, traits), []).append(table.zone.name)
    if prices := card_prices(traits):
        groups = {_priced(weight, prices): names for weight, names in groups.items()}
    weights = {" ".join(names): weight for weight, names in groups.items()}
    # To turn a waste over takes away its weight, so the redeal must cost as much.
    redeal = 1.1 * len(referee.deck.cards) if traits.draw else 20
    return heuristic_of(traits, weights, order, variables={**stakes_of(traits), REDEALS: -redeal})


def waiting_heuristic(traits: Traits, order: Order, bases: tuple[Pile, ...]) -> Heuristic:
    """Make the usual one, but for the cards that can only wait."""
    usual = usual_heuristic(traits, order)
    piles = list(usual.piles)
    for place in heaps_of(traits) + waiting_cells_of(traits):
        piles[place] = None
    if traits.draw and not traits.draw.endless and waiting_cells_of(traits):
        piles[traits.draw.waste] = lambda pile: WASTE_CARD * len(pile)
    return evolve(usual, piles=tuple(piles), estimate=Waiting(traits, bases).estimate)


def _priced(weight: Weight, prices: Mapping[Card, float]) -> Weight:
    """Add the prices of the cards, where they have yet to be played."""
    if weight == work():
        return weight
    return lambda cards: weight(cards) + sum([prices.get(c.turned(up=True), 0) for c in cards])


def _weight(table: ZoneTable, traits: Traits) -> Weight:
    zone, referee, draw = table.zone, traits.referee, traits.draw
    endless = draw if draw and draw.endless else None
    goal, runs = T.TO_CLEAR in traits.game, traits.find(T.LOSES_RUNS)
    if goal and T.TO_CLEAR not in traits.zones[table.place]:
        is_spare = zone.kind == "stock" and not endless
        return work(card=-2) if is_spare else work()
    if zone.kind == "foundation" or (not table.lifts and is_resting_place(traits, zone.name)):
        return work()
    if endless and table.place in (endless.stock, endless.waste):
        return work(card=3.5)
    if zone.kind == "stock":
        return work(card=5)
    if zone.kind == "waste":
        return work(card=6.5, burying=1, delay=0.3)
    is_sorting = not goal and not any(referee.is_home)  # the cards stay on the table
    if zone.kind == "cell":
        return work(pile=3) if is_sorting else work(card=4.5)
    if runs:
        return work(pile=4, card=0.5, hidden=3, burying=1, gap=5, run=runs[0].given["run"])
    if is_sorting:
        return work(pile=4, hidden=0 if referee.rules.won else 4, gap=2, run=zone.build)
    if not zone.build and not zone.empty:
        return work(card=5, burying=1, delay=0.2)
    space = 3 if zone.empty else 0
    return work(
        pile=space,
        card=4,
        hidden=4.5,
        burying=1.5,
        burying_suit=2,
        delay=0.25,
        gap=2,
        run=zone.build,
    )


def home_order(start: Position) -> Order:
    """Rank the cards by the shortest way to any foundation; all as 0, if there is no one order."""
    referee = referee_of(start)
    homes = [table for table in referee.tables if referee.is_home[table.place]]
    firsts = frozenset((home.builds, _first_cards(home, start, referee)) for home in homes)
    return _order(firsts, referee.deck.faces)


def _first_cards(home: ZoneTable, start: Position, referee: Referee) -> frozenset[int]:
    if pile := start.packed[home.place]:
        return frozenset([pile[0] % FACE_DOWN])
    base, faces = start.vars.get(home.zone.label_rank), referee.deck.faces
    return frozenset(c for c in codes_in(home.starts or b"") if not base or faces[c].rank == base)


@lru_cache(100)
def _order(firsts: frozenset[tuple[PairTable | None, frozenset[int]]], faces: Cards) -> Order:
    order = [len(faces)] * len(faces)
    for builds, cards in firsts:
        met: set[int] = set()
        before = 0
        while cards and builds:
            if len({faces[code].rank for code in cards}) > 1:
                return (0,) * len(faces)
            for code in cards:
                order[code] = min(order[code], before)
            met |= cards
            cards = frozenset(c for code in cards for c in codes_in(builds.row(code))) - met
            before += 1
    last = max([before for before in order if before < len(faces)], default=0)
    return tuple(min(before, last) for before in order)
