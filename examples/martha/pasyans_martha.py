"""Martha, as a plugin for pasyans."""

import pasyans as p


def one_card_into_a_space(position: p.Position, move: p.Move) -> bool:
    """An empty column takes only a single card."""
    return move.length == 1 or bool(position[move.target])


@p.variant("martha")
def martha() -> p.Rules:
    """Move all the cards home. The aces start the foundations, which build up in suit.

    Columns build down in alternating colours, and any part of a run may move. An empty column
    takes any one card, but no run. An uncovered card turns up by itself.

    Advice: dig for the hidden cards first, and keep a column empty for as long as you can.
    """
    return p.Rules(
        zones=[
            p.columns(12, p.down(p.alternating), empty=p.any_card, run_if=one_card_into_a_space),
            p.foundations(),
        ],
        deal=p.in_turn("<t> t <t> t", aside={"f": "A*"}),
        then=[p.turn_up("t")],
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [martha]
