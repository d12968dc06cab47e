"""Reads a file or folder and writes a format, for the commands and for other programs."""
