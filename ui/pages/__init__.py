"""The screens that span every game."""
