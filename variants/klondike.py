"""Klondike."""

import pasyans as p


def score(position: p.Position) -> int:
    return 5 * position.count("f") - 52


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
            p.columns(7, p.down(p.alternating), empty=p.only(p.KING)),
            p.stock(),
            p.waste(fan="right", shown=draw),
            p.foundations(lift=p.top_card),
        ],
        deal=p.in_turn(*(f"<t7..t{n}>" for n in range(2, 8)), "t7..t1", rest="stock"),
        actions=[p.draw(draw, recycle=True)],
        then=[p.turn_up("t")],
        vars={"score": score},
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [klondike]
