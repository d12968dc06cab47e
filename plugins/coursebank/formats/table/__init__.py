"""Decks in CSV and TSV."""
