"""The ways in and out: command line, console, JSON protocol, notations and web table."""
