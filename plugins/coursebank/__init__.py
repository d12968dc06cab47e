"""Publish a question bank and its lessons as a self-check site."""
