"""The words in which games are described."""
