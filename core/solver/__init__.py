"""One search for every game: verdicts and shortest wins."""
