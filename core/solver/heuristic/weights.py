"""The heuristic: how much work a position still needs. It steers a search, and proves nothing."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from attrs import evolve, frozen

from ...engine.tables import PairTable
from ...model.cards import Cards
from ...model.deck import Deck, Pile
from ...model.position import Position
from ...model.values import Value
from ...rules.words import made_by
from ...vocabulary.deals.stocks import REDEALS
from ...vocabulary.goals.weights import work
from ..traits.reading import Traits
from ..traits.trait import T
from .tables import ONE_MOVE, Work

HEAVY = 2.5  # times their usual weight
PileWeight = Callable[[Pile], int]  # in which a move counts as ONE_MOVE


@frozen
class Heuristic:
    """The weight of each zone's pile, an `estimate` for the rest, and the worth of `variables`.

    It `weighs_changes` if any move may change one of those variables.
    A game goes through stages as the redeals and the cards in `stocks` are spent.
    """

    piles: tuple[PileWeight | None, ...]
    estimate: Callable[[Position], float] | None
    variables: Mapping[str, float]
    weighs_changes: bool
    stocks: tuple[int, ...]

    def of_variables(self, values: Mapping[str, Value]) -> float:
        return sum(worth * _number(values.get(name)) for name, worth in self.variables.items())

    def stage_of(self, values: Mapping[str, Value]) -> int:
        return 1000 * max(min(_number(values.get(REDEALS)), 1000), 0)


def heuristic_of(
    traits: Traits,
    weights: Mapping[str, Callable[[Cards], float]],
    ranks: Sequence[int] | None = None,
    estimate: Callable[[Position], float] | None = None,
    variables: Mapping[str, float] | None = None,
) -> Heuristic:
    """`work` judges what buries what by the `ranks` of the deck's faces; by default their order."""
    referee, draw = traits.referee, traits.draw
    deck = referee.deck
    piles: list[PileWeight | None] = [None] * len(referee.zones)
    for zones, weight in weights.items():
        tabled = _of_pile(weight, deck, ranks)
        for place in referee.places[zones]:
            piles[place] = tabled
    stocks = "" if draw and draw.endless else " ".join(referee.declared.of_kind("stock"))
    declared = referee.rules.variables.items()
    changing = {name for name, each in declared if each.counts or callable(each.start)}
    weighs_changes = not changing.isdisjoint(variables or {})
    return Heuristic(
        tuple(piles), estimate, variables or {}, weighs_changes, referee.places[stocks]
    )


def with_heavy(heuristic: Heuristic, traits: Traits, kind: str) -> Heuristic:
    """Make the zones of one kind count for more."""
    zones = zip(traits.referee.rules.zones, heuristic.piles, strict=True)
    heavy = cache(lambda weight: lambda pile: round(HEAVY * weight(pile)))
    piles = [heavy(weight) if weight and zone.kind == kind else weight for zone, weight in zones]
    return evolve(heuristic, piles=tuple(piles))


def preferring_base(heuristic: Heuristic, traits: Traits, base: int) -> Heuristic:
    """Make any other base rank look so bad that a search tries it last."""
    cards, homes = traits.referee.deck.by_code, traits.places(T.SETS_BASE)

    def other_base(pile: Pile) -> int:
        return 1000 * ONE_MOVE if pile and cards[pile[0]].rank != base else 0

    piles = [other_base if place in homes else old for place, old in enumerate(heuristic.piles)]
    return evolve(heuristic, piles=tuple(piles))


def _of_pile(
    weight: Callable[[Cards], float], deck: Deck, ranks: Sequence[int] | None
) -> PileWeight:
    costs = made_by(weight, work)
    if costs is None:
        return lambda pile: round(ONE_MOVE * weight(deck.unpack(pile)))
    suits = sorted({card.suit for card in deck.faces})
    run = PairTable(costs["run"], deck) if costs["run"] else None
    by_rank = _by_code(ranks or [card.order for card in deck.faces])
    return Work(costs, by_rank, _by_code([suits.index(c.suit) for c in deck.faces]), run).weight


def _by_code(by_face: Sequence[int]) -> bytes:
    return bytes(by_face).ljust(128, b"\0") * 2


def _number(value: Value | None) -> int:
    return value if isinstance(value, int) else 0
