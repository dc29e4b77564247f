"""One search for every game: verdicts, shortest wins and hints."""
