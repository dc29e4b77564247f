"""Words for what follows a move, for the score, and for the win."""
