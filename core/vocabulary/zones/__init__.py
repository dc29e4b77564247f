"""Words that make zones and lay them out."""
