"""A game with a tarot's 78 cards."""

import pasyans as p

COLOURS = {"C": "black", "D": "red", "H": "red", "S": "black"}
TAROT = [
    *(
        p.card(letter + suit, rank, suit, colour)
        for suit, colour in COLOURS.items()
        for rank, letter in enumerate("A23456789TJNQK", 1)
    ),
    *(p.card(f"{rank}M", rank, "M", "gold") for rank in range(1, 22)),
    p.card("Fool", 0, "M", "purple"),
]


@p.variant("tarot")
def tarot():
    """Move all the cards home. The trumps build up from the Fool."""
    return p.Rules(
        zones=[
            p.columns(9, p.down(p.alternating), empty=p.any_card),
            p.stock(),
            p.waste(),
            p.foundations(),
            p.foundations(1, 0, prefix="m", suits="M"),
        ],
        deck=TAROT,
        deal=p.in_turn("<t> t t t", rest="stock"),
        actions=[p.draw(recycle=True)],
        then=[p.turn_up("t")],
    )


@p.hookimpl
def pasyans_variants():
    return [tarot]
