"""Taps: what one means, where a card belongs, and why a tap does nothing."""
