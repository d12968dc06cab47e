"""Jupyter notebooks as lessons, from their Markdown, code and saved outputs. Nothing is run."""
