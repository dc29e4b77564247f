"""A game in progress: its log, taps, and what its player sees."""
