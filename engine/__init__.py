"""The rules of both games, in pure Python: no browser, clock, files or global randomness."""
