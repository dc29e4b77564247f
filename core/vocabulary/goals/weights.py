"""A ready-made measure of how much work a pile still needs."""

from collections.abc import Callable
from math import inf

from ...model.cards import Cards
from ...rules.words import word
from ...rules.zones import Pair


@word
def work(
    *,
    pile: float = 0,
    card: float = 0,
    hidden: float = 0,
    burying: float = 0,
    burying_suit: float = 0,
    gap: float = 0,
    run: Pair | None = None,
    delay: float = 0,
) -> Callable[[Cards], float]:
    """Make a weight for `Strategy.weigh`, from what each of these costs.

    A `pile` that isn't empty; each `card`; each `hidden` card; each card `burying` a lower one,
    or a lower one of its suit (`burying_suit`); and each `gap`, a card that doesn't continue a
    `run`. A `delay` is paid for each rank by which a card is lower than the highest above it.
    """

    def weight(cards: Cards) -> float:
        total = pile + card * len(cards) if cards else 0
        lowest, lowest_of, under = inf, dict[str, int](), None
        for each in cards:
            rank = each.order
            if rank > lowest:
                total += burying
            else:
                lowest = rank
            if rank > lowest_of.get(each.suit, inf):
                total += burying_suit
            else:
                lowest_of[each.suit] = rank
            if not each.face_up:
                total += hidden
            if run and under and not (under.face_up and run(under, each)):
                total += gap
            under = each
        ranks = [each.order for each in cards]
        return total + delay * sum(max(ranks[n:]) - rank for n, rank in enumerate(ranks))

    return weight
