"""Options to pick from."""
