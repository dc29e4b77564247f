"""Black Hole and All in a Row: one chain of neighbours, with no stock."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

import pasyans as p


def ranks_left(played: tuple[p.Card, ...]) -> tuple[int, ...]:
    left = [4] * 13
    for card in played:
        left[card.rank - 1] -= 1
    return tuple(left)


def unevenness(played: tuple[p.Card, ...]) -> int:
    """Weigh the ranks that are left: least when there are as many of each."""
    return 9 * sum([count * count for count in ranks_left(played)])


@lru_cache(maxsize=100_000)
def has_no_chain(left: tuple[int, ...], start: int) -> bool:
    """Tell whether no chain of neighbours from the rank `start` uses each as often as it is `left`.

    A chain is a walk round the circle of ranks. Since 13 is odd, the rank at which it ends fixes
    how often it crosses between each two. No such count may be negative, and the crossings that
    are used must form one stretch.
    """
    for end in (rank for rank in range(13) if left[rank]):
        # How often the walk enters or leaves each rank: the sum of the crossings on its two sides.
        touches = [2 * count + (rank == start) - (rank == end) for rank, count in enumerate(left)]
        king_to_ace = (sum(touches[::2]) - sum(touches[1::2])) // 2
        crossings = list(accumulate(touches, lambda below, both: both - below, initial=king_to_ace))
        if min(crossings) >= 0 and sum(bool(b and not a) for a, b in pairwise(crossings)) <= 1:
            return False
    return True


def hopeless(position: p.Position) -> bool:
    played = position["f1"]
    return not played or has_no_chain(ranks_left(played), played[-1].rank - 1)


@p.variant("black-hole", family="Golf")
def black_hole() -> p.Rules:
    """Advice: take from the fullest fans, and don't use up a rank that you will need as
    a bridge.
    """
    return p.Rules(
        zones=[p.columns(17), p.discards(build=p.up_or_down(wrap=True))],
        deal=p.in_turn(aside={"f1": "AS"}, rest="t"),
        layout=["t1..t6", "t7..t9 f1 t10..t11", "t12..t17"],
        strategy=p.Strategy(
            weigh={"t": lambda cards: 9 * len(cards) ** 2, "f1": unevenness},
            hopeless=hopeless,
        ),
    )


TO_THE_COLUMNS = p.in_turn(rest="t")


def spade_ace_last(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """As in Black Hole the ace of spades is kept back, and here it ends the last column."""
    return TO_THE_COLUMNS(sorted(cards, key=lambda card: card.name == "AS"), names)


@p.variant("all-in-a-row", title="All in a Row", family="Golf")
def all_in_a_row() -> p.Rules:
    """Play all thirteen columns onto the one foundation, which starts with any top card you like.

    After that it takes a column's top card if that is one rank higher or lower than its own, in any
    suit. Ace and king are neighbours. Nothing is built on the columns, and there is no stock.

    Advice: work out the end of the chain as well as its start, as the bottom cards must link up.
    """
    rules = p.rules_of(black_hole).with_zones("f1", empty=p.any_card)
    return rules.but(p.columns(13), deal=spade_ace_last, layout=["t1..t7", "t8..t13 f1"])


@p.variant("binary-star", family="Golf")
def binary_star() -> p.Rules:
    """Advice: keep the two foundations some ranks apart, so that more cards fit."""
    return p.Rules(
        zones=[p.columns(17), p.discards(2, build=p.up_or_down(wrap=True))],
        deck=p.decks(2),
        deal=p.in_turn(aside={"f": "AS KH"}, rest="t"),
        layout=["t1..t9", "t10..t13 f t14..t17"],
    )


@p.variant("take-away", family="Golf")
def take_away() -> p.Rules:
    """Advice: an empty foundation takes anything once, so spend it only when you are stuck."""
    homes = p.discards(6, empty=p.any_card, build=p.up_or_down(wrap=True))
    return p.Rules(zones=[p.columns(4), homes], deal=p.in_turn(rest="t"), layout=["f", "t"])


@p.variant("take-away-8", family="Golf")
def take_away_8() -> p.Rules:
    """Advice: start the foundations on different ranks, so that most cards fit somewhere."""
    return p.rules_of(take_away).but(p.discards(8, empty=p.any_card, build=p.up_or_down(wrap=True)))


@p.variant("dutch-solitaire", family="Golf")
def dutch_solitaire() -> p.Rules:
    """Advice: spread the five foundations over the ranks before you turn the stock."""
    piles = p.columns(6, p.up_or_down(), lift=p.top_card, empty=p.any_card, fan="none")
    return p.Rules(
        zones=[piles, p.discards(5, build=p.up_or_down(wrap=True)), p.stock(), p.waste()],
        deck=p.decks(2),
        deal=p.in_turn("t " * 10, rest="stock", aside={"f": "AC AC AS AS AD"}),
        actions=p.draw(),
        layout=[
            "stock . . t1 . . .",
            "waste t2 f1 . f2 t4 .",
            ". . . f3 . . .",
            ". t3 f4 . f5 t5 .",
            ". . . t6 . . .",
        ],
    )
