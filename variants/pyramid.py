"""Pyramid, and the other games of pairs that add up to 13."""

from functools import lru_cache
from itertools import combinations, permutations

import pasyans as p

THIRTEEN, DISCARDED = p.adds_up(13), p.discard_pair("f1")
KING_ALONE = p.because(p.message("only a king goes alone"))(p.only(p.KING))
SPOTS = [(row, column) for row in range(7) for column in range(row + 1)]
OVER = {  # pairs of places, where the first can't be used until the second has gone
    (a, b)
    for (a, (row, column)), (b, (lower, across)) in permutations(enumerate(SPOTS), 2)
    if 0 <= across - column <= lower - row
}


@lru_cache(maxsize=4096)
def can_pair(ours: tuple[int, ...], theirs: tuple[int, ...], pairs: int) -> bool:
    """Tell whether two sets of places make so many pairs, with no card over its partner."""
    return any(
        OVER.isdisjoint([*zip(some, others, strict=True), *zip(others, some, strict=True)])
        for some in combinations(ours, pairs)
        for others in permutations(theirs, pairs)
    )


def short_of_partners(position: p.Position) -> bool:
    """Cards with no partner in the stock must pair up, and none with one that lies over it."""
    piles, places = position.piles("p"), [tuple[int, ...]()] * (p.KING + 1)
    for place, pile in enumerate(piles):
        if pile:
            places[pile[0].rank] += (place,)
    spare = [card.rank for card in position["stock"] + position["waste"]]
    for rank in range(p.ACE, 7):
        pairs = len(places[rank]) - spare.count(13 - rank)
        if pairs > 0 and not can_pair(places[rank], places[13 - rank], pairs):
            # On a board, the pyramid might have holes, or a place several cards.
            return all(len(piles[b]) <= len(piles[a]) <= 1 for a, b in OVER)
    return False


@p.variant(
    "pyramid",
    family="Pairs and discards",
    aliases="Pile of 28",
    options={
        "rules": p.Option(
            "usual",
            "under microsoft, the stock's top card is face up and may be used",
            ["usual", "microsoft"],
            added=True,
        )
    },
)
def pyramid(rules: str) -> p.Rules:
    """Advice: pair within the pyramid first, and beware of a card whose partners all lie
    under it.
    """
    usual = p.Rules(
        zones=[
            p.figure(1, 2, 3, 4, 5, 6, 7, build=THIRTEEN, arrival=DISCARDED),
            p.stock(at=(0, 0)),
            p.waste(build=THIRTEEN, arrival=DISCARDED, at=(1, 0)),
            p.discards(takes=KING_ALONE, at=(6, 0)),
        ],
        deal=p.in_turn("p", rest="stock"),
        actions=[p.draw(redeals=2)],
        won=p.cleared("p"),
        strategy=p.Strategy(
            hopeless=short_of_partners,
            safe=lambda position, move: True,  # a king, which only ever blocks
        ),
    )
    if rules == "usual":
        return usual
    stock = p.stock(lift=p.top_card, build=THIRTEEN, arrival=DISCARDED, at=(0, 0))
    return usual.but(stock, after_deal=p.turn_up("stock"), then=p.turn_up("stock"))


@p.variant("giza", family="Pairs and discards")
def giza() -> p.Rules:
    """Advice: find the cards that lie over their own partners, and keep other partners
    for those.
    """
    columns = p.columns(8, THIRTEEN, lift=p.top_card, arrival=DISCARDED)
    deal = p.in_turn("t t t p")
    return p.rules_of(pyramid).but(columns, without="stock waste", deal=deal, actions=[], won=None)


@p.variant("thirteens", family="Pairs and discards", aliases="Simple Addition")
def thirteens() -> p.Rules:
    """Advice: no pair can spoil another, so take each one as you see it."""
    return p.Rules(
        zones=[
            p.grid(2, 5, build=THIRTEEN, arrival=p.discard_pair("f1", refill="stock")),
            p.stock(at=(5.5, 0)),
            p.discards(takes=KING_ALONE, at=(5.5, 1)),
        ],
        deal=p.in_turn("p", rest="stock"),
        then=p.refill("p"),
    )


@p.variant("neighbour", family="Pairs and discards", aliases="Neighbor")
def neighbour() -> p.Rules:
    """Advice: a king shifts all the later cards by one place, so keep it until that makes
    a pair.
    """
    square = p.grid(5, 5, enter_if=p.touching, build=THIRTEEN, arrival=DISCARDED)
    return p.rules_of(thirteens).but(square, then=p.close_gaps("p", "stock"))


def open_stock(places: list[p.Zone], deal: p.Deal, *, redeals: int, row: int) -> p.Rules:
    """Make a game in which all cards must go, and the stock's top card may be paired too."""
    home = p.discards(takes=KING_ALONE, at=(6, row))
    return p.Rules(
        zones=[places, p.stock(at=(0, row)), p.waste(at=(1, row)), home],
        deal=deal,
        actions=p.draw(redeals=redeals),
        then=p.turn_up("p stock"),
        after_deal=p.turn_up("stock"),
    ).with_zones("p stock waste", build=THIRTEEN, arrival=DISCARDED)


@p.variant("triangle", family="Pairs and discards")
def triangle() -> p.Rules:
    """Advice: only one card is free at first, so count what the stock still holds for the next
    rows.
    """
    deal = p.in_turn("p waste", rest="stock")
    return open_stock(p.figure(7, 6, 5, 4, 3, 2, 1), deal, redeals=2, row=3)


@p.variant("pyramid-thirteen", family="Pairs and discards", aliases="Thirteen")
def pyramid_thirteen() -> p.Rules:
    """Advice: prefer the pair that turns up a card of the pyramid."""
    deal = p.in_turn("<p1..p21> p22..p28 waste", rest="stock")
    return open_stock(p.figure(1, 2, 3, 4, 5, 6, 7), deal, redeals=0, row=0)


@p.variant("pharaohs", family="Pairs and discards", aliases="Three Pharaohs")
def pharaohs() -> p.Rules:
    """Advice: every card is in sight, so check that no card covers all its partners."""
    small = p.figure(1, 2, prefix="a", at=(5.5, 0))
    large = p.figure(*range(1, 8), prefix="b", at=(0, 0.5))
    middling = p.figure(*range(1, 7), prefix="c", at=(7, 1))
    home = p.discards(takes=KING_ALONE, at=(12, 0))
    rules = p.Rules(zones=[small, large, middling, home], deal=p.in_turn("a b c"))
    return rules.with_zones("a b c", build=THIRTEEN, arrival=DISCARDED)


@p.variant("baroness", family="Pairs and discards", aliases="Five Piles")
def baroness() -> p.Rules:
    """Advice: use an empty column to uncover a card whose partner is in sight."""
    columns = p.columns(5, THIRTEEN, lift=p.top_card, empty=p.any_card, arrival=DISCARDED)
    spare = p.reserves(2, build=THIRTEEN, arrival=DISCARDED)
    return p.Rules(
        zones=[columns, spare, p.stock(), p.discards(takes=KING_ALONE)],
        deal=p.in_turn("t", rest="stock"),
        actions=p.deal_rounds("t", last="t r"),
        layout=["stock r . f1", "t"],
    )
