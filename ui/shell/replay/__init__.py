"""The parts of a replay, for either game."""
