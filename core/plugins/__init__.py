"""Finds plugins, and the games, notations and observers that they bring."""
