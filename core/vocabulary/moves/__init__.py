"""Words that allow or refuse a move, and say what becomes of cards that arrive."""
