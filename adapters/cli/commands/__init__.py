"""A file for each command, or for two that are alike. `group.py` lists them."""
