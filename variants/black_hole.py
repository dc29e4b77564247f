"""Black Hole."""

import pasyans as p


@p.variant("black-hole")
def black_hole() -> p.Rules:
    """Play every card into the black hole, which starts with the ace of spades.

    It takes a fan's top card if that is one rank higher or lower than its own, in any suit. Ace
    and king are neighbours. Nothing is built on the fans, and there is no stock.

    Advice: take from the fullest fans, and don't use up a rank that you will need as a bridge.
    """
    return p.Rules(
        zones=[p.columns(17), p.Zone("f1", "foundation", build=p.up_or_down(wrap=True))],
        deal=p.in_turn(aside={"f1": "AS"}, rest="t"),
        layout=["t1..t6", "t7..t9 f1 t10..t11", "t12..t17"],
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [black_hole]
