"""Plays games like Klondike as sets of cards, where a step takes a small part of the usual time."""
