"""Two games whose records, made with the first release, show rules that it applied wrongly."""

import pasyans as p


@p.variant("lagging")
def lagging():
    """The variable `twice` reads `held`, and in the first release lagged a move behind it."""
    return p.Rules(
        zones=[p.columns(4), p.cells(3), p.foundations()],
        deal=p.in_turn(rest="t"),
        vars={
            "held": lambda position: position.count("c"),
            "twice": lambda position: 2 * position.vars.get("held", 0),
        },
    )


@p.variant("interleaved")
def interleaved():
    """In the first release the range `t1..t3` also had the cells that lie between the columns."""
    (t1, t2, t3), (c1, c2) = p.columns(3), p.cells(2, empty=p.any_card)
    return p.Rules(
        zones=[t1, c1, t2, c2, t3, p.stock(), p.Zone("f1", "foundation", empty=p.any_card, build=p.any_card)],
        deal=p.in_turn("t1..t3", rest="stock"),
        actions=[p.deal_to("t1..t3", gaps=True)],
    )


@p.hookimpl
def pasyans_variants():
    return [lagging, interleaved]
