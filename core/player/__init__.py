"""The fair player, whose move is the hint. It sees only what `Knowledge` holds."""
