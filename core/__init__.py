"""The engine. It knows no game, and prints nothing."""
