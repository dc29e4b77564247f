"""Relatives of Canfield in which the player settles how the foundations are built."""

import pasyans as p

from .common import BASE_CHOSEN

FAMILY = "Canfield"
BUILD = p.down(p.alternating, wrap=True)
MOVES_WHOLE = p.because("A column moves to another only as a whole.")(
    p.if_then(p.only_from("t"), p.whole_pile)
)
RESERVES_FIRST = p.because("The waste may fill an empty column only when the reserves are gone.")(
    p.if_then(p.all_of(p.only_from("waste"), p.into_space), p.cleared("r"))
)


@p.variant("duchess", family=FAMILY, aliases=["Dutchess", "Glenwood"])
def duchess() -> p.Rules:
    """Move all the cards home. Start by sending home the top card of one of the four reserves. It
    sets the base rank, and each foundation builds up in its suit from that rank, going round from
    king to ace. Until then, only the reserves' cards move.

    Advice: choose a base rank that is common among the open cards, and whose next ranks are too.
    """
    enter_if = [MOVES_WHOLE, RESERVES_FIRST]
    columns = p.columns(4, BUILD, empty=p.any_card, leave_if=BASE_CHOSEN, enter_if=enter_if)
    reserves = p.reserves(4, fan="right")
    return p.Rules(
        zones=[columns, reserves, p.stock(), p.waste(), p.foundations(base="chosen")],
        deal=p.in_turn("r r r t", rest="stock"),
        actions=p.draw(redeals=1, only_if=BASE_CHOSEN),
        layout=["r1 . r2 . r3 . r4 .", ". stock waste . f", ". . . . t"],
    )


@p.variant("terrace", family=FAMILY, aliases="Queen of Italy")
def terrace() -> p.Rules:
    """Move both decks home. Start by sending home one of the four cards in the columns. It sets the
    base rank, and each of the eight foundations builds up in alternating colours from that rank,
    going round from king to ace, to thirteen cards.

    Advice: choose a base rank that makes the terrace's deepest cards the last to be wanted, and
    send home only what leads to its next card.
    """
    only_home = p.because(p.message("a card of the terrace may only go home"))
    enter_if = [only_home(p.only_from("t waste")), BASE_CHOSEN]
    columns = p.columns(9, BUILD, lift=p.top_card, empty=p.any_card, enter_if=enter_if)
    row = p.Zone("terrace", "reserve", lift=p.top_card, leave_if=BASE_CHOSEN, fan="right")
    homes = p.foundations(8, "chosen", p.up(p.alternating, wrap=True), suits="")
    return p.Rules(
        zones=[columns, row, p.stock(), p.waste(), homes],
        deck=p.decks(2),
        deal=p.in_turn("terrace " * 11, "t1..t4", rest="stock"),
        actions=p.draw(only_if=BASE_CHOSEN),
        then=p.when(BASE_CHOSEN, p.refill("t", "waste stock")),
        layout=["stock waste . terrace . . . . .", "f", "t"],
    )


def same_way(position: p.Position, move: p.Move) -> bool:
    """All the foundations go the same way as the first that was built on."""
    under = position.top(move.target)
    built = next((name for name in position.names("f") if position.count(name) > 1), None)
    if under is None or built is None:
        return True
    first, second, *_ = position[built]
    return (position.lifted(move)[0].rank - under.rank) % 13 == (second.rank - first.rank) % 13


@p.variant("braid", family=FAMILY, aliases=["Plait", "Der Zopf", "Pigtail"])
def braid() -> p.Rules:
    """Move both decks home. The first card dealt to a foundation sets the base rank, and each of
    the eight builds in its suit from that rank, going round between king and ace, to thirteen
    cards. The first card that you build on one decides whether they all go up or all go down.

    The braid has twenty open cards, and twelve cells lie round it. The braid's last card, and the
    card in any cell, may go home and nowhere else. The four corner cells are filled by themselves
    from the braid. Any other empty cell takes a card from the waste, if you wish; so do the corners
    once the braid is gone.

    Deal turns one card to the waste, whose top card may be played. On an empty stock it turns the
    waste over, twice at most.

    Advice: read the braid from its loose end before you choose up or down, and keep the cells for
    cards that will soon be wanted.
    """
    only_home = p.because(p.message("a card of the braid or of a cell may only go home"))
    cells = p.cells(12, enter_if=only_home(p.only_from("waste")))
    plait = p.Zone("braid", "reserve", lift=p.top_card, fan="down", at=(2, 0))
    homes = p.foundations(8, "dealt", p.up_or_down(p.same_suit, wrap=True), enter_if=same_way)
    return p.Rules(
        zones=[cells, plait, p.stock(), p.waste(), homes],
        deck=p.decks(2),
        deal=p.in_turn("braid " * 20, "c f1", rest="stock", by_suit="f"),
        actions=p.draw(redeals=2),
        then=p.refill("c1..c4", "braid"),
        layout=[
            ". c1 . c2 . . f1 f5",
            "c5 c6 . c7 c8 stock f2 f6",
            "c9 c10 . c11 c12 waste f3 f7",
            ". c3 . c4 . . f4 f8",
        ],
    )
