"""A number to type."""
