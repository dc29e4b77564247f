"""Golf."""

from itertools import chain

import pasyans as p


def short_of_bridges(position: p.Position) -> bool:
    """Each card in the columns needs a card of its own to follow, one rank away."""
    left = [0] * 15
    for card in chain(*position.piles("t")):
        left[card.rank] += 1
    free = left.copy()
    for card in position["stock"] + position["f1"][-1:]:
        free[card.rank] += 1
    for rank in range(p.ACE, p.KING + 1):
        if (short := left[rank] - free[rank - 1]) > 0:
            free[rank + 1] -= short
    return min(free) < 0


@p.variant("golf")
def golf() -> p.Rules:
    """Clear the seven columns onto the one foundation.

    It takes a column's top card if that is one rank higher or lower than its own, in any suit. A
    queen may go on a king, but ace and king are not neighbours. Nothing is built on the columns.

    Deal turns the stock's next card onto the foundation. There is one pass.

    Advice: look for the longest chain before you play, and save twos and queens for aces and kings.
    """
    return p.Rules(
        zones=[p.columns(7), p.stock(), p.Zone("f1", "foundation", build=p.up_or_down())],
        deal=p.in_turn("t " * 5, "f1", rest="stock"),
        actions=[p.draw(to="f1")],
        won=p.cleared("t"),
        layout=["stock f1", "t"],
        strategy=p.Strategy(
            weigh={"t": p.work(card=3), "stock": p.work(card=-3)},
            hopeless=short_of_bridges,
            matters={"f1": lambda cards: cards and cards[-1].rank},
            alike="t",
        ),
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [golf]
