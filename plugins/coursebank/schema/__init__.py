"""Reads authors' YAML: its tree, numbers and variables, and the base classes of its schemas."""
