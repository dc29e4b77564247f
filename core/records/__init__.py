"""Games as append-only files of JSON lines."""
