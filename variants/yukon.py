"""Yukon."""

import pasyans as p

BUILD = p.down(p.alternating)


@p.variant("yukon")
def yukon() -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Columns build down in alternating colours. Any face-up card may move, and takes along all that
    lies on it, in order or not. Only a king starts an empty column. An uncovered card turns up by
    itself. There is no stock, and a card never leaves a foundation.

    Advice: turn up the hidden cards early, while there are still many places to move to.
    """
    return p.Rules(
        zones=[
            p.columns(7, BUILD, lift=p.any_card, empty=p.only(p.KING)),
            p.foundations(),
        ],
        deal=p.in_turn(*(f"<t{n}..t7>" for n in range(2, 8)), "t2..t7 " * 4, "t"),
        then=[p.turn_up("t")],
        strategy=p.Strategy(
            weigh={"t": p.work(card=3, hidden=20, burying_suit=2, gap=4, run=BUILD)},
            safe=p.not_needed,
            alike="t",
            bound=lambda position: position.count("t"),
        ),
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [yukon]
