"""FreeCell, and the other games with cells."""

from collections.abc import Sequence

import pasyans as p

OPTIONS = {
    "cells": p.Option(4, "how many cells there are", range(9)),
    "columns": p.Option(8, "how many columns there are", range(4, 11)),
    "autoplay": p.Option(False, "after each move, send home every card that is safe"),
}
AUTOPLAY = {"autoplay": OPTIONS["autoplay"]}
ACROSS = p.in_turn(rest="t")
HOME_THEN_ACROSS = p.in_turn("f1..f3", rest="t", by_suit="f")
ALTERNATING_WEIGHTS = {"card": 1.3, "pile": 0.5, "burying": 0.3, "delay": 0.06, "gap": 0.6}
IN_SUIT_WEIGHTS = {"card": 3, "pile": 1, "burying": 0.5, "burying_suit": 2, "gap": 1}
SAFE = p.any_of(p.moving(p.only(p.ACE, 2)), p.not_needed)


def with_cells(
    columns: list[p.Zone], cells: int, deal: p.Deal, autoplay: bool, **weights: float
) -> p.Rules:
    """Make a game of columns, cells and foundations. The `weights` are those of `work`."""
    weigh = {"t": p.work(run=columns[0].build, **weights)}
    weigh |= {"c": p.work(card=weights["card"] * 1.5)} if cells else {}
    return p.Rules(
        zones=[columns, p.cells(cells), p.foundations()],
        deal=deal,
        then=[p.send_home(SAFE)] if autoplay else [],
        layout=["f", "c", "t"] if cells + 4 > len(columns) + 2 else [],
        strategy=p.Strategy(weigh=weigh, alike=" ".join(weigh)),
    )


@p.variant("freecell", title="FreeCell", family="FreeCell", options=OPTIONS)
def freecell(cells: int, columns: int, autoplay: bool) -> p.Rules:
    """A run moves at once if it is at most (free cells + 1) × 2^(empty columns) cards long, or half
    of that onto an empty column.

    Advice: cells are the scarce resource. An empty column is worth more than a cell, so don't spend
    it on one card. Uncover aces and twos first. Kings belong in empty columns.
    """
    tableau = p.columns(columns, p.down(p.alternating), empty=p.any_card, run_if=p.supermove)
    return with_cells(tableau, cells, ACROSS, autoplay, **ALTERNATING_WEIGHTS)


@p.variant("bakers-game", title="Baker's Game", family="FreeCell", options=OPTIONS)
def bakers_game(cells: int, columns: int, autoplay: bool) -> p.Rules:
    """Advice: each card has only one card to lie on, so plan how a cell will empty before you fill
    it.
    """
    tableau = p.columns(columns, p.down(p.same_suit), empty=p.any_card, run_if=p.supermove)
    return with_cells(tableau, cells, ACROSS, autoplay, **IN_SUIT_WEIGHTS)


@p.variant("eight-off", family="FreeCell", options=AUTOPLAY)
def eight_off(autoplay: bool) -> p.Rules:
    """Advice: an empty column is of use only when a king can be reached."""
    tableau = p.columns(8, p.down(p.same_suit), empty=p.only(p.KING), run_if=p.supermove)
    return with_cells(tableau, 8, p.in_turn("t " * 6, "c1 c3 c5 c7"), autoplay, **IN_SUIT_WEIGHTS)


@p.variant(
    "seahaven", title="Seahaven Towers", family="FreeCell", aliases="Towers", options=AUTOPLAY
)
def seahaven(autoplay: bool) -> p.Rules:
    """Advice: don't build a long run on top of a lower card of the same suit."""
    tableau = p.columns(10, p.down(p.same_suit), empty=p.only(p.KING), run_if=p.supermove)
    return with_cells(tableau, 4, p.in_turn("t " * 5, "c2 c3"), autoplay, **IN_SUIT_WEIGHTS)


@p.variant("forecell", title="ForeCell", family="FreeCell")
def forecell() -> p.Rules:
    """Advice: empty the cells first. An empty column is no help until a king is free."""
    rules = p.rules_of(freecell).with_zones("t", empty=p.only(p.KING))
    return rules.but(deal=p.in_turn("t " * 6, "c"))


@p.variant("double-freecell", title="Double FreeCell", family="FreeCell")
def double_freecell() -> p.Rules:
    """Move two decks home. Each of the four foundations starts with an ace, builds up in its suit
    to the king, and then goes on from the second ace to the second king.

    Advice: the second set of low cards must wait for the first kings, so keep them out of cells.
    """
    return p.rules_of(freecell, cells=6, columns=10).but(
        p.foundations(build=p.up(p.same_suit, wrap=True)),
        deck=p.decks(2),
        deal=p.in_turn(rest="t", aside={"f": "A*"}),
    )


def first_rank_first(cards: Sequence[p.Card]) -> list[p.Card]:
    """Bring all the cards of the first card's rank to the front of the deck."""
    return sorted(cards, key=lambda card: card.rank != cards[0].rank)


def beak_first(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """Penguin's deal: three of the first card's rank go home, and the fourth starts the columns."""
    return HOME_THEN_ACROSS(first_rank_first(cards), names)


@p.variant("penguin", family="FreeCell", aliases="Beak and Flipper")
def penguin() -> p.Rules:
    """Move all the cards home. The bottom card of the first column, the beak, sets the base rank,
    and the other three of that rank start at home. Each foundation builds up in its suit from that
    rank, going round from king to ace. A card never leaves a foundation.

    Seven columns build down in suit, going round from ace to king, and a run of any length may
    move. Only the rank just below the beak's starts an empty column. Each of the seven cells, the
    flipper, holds any one card.

    Advice: free the beak early, since its whole suit waits for it.
    """
    rules = p.rules_of("agnes-bernauer").with_zones("t", build=p.down(p.same_suit, wrap=True))
    layout = ["f", "c", "t"]
    return rules.but(p.cells(7), without="stock r", deal=beak_first, actions=[], layout=layout)


@p.variant("stalactites", family="FreeCell", aliases=["Grampus", "Old Mole"])
def stalactites() -> p.Rules:
    """Advice: plan the whole order before you move, and fill a cell only if you see how
    it empties.
    """
    homes = p.foundations(build=p.up(wrap=True), size=13, empty=None)
    return p.Rules(zones=[p.columns(8), p.cells(2), homes], deal=p.in_turn("t " * 6, "f"))


def resized(
    game: p.Variant, columns: int, cells: int, decks: int, deal: p.Deal = ACROSS
) -> p.Rules:
    """Give a game other numbers of columns, cells and decks."""
    rules = p.rules_of(game)
    tableau = p.columns(
        columns, rules.zones[0].build, empty=rules.zones[0].empty, run_if=p.supermove
    )
    homes = p.foundations(4 * decks)
    layout = ["c f", "t"] if cells + len(homes) <= columns + 1 else ["f", "c", "t"]
    return rules.but(tableau, p.cells(cells), homes, deck=p.decks(decks), deal=deal, layout=layout)


@p.variant("seven-by-four", title="Seven by Four", family="FreeCell")
def seven_by_four() -> p.Rules:
    """Advice: an empty column is worth more here than in FreeCell, so fill it last."""
    return p.rules_of(freecell, columns=7)


@p.variant("challenge-freecell", title="Challenge FreeCell", family="FreeCell")
def challenge_freecell() -> p.Rules:
    """Advice: nothing goes home until a column is dug out, so start with the shortest one over an
    ace.
    """
    buried = {"t": "2C 2S 2H 2D AC AS AH AD"}
    return p.rules_of(freecell).but(deal=p.in_turn(rest="t", aside=buried))


@p.variant("bath", family="FreeCell")
def bath() -> p.Rules:
    """Advice: the short columns empty soonest, but only a king can use them."""
    return resized(forecell, 10, 2, 1, p.in_turn(p.stairs("t1..t10", "t8..t10")))


@p.variant("triple-freecell", title="Triple FreeCell", family="FreeCell")
def triple_freecell() -> p.Rules:
    """Advice: the columns are deep, so dig where several low cards lie together."""
    return resized(freecell, 13, 10, 3)


@p.variant("cell-11", family="FreeCell")
def cell_11() -> p.Rules:
    """Advice: the cells fill quickly, so park only cards that you know how to get back."""
    return resized(freecell, 12, 11, 3, p.in_turn("t " * 12, "t2..t11 c1 c11"))


@p.variant("double-seahaven-towers", family="FreeCell")
def double_seahaven_towers() -> p.Rules:
    """Advice: empty the cells that were dealt before you start on a long run."""
    return resized(seahaven, 14, 8, 2, p.in_turn("t " * 7, "c2..c7"))


@p.variant("tuxedo", family="FreeCell")
def tuxedo() -> p.Rules:
    """Advice: runs move whole, so join them early and keep the cells for single cards."""
    columns = p.columns(7, p.down(p.same_suit, wrap=True), empty=p.any_card)
    deal = p.in_turn("t " * 7, "t1 t4 t7")
    return p.Rules(zones=[columns, p.cells(7), p.foundations()], deal=deal, layout=["f", "c", "t"])


@p.variant("opera", family="FreeCell")
def opera() -> p.Rules:
    """Advice: turn up hidden cards while the cells are still free."""
    deal = p.in_turn("<t> " * 5, "<t1..t4> t")
    return p.rules_of(freecell).but(deal=deal, then=p.turn_up("t"))


HOME_FIRST = p.in_turn("f", "t " * 5, "t1..t4 c", by_suit="f")


def flower_first(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """Deal Petal: the four cards of the first card's rank go home."""
    return HOME_FIRST(first_rank_first(cards), names)


@p.variant("petal", family="FreeCell")
def petal() -> p.Rules:
    """The first card's rank is the base rank, and all four start at home.

    Advice: the cells start full, so find their cards a place first.
    """
    return p.rules_of(freecell).but(p.foundations(base="dealt"), deal=flower_first)


def suit_by_suit(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """Deal Four Colours: each suit to a column of its own."""
    columns = zip(names("t"), "CSHD", strict=False)
    return {name: [card for card in cards if card.suit == suit] for name, suit in columns}


@p.variant("four-colours", family="FreeCell", aliases="Four Colors")
def four_colours() -> p.Rules:
    """Each suit is dealt to a column of its own.

    Advice: build long runs in the three empty columns, starting from high cards.
    """
    cells = p.vary(p.cells(4), [{"empty": p.of_suit(suit), "label": suit} for suit in "CSHD"])
    columns = p.columns(7, p.down(p.alternating), empty=p.any_card)
    return p.Rules(zones=[columns, cells, p.foundations()], deal=suit_by_suit)


@p.variant("needle", family="FreeCell")
def needle() -> p.Rules:
    """Advice: the reserve gives cards back last first, so put high cards there before
    low ones.
    """
    reserve = p.reserves(empty=p.any_card, build=p.any_card, holds=p.at_most(18), fan="right")
    rows = ["t1..t4 t6..t9"] * 2 + ["t1..t3 t7..t9"] * 2 + ["t1 t2 t8 t9"] * 4
    return p.Rules(
        zones=[
            p.columns(9, p.down(p.alternating), lift=p.top_card, empty=p.any_card),
            reserve,
            p.foundations(),
        ],
        deal=p.in_turn("r " * 8, *rows),
        layout=["r . . . . f", "t"],
    )


@p.variant("antares", family="FreeCell")
def antares() -> p.Rules:
    """Advice: the right half moves whole piles, so use it to dig, and the left half to sort."""
    rules = p.rules_of(freecell).with_zones("t", run_if=())
    return rules.with_zones(
        "t5..t8", build=p.down(p.same_suit), lift=p.any_card, empty=p.only(p.KING)
    )


@p.variant("buffalo-bill", family="FreeCell")
def buffalo_bill() -> p.Rules:
    """Advice: each suit goes home from both ends, so see which end needs a card sooner."""
    return p.Rules(
        zones=[
            p.columns(26, lift=p.top_card),
            p.cells(8),
            p.foundations(),
            p.foundations(4, p.KING, p.down(p.same_suit), first=5),
        ],
        deck=p.decks(2),
        deal=ACROSS,
        layout=["c f", "t1..t13", "t14..t26"],
    )
