"""The values of a game: cards, moves, effects, positions and events. No rule is known here."""
