"""Games that fill a square card by card, and score each row and column as a hand."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import isqrt, prod
from operator import itemgetter

import pasyans as p


def square(side: int, *more: p.Zone) -> list[p.Zone]:
    """Places that take one card each for good, and the cards to come."""
    places = p.grid(side, side, lift=None, empty=p.any_card, holds=p.at_most(1))
    beside = [p.stock(at=(side + 0.5, 0)), p.waste(at=(side + 0.5, 1)), *more]
    return [*places, *beside, p.Zone("out", visible=False)]


Line = tuple[p.Card | None, ...]  # the card in each place of a row or a column, if it has one


@cache
def cutter(size: int) -> Callable[[Line], tuple[Line, ...]]:
    """Make a function that cuts a square of so many places into its rows and its columns."""
    side = isqrt(size)
    rows = [slice(n * side, (n + 1) * side) for n in range(side)]
    return itemgetter(*rows, *[slice(n, None, side) for n in range(side)])


def lines(position: p.Position) -> tuple[Line, ...]:
    places = tuple(position.tops("p"))
    return cutter(len(places))(places)


# Each hand's points, by the American and by the English count.
POKER = {
    "royal flush": (100, 30),
    "straight flush": (75, 30),
    "four of a kind": (50, 16),
    "full house": (25, 10),
    "flush": (20, 5),
    "straight": (15, 12),
    "three of a kind": (10, 6),
    "two pairs": (5, 3),
    "pair": (2, 1),
    "nothing": (0, 0),
}
OF_A_KIND = {
    (4,): "four of a kind",
    (2, 3): "full house",
    (3,): "three of a kind",
    (2, 2): "two pairs",
    (2,): "pair",
}
SCORING = p.Option("american", "how the hands are counted", ["american", "english"])


def poker_hand(line: Line) -> str:
    ranks = [card.rank for card in line if card is not None]
    different = set(ranks)
    if len(different) < len(ranks):
        return OF_A_KIND[tuple(sorted([n for n in map(ranks.count, different) if n > 1]))]
    if len(ranks) < 5:
        return "nothing"
    royal = different == {10, p.JACK, p.QUEEN, p.KING, p.ACE}
    straight = royal or max(ranks) - min(ranks) == 4
    if len({card.suit for card in line if card is not None}) > 1:
        return "straight" if straight else "nothing"
    return "royal flush" if royal else "straight flush" if straight else "flush"


@p.variant("poker-squares", family="Others", aliases="Poker Patience", options={"scoring": SCORING})
def poker_squares(scoring: str) -> p.Rules:
    """Score 200 points with ten poker hands: the rows and the columns of a square of 25.

    Cards turn up one by one. Put each in any empty place, where it stays. The game ends when the
    square is full.

    A royal flush scores 100, a straight flush 75, four of a kind 50, a full house 25, a flush 20, a
    straight 15, three of a kind 10, two pairs 5 and a pair 2. In a straight the ace is high or low.
    By the English count they score 30, 30, 16, 10, 5, 12, 6, 3 and 1, and you need 70.

    Advice: give each suit a column for a flush, and collect full houses along the rows.
    """
    count, target = (0, 200) if scoring == "american" else (1, 70)
    points = lru_cache(4096)(lambda line: POKER[poker_hand(line)][count])
    return p.Rules(
        zones=square(5),
        deal=p.in_turn("waste", "<stock> " * 24, rest="<out>"),
        then=p.refill("waste"),
        vars={"score": lambda position: sum(map(points, lines(position)))},
        won=p.reaches(target, when=p.cleared("stock waste")),
        lost=p.cleared("stock waste"),
    )


def runs(ranks: tuple[int, ...]) -> int:
    """A point for each card of each longest run of three or more."""
    for low in ranks[:-2]:  # five cards have room for one such stretch of ranks
        high = low
        while high + 1 in ranks:
            high += 1
        if high - low >= 2:
            return (high - low + 1) * prod(map(ranks.count, range(low, high + 1)))
    return 0


@cache
def for_ranks(*ranks: int) -> int:
    """Count the points for fifteens, pairs and runs, of ranks in rising order."""
    sets = 1  # byte n of this counts the sets of the cards that add up to n
    for rank in ranks:
        sets += sets << 8 * (rank if rank < 10 else 10)
    for_pairs = sum(map(ranks.count, ranks)) - len(ranks)  # a point for each card of each pair
    return 2 * (sets >> 8 * 15 & 255) + for_pairs + runs(ranks)


@lru_cache(maxsize=4096)
def cribbage_hand(line: Line) -> int:
    """Count the points of a row or a column, with the starter after it if that has turned up."""
    ranks = [card.rank for card in line if card is not None]
    ranks.sort()
    points = for_ranks(*ranks)
    if len(ranks) == len(line):
        suits = [card.suit for card in line if card is not None]
        if suits[0] == suits[1] == suits[2] == suits[3]:
            points += suits.count(suits[0])
    return points


def cribbage_score(position: p.Position) -> int:
    starter = position.top("starter")
    if starter is None or not starter.face_up:
        return sum(map(cribbage_hand, lines(position)))
    jacks = [card.suit for card in position.tops("p") if card and card.rank == p.JACK]
    nobs = 2 * jacks.count(starter.suit)  # each lies in a row and in a column
    heels = 2 if starter.rank == p.JACK else 0
    return nobs + heels + sum([cribbage_hand((*line, starter)) for line in lines(position)])


@p.variant("cribbage-squares", family="Others", aliases="Cribbage Square")
def cribbage_squares() -> p.Rules:
    """Score 61 points with eight cribbage hands: the rows and the columns of a square of 16.

    Cards turn up one by one. Put each in any empty place, where it stays. When the square is full
    the starter turns up, and is the fifth card of every hand.

    A hand scores 2 for each pair, and 2 for each set of cards that adds up to 15, with the ace as 1
    and pictures as 10. Each longest run of three or more scores 1 a card, with the ace low. A line
    all of one suit scores 4, or 5 if the starter matches. The jack of the starter's suit scores 1
    in each of its hands, and a jack as the starter scores 2, once.

    Advice: put fives where they meet tens and pictures both ways, and double the cards of a run.
    """
    starter = p.Zone("starter", "reserve", at=(4.5, 3))
    return p.rules_of(poker_squares).but(
        square(4, starter),
        deal=p.in_turn("waste", "<stock> " * 15, "<starter>", rest="<out>"),
        then=[p.refill("waste"), p.when(p.cleared("waste"), p.turn_up("starter"))],
        vars={"score": cribbage_score},
        won=p.reaches(61, when=p.cleared("stock waste")),
    )
