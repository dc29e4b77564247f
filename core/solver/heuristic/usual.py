"""A heuristic for a game that gives none, read from its rules."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from attrs import evolve

from ...engine.tables import PairTable, ZoneTable, row_of
from ...model.cards import Card, Cards
from ...model.deck import Pile
from ...rules.words import made_by
from ...rules.zones import Start
from ...vocabulary.deals.stocks import REDEALS
from ...vocabulary.goals.outcomes import lined_up, reaches
from ...vocabulary.goals.weights import work
from ..traits.reading import MOST_GAMES, Traits
from ..traits.trait import T
from .order import Order, resting_places
from .tables import ONE_MOVE, LinedUp, Matches
from .trials import card_prices, is_resting_place, stakes_of
from .waiting import Waiting, heaps_of, waiting_cells_of
from .weights import Heuristic, heuristic_of

WASTE_CARD = 6 * ONE_MOVE  # in whatever order, so that no cell is spent to tidy the waste
Weight = Callable[[Cards], float]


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
    if (row := _row_to_gather(traits)) and (builds := row[0].builds):
        matches = Matches(tuple([table.place for table in row]), builds, worth=20)
        names = " ".join(table.zone.name for table in row)
        return heuristic_of(traits, {names: work(pile=3)}, estimate=matches.estimate)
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


def _row_to_gather(traits: Traits) -> list[ZoneTable]:
    """List the places of a row that closes up as its piles are moved whole onto each other."""
    gathers = {T.WHOLE, T.BUILDS, T.REFILLED}
    return [table for table in traits.referee.tables if gathers <= traits.zones[table.place]]


def _priced(weight: Weight, prices: Mapping[Card, float]) -> Weight:
    """Add the prices of the cards, where they have yet to be played."""
    if weight == work():
        return weight
    return lambda cards: weight(cards) + sum([prices.get(c.turned(up=True), 0) for c in cards])


def _weight(table: ZoneTable, traits: Traits) -> Weight:
    zone, referee, draw = table.zone, traits.referee, traits.draw
    endless = draw if draw and draw.endless else None
    goal, runs = T.TO_CLEAR in traits.game, traits.find(T.LOSES_RUNS)
    if zone.empty and table.place in resting_places(traits):
        return _misplaced(zone.empty)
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
        return work(card=18 if _may_only_go_home(table, traits) else 5, burying=1, delay=0.2)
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


@lru_cache(MOST_GAMES)
def _misplaced(may_start: Start) -> Weight:
    """Weigh a pile that will never grow, since it starts with a wrong card."""
    return lambda cards: 10 * len(cards) if cards and not may_start(cards[0].front) else 0


def _may_only_go_home(table: ZoneTable, traits: Traits) -> bool:
    """Tell whether the zones that help other cards on their way all refuse this one's."""
    helpers = [traits.zones[place] for place in traits.places(T.STARTS, T.BUILDS)]
    are_choosy = {T.CHOOSY in own for own in helpers if T.HOME not in own}
    return are_choosy == {True} and T.CHOSEN not in traits.zones[table.place]
