"""Klondike."""

import pasyans as p

BUILD = p.down(p.alternating)


def score(position: p.Position) -> int:
    return 5 * position.count("f") - 52


def outgrown(position: p.Position, move: p.Move) -> bool:
    """All that could be built on this card, and on those, can go straight home instead."""
    card, (clubs, diamonds, hearts, spades) = (
        position[move.source][-1],
        map(len, position.piles("f")),
    )
    black, red = min(clubs, spades), min(diamonds, hearts)
    return card.rank <= (min(black + 2, red + 3) if card.red else min(red + 2, black + 3))


def splits_in_vain(position: p.Position, move: p.Move) -> bool:
    """A run is worth splitting only to send home the card that this uncovers."""
    if move.source[:1] + move.target[:1] != "tt" or len(position[move.source]) == move.length:
        return False
    under, card, *_ = position[move.source][-move.length - 1 :]
    next_home = len(position.piles("f")["CDHS".index(under.suit)]) + 1
    return under.face_up and BUILD(under, card) and under.rank != next_home


@p.variant("klondike", options={"draw": p.Option(1, "how many cards each deal turns", [1, 3])})
def klondike(draw: int) -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Columns build down in alternating colours, and any part of a run may move. Only a king starts
    an empty column. An uncovered card turns up by itself. A card may come back from a foundation.

    Deal turns cards from the stock to the waste, whose top card may be played. On an empty stock
    it turns the waste over, as often as you like. The score is −52, plus 5 for each card home.

    Advice: turn up hidden cards first, and empty a column only when a king is ready for it.
    """
    return p.Rules(
        zones=[
            p.columns(7, BUILD, empty=p.only(p.KING)),
            p.stock(),
            p.waste(fan="right", shown=draw),
            p.foundations(lift=p.top_card),
        ],
        deal=p.in_turn(*(f"<t7..t{n}>" for n in range(2, 8)), "t7..t1", rest="stock"),
        actions=[p.draw(draw, recycle=True)],
        then=[p.turn_up("t")],
        vars={"score": score},
        strategy=p.Strategy(
            weigh={"t": p.work(card=1, hidden=12, burying_suit=2), "stock waste": p.work(card=2)},
            safe=lambda at, move: (draw == 1 or move.source != "waste") and outgrown(at, move),
            futile=splits_in_vain,
            # The other piles tell which cards are here, and a pass keeps their order.
            matters={"stock": lambda _: 0, "waste": lambda pile: len(pile) % draw and len(pile)},
            alike="t",
            lazy_deal=True,
            bound=lambda position: position.count("t stock waste"),
        ),
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [klondike]
