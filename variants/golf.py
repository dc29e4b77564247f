"""Golf."""

import pasyans as p


@p.variant("golf")
def golf() -> p.Rules:
    """Clear the seven columns onto the one foundation.

    It takes a column's top card if that is one rank higher or lower than its own, in any suit. A
    queen may go on a king, but ace and king are not neighbours. Nothing is built on the columns.

    Deal turns the stock's next card onto the foundation. There is one pass.

    Advice: look for the longest chain before you play, and save twos and queens for aces and kings.
    """
    return p.Rules(
        zones=[p.columns(7), p.stock(), p.Zone("f1", "foundation", build=p.up_or_down())],
        deal=p.in_turn("t " * 5, "f1", rest="stock"),
        actions=[p.draw(to="f1")],
        won=p.cleared("t"),
        layout=["stock f1", "t"],
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [golf]
