"""Duels: test games, challenges, practices, and the Daily's place in the league."""
