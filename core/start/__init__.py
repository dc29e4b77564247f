"""Makes a game: a new one, or the one in a record."""
