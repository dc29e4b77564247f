"""A position's *mark*: one integer that says which position it is, and how promising.

It is the sum of a mark for each pile, so a move changes only two terms, and piles in another order
give the same sum. The low bits are the weight. The rest are a 96-bit hash: the chance that two of
a million positions share one is below 10⁻¹⁶.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from hashlib import blake2b
from operator import getitem

from ..cache import Cache
from ..engine.referee import Referee
from ..model.cards import Cards
from ..model.deck import Deck, Pile
from ..model.effects import Value
from ..model.position import Position
from ..rules.words import made_by
from ..vocabulary.outcomes import cleared
from ..vocabulary.weights import work
from .symmetry import Sets

WEIGHT_BITS = 48
WEIGHT = (1 << WEIGHT_BITS) - 1
NO_WEIGHT = 1 << WEIGHT_BITS - 1  # the middle, since weights may be negative
ONE_MOVE = 64  # what a weight of 1 comes to
CACHED_PILES = 50_000

Weight = Callable[[Cards], float]
Part = Callable[[Cards], Hashable]


class Marks:
    """An `exact` mark ignores what the strategy says about which parts of a pile matter."""

    def __init__(self, referee: Referee, alike: Sets, *, exact: bool) -> None:
        strategy, places = referee.rules.strategy, referee.places
        weigh = strategy.weigh or ({} if strategy.estimate else _usual_weights(referee))
        matters = {} if exact else strategy.matters
        weights = {place: rule for zones, rule in weigh.items() for place in places[zones]}
        parts = {place: rule for zones, rule in matters.items() for place in places[zones]}
        first = {place: members[0] for members in alike for place in members}
        table = cache(_table)
        self.piles = [
            table(referee.deck, first.get(place, place), parts.get(place), weights.get(place))
            for place in range(len(referee.rules.zones))
        ]
        self._variables = Cache(partial(_of_variables, strategy.ignore))

    def of(self, position: Position) -> int:
        return sum(map(getitem, self.piles, position.packed), self._variables[position.variables])

    def key(self, position: Position) -> int:
        """The same for positions that differ only in what makes no difference."""
        return self.of(position) >> WEIGHT_BITS


def _usual_weights(referee: Referee) -> dict[str, Weight]:
    """For a game that gives none: cards should leave the zones that a win needs empty."""
    if goal := made_by(referee.rules.won, cleared):
        return {goal["zones"]: work(pile=4, card=4, hidden=2)}
    away = " ".join(zone.name for zone in referee.rules.zones if zone.kind != "foundation")
    if not any(referee.is_home):
        return {away: work(pile=4, hidden=4)}
    return {away: work(pile=2, card=4, hidden=2, burying=2, burying_suit=2)}


def _table(deck: Deck, place: int, part: Part | None, weigh: Weight | None) -> Cache[Pile, int]:
    hashes: Cache[Hashable, int] = Cache(lambda piece: _hash(place, piece), CACHED_PILES)

    def mark(pile: Pile) -> int:
        cards = deck.unpack(pile)
        name = hashes[part(cards)] if part else _hash(place, pile)
        return name + round(ONE_MOVE * weigh(cards)) if weigh else name

    return Cache(mark, CACHED_PILES)


def _of_variables(ignore: Sequence[str], variables: tuple[tuple[str, Value], ...]) -> int:
    return _hash(-1, [item for item in variables if item[0] not in ignore]) + NO_WEIGHT


def _hash(place: int, value: object) -> int:
    digest = blake2b(b"%d:%a" % (place, value), digest_size=12).digest()
    return int.from_bytes(digest) << WEIGHT_BITS
