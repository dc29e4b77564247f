"""The games that were played, as their records tell them. Nothing here needs a game's rules."""
