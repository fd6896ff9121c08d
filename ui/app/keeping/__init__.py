"""Keeping games safe from a lost phone or an erased site: backup and restore."""
