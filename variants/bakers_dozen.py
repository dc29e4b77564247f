"""Baker's Dozen and its relatives: every card is in sight, and an empty column stays empty."""

from collections.abc import Sequence
from itertools import zip_longest

import pasyans as p

FAMILY = "Baker's Dozen"
KINGS_SUNK = p.sink_kings("t", p.in_turn(rest="t"))


@p.variant("bakers-dozen", title="Baker's Dozen", family=FAMILY)
def bakers_dozen() -> p.Rules:
    """Advice: look for cards that lie above a lower one of their own suit, and move those first.
    Don't take a column's last card while you could still build on it.
    """
    return p.Rules(
        zones=[p.columns(13, p.down(), lift=p.top_card), p.foundations()],
        deal=KINGS_SUNK,
        layout=["f", "t1..t7", "t8..t13"],
    )


@p.variant("spanish-patience", family=FAMILY)
def spanish_patience() -> p.Rules:
    """Advice: two cards can fill each place on a foundation, so send the one that frees more."""
    return p.rules_of(bakers_dozen).with_zones("f", build=p.up(p.alternating))


TWO_ACES_OUT = p.in_turn(rest="t", aside={"f1 f2": "A"}, last=True, by_suit="f")


def deal_good_measure(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """The kings sink first. Then two aces are taken out, and the rows close up."""
    columns = KINGS_SUNK(cards, names)
    rows = zip_longest(*(columns[name] for name in names("t")))
    deck = [card for row in rows for card in row if card]
    return TWO_ACES_OUT(deck, names)


@p.variant("good-measure", family=FAMILY)
def good_measure() -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace. Two aces are
    there already.

    There are ten columns of five open cards, with the kings at or near the bottom. Columns build
    down in any suit, one card at a time. An empty column stays empty.

    Advice: dig for the other two aces first, and keep the foundations level, so that the low cards
    still have something to lie on.
    """
    columns = p.columns(10, p.down(), lift=p.top_card)
    return p.rules_of(bakers_dozen).but(columns, deal=deal_good_measure, layout=["f", "t"])


@p.variant("cruel", family=FAMILY)
def cruel() -> p.Rules:
    """Deal picks the piles up in order, each from its top card down, and lays them out again in
    fours, without a shuffle. You may do that as often as you like. If a deal changes nothing and no
    card can move, the game can't be won.

    Advice: a deal leaves the piles alone up to the first that hasn't four cards, so play as far to
    the right as you can, and deal often.
    """
    return p.Rules(
        zones=[p.columns(12, p.down(p.same_suit), lift=p.top_card), p.foundations()],
        deal=p.in_turn(rest="t", aside={"f": "A*"}),
        actions=p.redeal(p.gather("t", 4)),
        layout=["f", "t1..t6", "t7..t12"],
    )


@p.variant("perseverance", family=FAMILY)
def perseverance() -> p.Rules:
    """Deal picks the piles up in order, each from its top card down, and lays them out again in
    fours, without a shuffle. You may do that twice.

    Advice: build all the runs that you can before a deal, since it keeps the cards in order.
    """
    columns = p.columns(12, p.down(p.same_suit))
    return p.rules_of(cruel).but(columns, actions=p.redeal(p.gather("t", 4), times=2))


@p.variant("royal-family", family=FAMILY)
def royal_family() -> p.Rules:
    """Advice: the redeal keeps the order, so work out where the cards will fall before
    you use it.
    """
    return p.rules_of(perseverance).but(
        p.columns(12, p.up_or_down(p.alternating), lift=p.top_card, empty=p.any_card),
        p.foundations(4, p.KING, p.down(p.same_suit)),
        deal=p.in_turn(rest="t", aside={"f": "K*"}),
        actions=p.redeal(p.gather("t", 4), times=1),
    )
