"""Games of fans."""

import pasyans as p


@p.variant("la-belle-lucie")
def la_belle_lucie() -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Fans build down in suit, one card at a time. An empty fan stays empty.

    Deal gathers the fans, shuffles them and lays them out again in threes. You may do that twice.

    Advice: a card that has been built on can't move again until that card goes home, so first
    play what lies beneath.
    """
    return p.Rules(
        zones=[p.columns(18, p.down(p.same_suit), lift=p.top_card), p.foundations()],
        deal=p.in_turn("t1..t17 " * 3, "t18"),
        actions=[p.redeal(p.gather("t", 3, shuffle=True), times=2)],
        layout=["f", "t1..t6", "t7..t12", "t13..t18"],
        strategy=p.Strategy(
            weigh={"t": p.work(card=5, burying_suit=4)},
            estimate=lambda position: -20 * int(position.vars["redeals"]),
            safe=lambda position, move: not position.vars["redeals"],
            alike="t",
            bound=lambda position: position.count("t"),
        ),
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [la_belle_lucie]
