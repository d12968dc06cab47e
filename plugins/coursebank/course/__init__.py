"""Walks the content folder, and decides what is published and where."""
