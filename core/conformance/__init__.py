"""The conformance suite: what every game must do, tried on seeded random play."""
