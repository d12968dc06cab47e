"""Aiken: a question, its options as `A. text`, and `ANSWER: A`."""
