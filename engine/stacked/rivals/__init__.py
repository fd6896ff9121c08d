"""Computer players for Stacked. `choice` is the way in, and they are handed only a `View`."""
