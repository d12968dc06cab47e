"""Runs the command as `python -m coursebank`."""

from coursebank.cli import main

main()
