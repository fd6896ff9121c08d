"""Measures the product against its targets."""
