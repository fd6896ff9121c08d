"""The screens and views of Stacked."""
