"""Fits the top Stacked rival's weights, and measures every level and the lines of a Duel."""
