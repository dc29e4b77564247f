"""Boards near their end, for tests of the solver and the player."""

import pasyans as p


def board(variant, **piles):
    """These piles, with every other card home in its suit, lowest first."""
    out = " ".join(piles.values())
    home = {
        f"f{n}": [card for card in p.decks() if card.suit == suit and str(card) not in out]
        for n, suit in enumerate("CDHS", 1)
    }
    return p.new_game(variant, board=home | piles)
