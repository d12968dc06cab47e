"""Jinja, set up for our own templates, which lie beside the code that they belong to."""
