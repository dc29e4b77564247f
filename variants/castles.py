"""Open games whose only room to move is an empty row."""

from collections.abc import Sequence
from itertools import cycle

import pasyans as p

from .common import BASE_CHOSEN


def wings(height: int) -> list[str]:
    """A layout of so many rows on each side of the four foundations."""
    middle = ["f1", "f2", "f3", "f4", "."]
    return [f"t{n + 1} . . . {middle[n]} t{n + 1 + height} . . ." for n in range(height)]


@p.variant("streets-and-alleys", title="Streets and Alleys", family="Castles")
def streets_and_alleys() -> p.Rules:
    """Advice: empty a row before all else, and keep the foundations level."""
    rows = p.columns(8, p.down(), empty=p.any_card, run_if=p.supermove, fan="right")
    return p.Rules(
        zones=[rows, p.foundations()],
        deal=p.in_turn(rest="t"),
        layout=wings(4),
    )


@p.variant("beleaguered-castle", family="Castles", aliases=["Laying Siege", "Sham Battle"])
def beleaguered_castle() -> p.Rules:
    """Advice: find the row that you can empty before you move, and don't let one suit run ahead."""
    return p.rules_of(streets_and_alleys).but(deal=p.in_turn(rest="t", aside={"f": "A*"}))


def sending_home(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """Citadel's deal: a card that can go home does, and its row misses that turn."""
    homes = {card.suit: [card] for card in cards if card.rank == p.ACE}
    rows: dict[str, list[p.Card]] = {name: [] for name in names("t")}
    for card, row in zip([card for card in cards if card.rank != p.ACE], cycle(rows.values())):
        home = homes[card.suit]
        (home if card.rank == home[-1].rank + 1 else row).append(card)
    return rows | {name: homes[suit] for name, suit in zip(names("f"), "CDHS", strict=True)}


@p.variant("citadel", family="Castles")
def citadel() -> p.Rules:
    """Move all the cards home. The aces start there, and each builds up in its suit. A card that
    fits there as it is dealt goes home at once, so some rows start short.

    Eight rows lie face up, and the uncovered card of each is free. Rows build down in any suit, and
    an empty one takes any card. Cards move one at a time, but a run moves at once if the empty rows
    could carry it card by card. A card never leaves a foundation.

    Advice: start with the shortest row, since an empty one is the key to the rest.
    """
    return p.rules_of(streets_and_alleys).but(deal=sending_home)


@p.variant("fortress", family="Castles")
def fortress() -> p.Rules:
    """Advice: moving a run card by card turns it round, so you can gather a suit in one row."""
    rows = p.columns(10, p.up_or_down(p.same_suit), lift=p.top_card, empty=p.any_card, fan="right")
    return p.Rules(
        zones=[rows, p.foundations()],
        deal=p.in_turn(rest="t"),
        layout=wings(5),
    )


@p.variant("chessboard", family="Castles")
def chessboard() -> p.Rules:
    """Advice: build on the rows first, and then choose a base rank whose four cards are within
    reach.
    """
    rules = p.rules_of(fortress).with_zones("t", build=p.up_or_down(p.same_suit, wrap=True))
    return rules.but(p.foundations(base="chosen"))


COLUMNS = p.Option(12, "how many columns there are; the books have 13", [12, 13])


@p.variant("bisley", family="Castles", options={"columns": COLUMNS})
def bisley(columns: int) -> p.Rules:
    """Move all the cards home. Each suit has two foundations: one builds up from the ace, which
    starts there, and the other down from the king. They may meet at any rank.

    Advice: a column's last card is still a place to build on, so don't hurry it home.
    """
    kings = p.foundations(4, p.KING, p.down(p.same_suit), first=5)
    tableau = p.columns(columns, p.up_or_down(p.same_suit), lift=p.top_card)
    return p.Rules(
        zones=[tableau, p.foundations(), kings],
        deal=p.in_turn("t5..t13" if columns == 13 else "", rest="t", aside={"f1..f4": "A*"}),
        layout=["f", "t1..t6", f"t7..t{columns}"],
    )


@p.variant("bastion", family="Castles")
def bastion() -> p.Rules:
    """Advice: the cells start full, so look first for where their cards can go."""
    deal = p.in_turn("t " * 5, "c")
    return p.rules_of(fortress).but(p.cells(2), deal=deal, layout=[*wings(5), "c"])


@p.variant("ten-by-one", title="Ten by One", family="Castles")
def ten_by_one() -> p.Rules:
    """Advice: use the cell to turn a run round, and never leave a card in it for long."""
    return p.rules_of(bastion).but(p.cells(1), deal=p.in_turn(rest="t"))


@p.variant("castles-end", family="Castles")
def castles_end() -> p.Rules:
    """Advice: choose the base rank by which cards above it lie near the ends of the rows."""
    rules = p.rules_of(chessboard).with_zones(
        "t", build=p.up_or_down(p.alternating, wrap=True), enter_if=BASE_CHOSEN
    )
    return rules.but(p.reserves(2), deal=p.in_turn("t " * 5, "r"), layout=[*wings(5), "r"])


@p.variant("castle-of-indolence", title="Castle of Indolence", family="Castles")
def castle_of_indolence() -> p.Rules:
    """Advice: half the cards are in the reserves, so draw them down evenly."""
    rows = p.columns(8, p.down(), lift=p.top_card, empty=p.any_card, fan="right")
    return p.Rules(
        zones=[rows, p.reserves(4), p.foundations(8, build=p.up(), suits="")],
        deck=p.decks(2),
        deal=p.in_turn("r " * 13, rest="t"),
        layout=["r", *(f"t{n} . . . f{n} f{n + 4} t{n + 4} . . ." for n in range(1, 5))],
    )


@p.variant("double-bisley", family="Castles")
def double_bisley() -> p.Rules:
    """Advice: with two of each card, give the foundations the one that uncovers more."""
    columns = p.columns(24, p.up_or_down(p.same_suit), lift=p.top_card)
    return p.Rules(
        zones=[columns, p.foundations(8), p.foundations(8, p.KING, p.down(p.same_suit), first=9)],
        deck=p.decks(2),
        deal=p.in_turn(rest="t", aside={"f1..f8": "A*"}),
        layout=["f1..f8", "f9..f16", "t1..t12", "t13..t24"],
    )
