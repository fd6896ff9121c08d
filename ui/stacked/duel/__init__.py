"""Three moves alone: the Daily Duel, test games and practice."""
