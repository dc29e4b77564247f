"""Words about cards: the deck, which may lie on which, and what several make together."""
