"""Canfield."""

import pasyans as p


@p.variant("canfield")
def canfield() -> p.Rules:
    """Move all the cards home. The first card dealt to a foundation sets the base rank, and each
    foundation builds up in its suit from that rank, going round from king to ace.

    Columns build down in alternating colours, going round from ace to king, and any part of a run
    may move. The reserve's top card may be played, and fills an empty column by itself. Once the
    reserve is gone, any card may start an empty column.

    Deal turns three cards to the waste, whose top card may be played. On an empty stock it turns
    the waste over, as often as you like.

    Advice: play from the reserve whenever you can.
    """
    return p.Rules(
        zones=[
            p.columns(4, p.down(p.alternating, wrap=True), empty=p.any_card),
            p.Zone("reserve", "reserve", lift=p.top_card),
            p.stock(),
            p.waste(fan="right", shown=3),
            p.foundations(base="dealt"),
        ],
        deal=p.in_turn("<reserve> " * 12, "reserve f1 t", rest="stock", by_suit="f"),
        actions=[p.draw(3, recycle=True)],
        then=[p.refill("t", "reserve"), p.turn_up("reserve")],
        layout=["stock waste . f", "reserve . . t"],
        strategy=p.Strategy(
            weigh={"reserve": p.work(card=8), "stock waste": p.work(card=4), "t": p.work(card=2)},
            lazy_deal=True,
            bound=lambda position: position.count("t reserve stock waste"),
        ),
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [canfield]
