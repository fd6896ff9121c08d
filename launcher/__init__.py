"""Serves the built site on this computer. The wheel installs this package as `stacked`."""
