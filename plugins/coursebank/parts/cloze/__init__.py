"""A text with blanks, each of which is a part of its own."""
