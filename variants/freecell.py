"""FreeCell, and its relatives that build in suit."""

from typing import Any

import pasyans as p

OPTIONS = {
    "cells": p.Option(4, "how many cells there are", range(9)),
    "columns": p.Option(8, "how many columns there are", range(4, 11)),
    "autoplay": p.Option(False, "after each move, send home every card that is safe"),
}


def safe(position: p.Position, move: p.Move) -> bool:
    """No card of the other colour could still need this one to lie on."""
    card = position[move.source][-1]
    clubs, diamonds, hearts, spades = map(len, position.piles("f"))
    return card.rank <= max(2, 1 + (min(clubs, spades) if card.red else min(diamonds, hearts)))


def always(position: p.Position, move: p.Move) -> bool:
    """Where columns build in suit, a card that can go home is of no use anywhere else."""
    return True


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
    return p.Rules(
        zones=[
            p.columns(columns, p.down(p.alternating), empty=p.any_card, run_if=p.supermove),
            p.cells(cells),
            p.foundations(),
        ],
        deal=p.in_turn(rest="t"),
        then=[p.send_home(safe)] if autoplay else [],
    )


def in_suit(cells: int, columns: int, empty: Any, deal: Any, autoplay: bool) -> p.Rules:
    return p.Rules(
        zones=[
            p.columns(columns, p.down(p.same_suit), empty=empty, run_if=p.supermove),
            p.cells(cells),
            p.foundations(),
        ],
        deal=deal,
        then=[p.send_home(always)] if autoplay else [],
    )


@p.variant("bakers-game", title="Baker's Game", options=OPTIONS)
def bakers_game(cells: int, columns: int, autoplay: bool) -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Columns build down in suit, and an empty column takes any card or run. A cell holds any one
    card. A run moves at once if the free cells and empty columns would let it move card by card.

    Advice: each card has only one card to lie on, so plan how a cell will empty before you fill it.
    """
    return in_suit(cells, columns, p.any_card, p.in_turn(rest="t"), autoplay)


@p.variant("eight-off", options={"autoplay": OPTIONS["autoplay"]})
def eight_off(autoplay: bool) -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Eight columns build down in suit, and only a king starts an empty one. Each of the eight cells
    holds any one card, and four start full. A run moves at once if it is at most one card longer
    than the number of free cells.

    Advice: an empty column is of use only when a king can be reached.
    """
    return in_suit(8, 8, p.only(p.KING), p.in_turn("t " * 6, "c1 c3 c5 c7"), autoplay)


@p.variant("seahaven", title="Seahaven Towers", options={"autoplay": OPTIONS["autoplay"]})
def seahaven(autoplay: bool) -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Ten columns build down in suit, and only a king starts an empty one. Each of the four cells
    holds any one card, and two start full. A run moves at once if it is at most one card longer
    than the number of free cells.

    Advice: don't build a long run on top of a lower card of the same suit.
    """
    return in_suit(4, 10, p.only(p.KING), p.in_turn("t " * 5, "c2 c3"), autoplay)


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [freecell, bakers_game, eight_off, seahaven]
