"""Runs a game's rules: judges a move, lists the legal ones, and works out their effects."""
