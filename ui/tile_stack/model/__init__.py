"""Tile Stack with no browser in it, and how it plugs into the app and the league."""
