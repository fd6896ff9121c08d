"""The rules, deck and computer players of Tile Stack."""
