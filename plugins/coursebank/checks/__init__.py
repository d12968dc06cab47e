"""Faults that any reader can let through, found on the model."""
