"""Measures coursebank through each of its interfaces, and beside mkdocs-quiz."""
