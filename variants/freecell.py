"""FreeCell, and its relatives that build in suit."""

import pasyans as p

OPTIONS = {
    "cells": p.Option(4, "how many cells there are", range(9)),
    "columns": p.Option(8, "how many columns there are", range(4, 11)),
    "autoplay": p.Option(False, "after each move, send home every card that is safe"),
}
ACROSS = p.in_turn(rest="t")
IN_SUIT = {"card": 3, "pile": 1, "burying": 0.5, "burying_suit": 2, "gap": 1}


def safe(position: p.Position, move: p.Move) -> bool:
    return position[move.source][-1].rank <= 2 or p.not_needed(position, move)


def with_cells(
    columns: list[p.Zone], cells: int, deal: p.Deal, autoplay: bool, **weights: float
) -> p.Rules:
    weigh = {"t": p.work(run=columns[0].build, **weights)}
    weigh |= {"c": p.work(card=weights["card"] + 1.5)} if cells else {}
    return p.Rules(
        zones=[columns, p.cells(cells), p.foundations()],
        deal=deal,
        then=[p.send_home(safe)] if autoplay else [],
        layout=["f", "c", "t"] if cells + 4 > len(columns) + 2 else [],
        strategy=p.Strategy(weigh=weigh, safe=safe, alike=" ".join(weigh)),
    )


@p.variant("freecell", title="FreeCell", options=OPTIONS)
def freecell(cells: int, columns: int, autoplay: bool) -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Columns build down in alternating colours, and an empty column takes any card or run. A cell
    holds any one card. A card never leaves a foundation.

    A run moves at once if it is at most (free cells + 1) × 2^(empty columns) cards long, or half
    of that onto an empty column.

    Advice: cells are the scarce resource. An empty column is worth more than a cell, so don't
    spend it on one card. Uncover aces and twos first. Kings belong in empty columns.
    """
    tableau = p.columns(columns, p.down(p.alternating), empty=p.any_card, run_if=p.supermove)
    return with_cells(tableau, cells, ACROSS, autoplay, card=1.75, pile=1, burying=0.75, gap=1.25)


@p.variant("bakers-game", title="Baker's Game", options=OPTIONS)
def bakers_game(cells: int, columns: int, autoplay: bool) -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Columns build down in suit, and an empty column takes any card or run. A cell holds any one
    card. A run moves at once if the free cells and empty columns would let it move card by card.

    Advice: each card has only one card to lie on, so plan how a cell will empty before you fill it.
    """
    tableau = p.columns(columns, p.down(p.same_suit), empty=p.any_card, run_if=p.supermove)
    return with_cells(tableau, cells, ACROSS, autoplay, **IN_SUIT)


@p.variant("eight-off", options={"autoplay": OPTIONS["autoplay"]})
def eight_off(autoplay: bool) -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Eight columns build down in suit, and only a king starts an empty one. Each of the eight cells
    holds any one card, and four start full. A run moves at once if it is at most one card longer
    than the number of free cells.

    Advice: an empty column is of use only when a king can be reached.
    """
    tableau = p.columns(8, p.down(p.same_suit), empty=p.only(p.KING), run_if=p.supermove)
    return with_cells(tableau, 8, p.in_turn("t " * 6, "c1 c3 c5 c7"), autoplay, **IN_SUIT)


@p.variant("seahaven", title="Seahaven Towers", options={"autoplay": OPTIONS["autoplay"]})
def seahaven(autoplay: bool) -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Ten columns build down in suit, and only a king starts an empty one. Each of the four cells
    holds any one card, and two start full. A run moves at once if it is at most one card longer
    than the number of free cells.

    Advice: don't build a long run on top of a lower card of the same suit.
    """
    tableau = p.columns(10, p.down(p.same_suit), empty=p.only(p.KING), run_if=p.supermove)
    return with_cells(tableau, 4, p.in_turn("t " * 5, "c2 c3"), autoplay, **IN_SUIT)


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [freecell, bakers_game, eight_off, seahaven]
