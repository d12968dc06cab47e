"""A question in lettered parts, each of which is a question of another type."""
