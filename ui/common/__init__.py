"""Screens and dialogs that serve both games."""
