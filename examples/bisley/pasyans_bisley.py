"""Bisley, as a plugin for pasyans."""

import pasyans as p


@p.variant("bisley")
def bisley() -> p.Rules:
    """Move all the cards home. The aces start four foundations that build up in suit. The kings,
    as they come free, start four more that build down, and a suit's two piles may meet anywhere.

    Columns build up or down in suit, one card at a time. An empty column stays empty.

    Advice: a column that you empty is gone for good, so first build on it whatever you can.
    """
    return p.Rules(
        zones=[
            p.columns(13, p.up_or_down(p.same_suit), lift=p.top_card),
            p.foundations(4, p.ACE, p.up(p.same_suit), prefix="a"),
            p.foundations(4, p.KING, p.down(p.same_suit), prefix="k"),
        ],
        deal=p.in_turn("t5..t13", rest="t", aside={"a1": "AC", "a2": "AD", "a3": "AH", "a4": "AS"}),
        layout=["a k", "t1..t7", "t8..t13"],
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [bisley]
