"""Python to write, which is tested in the browser."""
