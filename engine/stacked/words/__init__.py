"""The word list and its definitions, read straight from their packed forms."""
