"""Finds all that a player reads, and keeps a catalogue in step with it."""
