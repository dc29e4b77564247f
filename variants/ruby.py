"""Small and Large Ruby, from I. Konstantinov's article in Nauka i Zhizn, 1986, no. 11."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

import pasyans as p

ROWS = (4, 5, 6, 7, 8, 7, 6, 5, 4)
STEP_X, STEP_Y = 0.6, 0.62  # less than a card, so that neighbours overlap at their corners
FIGURE = p.figure(
    *ROWS,
    free_corners=2,
    spacing=(2 * STEP_X, STEP_Y),
    at=(0, 1.15),
    lift=p.up_or_down(p.same_suit),
    build=p.up_or_down(p.same_suit),
    takes_runs=True,
    holds=p.series,
    fan="right",
)

PUZZLE_1986 = p.Puzzle(
    "Win in 53 moves. The 1986 article fixes 24 of the cards; this project chose the other 28 so "
    "that 53 is the true minimum.",
    dict(
        zip(
            [place.name for place in FIGURE],
            """
                    TC  TH  3S  7D
                  QC  8C  6S  9D  KD
                QD  4C  2S  5S  2C  AC
              JS  9S  6C  8H  2H  JH  9H
            TS  4S  KC  7C  4D  6D  AD  KS
              QH  2D  7S  QS  TD  JC  5C
                4H  AS  6H  7H  5H  3D
                  AH  3C  JD  8D  8S
                    5D  KH  3H  9C
            """.split(),  # noqa: SIM905
            strict=True,
        )
    ),
)


@lru_cache(maxsize=1024)
def breaks(cards: tuple[p.Card, ...]) -> list[int]:
    """How often a series must be split, for each rank at which its suit's foundations may meet."""
    rising = cards[1].rank > cards[0].rank
    links = [min(under.rank, card.rank) for under, card in pairwise(cards)]
    return [sum(low >= meet if rising else low <= meet for low in links) for meet in range(14)]


def fewest_moves(position: p.Position) -> int:
    """One move empties each place, and one more is spent on each split of a series."""
    places = list(filter(None, position.piles("p")))
    by_suit: dict[str, list[list[int]]] = {}
    for cards in places:
        if len(cards) > 1:
            by_suit.setdefault(cards[0].suit, []).append(breaks(cards))
    moves = len(places)
    for suit, rows in by_suit.items():
        number = "CDHS".index(suit) + 1
        lowest, highest = len(position[f"a{number}"]), 13 - len(position[f"k{number}"])
        moves += min(list(map(sum, zip(*rows, strict=True)))[lowest : highest + 1])
    return moves


def series_weight(cards: tuple[p.Card, ...]) -> int:
    """A series goes home soonest if its high cards fall, and its low cards rise."""
    rising = len(cards) > 1 and cards[1].rank > cards[0].rank
    astray = sum(card.rank > 7 if rising else card.rank < 7 for card in cards)
    return 3 + len(cards) + astray * (len(cards) > 1) if cards else 0


def ruby(decks: int, *more: p.Zone, **rules: Any) -> p.Rules:
    aces = p.foundations(4 * decks, p.ACE, p.up(p.same_suit), prefix="a", takes_runs=True)
    kings = p.foundations(4 * decks, p.KING, p.down(p.same_suit), prefix="k", takes_runs=True)
    # Eight foundations lie above the figure, and eight more below it.
    spots = [(n % 8 * 2 * STEP_X, n // 8 * (2.3 + 8 * STEP_Y)) for n in range(8 * decks)]
    homes = [zone.but(at=spot) for zone, spot in zip(aces + kings, spots, strict=True)]
    return p.Rules(zones=[FIGURE, homes, more], deck=p.decks(decks), **rules)


@p.variant("small-ruby", family="Ruby", puzzles={"1986": PUZZLE_1986})
def small_ruby() -> p.Rules:
    """Clear the figure. Each suit has two foundations: one builds up from the ace, the other down
    from the king, and they may meet anywhere. Cards stay on them.

    Cards touch at their corners, and a corner is free when no card lies beyond it. A card with two
    free corners may move. It may go to a foundation, or onto a place that has a free corner and
    whose top card is its neighbour in rank and of its suit. No card goes into an empty place.

    That makes a series, which runs all up or all down, and doesn't wrap from king to ace. A series
    moves whole or in part, and keeps its order: a rising one can go to an ace pile, a falling one
    to a king pile. The cards laid on a place may leave while it has one free corner; its bottom
    card needs two.

    In the browser, a white card has enough free corners to move. A grey one hasn't yet, but with
    one free corner it can already take a card.

    Advice: build low cards upwards and high cards downwards, so that each series goes home whole.
    """
    strategy = p.Strategy(
        weigh={"p": series_weight}, safe=p.whole_pile, bound=fewest_moves, safe_is_short=True
    )
    return ruby(1, deal=p.in_turn("p"), strategy=strategy)


def suits_apart(start: p.Position) -> Iterator[bool]:
    """Prove a loss where the stock keeps the figure full, by playing each suit apart.

    While the stock lasts, only the places of the rim can be emptied, and each of its cards needs
    one. That room is all that ties one suit to another. So it is enough to list the layouts of each
    suit, where a search of the game tries all their combinations.

    Before each card, the suits must leave a place free between them. A layout is dropped if it
    takes too much room even beside the smallest of each other suit. What a suit does in a real
    game is never dropped, so if no layout is left, the card can't be drawn.
    """
    piles = start.piles("p a k")
    is_sorted = all(card.face_up and card.suit == pile[0].suit for pile in piles for card in pile)
    if start.empty("p") or not is_sorted:  # as on a board
        return
    figure = OneSuit(start)
    layouts = {suit: [figure.alone(start, suit)] for suit in "CDHS"}
    changed = list(layouts)
    for card in reversed(start["stock"]):
        for suit in changed:
            yield from figure.add_all_that_follow(layouts[suit])
        least = {suit: min(map(figure.room, found)) for suit, found in layouts.items()}
        spare = len(figure.rim) - 1 - sum(least.values())
        if spare < 0:
            yield True
            return
        for suit, found in layouts.items():
            layouts[suit] = [each for each in found if figure.room(each) <= least[suit] + spare]
        layouts[card.suit] = [figure.with_card(each, card) for each in layouts[card.suit]]
        changed = [card.suit]


class OneSuit:
    """Plays layouts: positions with one suit's cards, and a face-down `blank` in other places."""

    def __init__(self, start: p.Position) -> None:
        setup = p.setup_of(start)
        spots = {name: setup.layout.zones[name] for name in start.names("p")}
        is_free = {name: len(spot.cover) in spot.clears for name, spot in spots.items()}
        self.rim = [name for name in spots if is_free[name] and not start.covered(name)]
        # The places of each of these are alike while the figure is full.
        self.groups = [" ".join(self.rim), " ".join(spots.keys() - self.rim), "a", "k"]
        self.blank = (setup.deck[0].back,)

    def alone(self, start: p.Position, suit: str) -> p.Position:
        others = [name for name in start.names("p") if start[name][0].suit != suit]
        return start.replaced(dict.fromkeys(others, self.blank))

    def with_card(self, layout: p.Position, card: p.Card) -> p.Position:
        place = next(name for name in self.rim if layout[name] == self.blank)
        return layout.replaced({place: [card.turned(up=True)]})

    def room(self, layout: p.Position) -> int:
        """Count the places of the rim that a layout takes."""
        return len(self.rim) - len(layout.face_down(self.groups[0]))

    def add_all_that_follow(self, layouts: list[p.Position]) -> Iterator[bool]:
        seen = set(map(self.key, layouts))
        for layout in layouts:  # which grows meanwhile
            yield False
            for move in layout.legal_moves():
                after = layout.apply(layout.own_effects(move))
                if move.source in self.rim and not after.count(move.source):
                    after = after.replaced({move.source: self.blank})
                if (key := self.key(after)) not in seen:
                    seen.add(key)
                    layouts.append(after)

    def key(self, layout: p.Position) -> tuple[tuple[p.Cards, ...], ...]:
        return tuple([tuple(sorted(layout.piles(zones), key=hash)) for zones in self.groups])


REFILL = p.Option("on-demand", "when the reserve fills the empty places", ["on-demand", "at-once"])


@p.variant("large-ruby", family="Ruby", options={"refill": REFILL})
def large_ruby(refill: str) -> p.Rules:
    """Small Ruby with two decks: 52 cards make the figure, and 52 wait face down in the reserve
    (the stock). Bring all 104 home. Each suit has two foundations that build up from the ace, and
    two that build down from the king.

    Cards touch at their corners, and a corner is free when no card lies beyond it. A card with two
    free corners may go to a foundation, or onto a place that has a free corner and whose top card
    is its neighbour in rank and of its suit. That makes a series, which runs all up or all down,
    and moves whole or in part. The cards laid on a place may leave while it has one free corner;
    its bottom card needs two.

    In the browser, a white card has enough free corners to move. A grey one hasn't yet, but with
    one free corner it can already take a card.

    Deal whenever you choose: in the browser, click the reserve. That fills every empty place from
    it, from the top row on. If the option Refill is "at once", it happens after every move instead.

    Advice: clear as much as you can before you deal, and dig for the aces and kings.
    """
    at_once = refill == "at-once"
    return ruby(
        2,
        p.stock(at=(0, 1.3)),
        deal=p.in_turn("p", rest="stock"),
        actions=[] if at_once else [p.deal_to("p", gaps=True)],
        then=[p.refill("p")] if at_once else [],
        strategy=p.Strategy(
            weigh={"p": p.work(pile=6, card=1), "stock": p.work(card=7)},
            alike="a k",
            refute=suits_apart if at_once else None,
        ),
    )
