"""Frozen data that every reader returns and every writer takes."""
