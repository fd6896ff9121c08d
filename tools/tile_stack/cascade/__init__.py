"""Makes and proves the Daily Cascade's book of puzzles."""
