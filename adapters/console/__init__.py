"""The game in a terminal, or a line at a time from a script."""
