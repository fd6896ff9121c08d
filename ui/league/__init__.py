"""Results, tables and crowns, for any daily game. It has no browser in it."""
